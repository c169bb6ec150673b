// A grid to type into, paste into or photograph.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Sketch, Slate, SlateSource } from "#core";
import { call } from "../core/client";
import { useCore } from "../core/use-core";
import { goTo, leadTo } from "../focus";
import { files, type Picked, takeIn } from "../state/files";
import { Stopped } from "../state/messages";
import { say } from "../words";
import { Select, sizes } from "./fields";
import { DropAnywhere, FileButton } from "./file-input";
import { cellIn, Glimpses, Grid } from "./grid";

export const blankSlate = (side: number): Slate => ({
  side,
  numbers: Array(side * side).fill(0),
  rules: null,
  unsure: [],
});

interface Props {
  slate: Slate;
  set: (slate: Slate) => void;
  sketch: Sketch | undefined;
  isPuzzle: boolean;
  lights?: string;
  takesDrops?: boolean;
}

export function SlateEditor({ slate, set, sketch, isPuzzle, lights, takesDrops }: Props): JSX.Element {
  const [pasted, setPasted] = useState<string>();
  const [problem, setProblem] = useState("");
  const frame = useRef<HTMLDivElement>(null);
  // Keys may come faster than the screen is drawn.
  const latest = useRef(slate);
  latest.current = slate;
  const put = (next: Slate): void => {
    latest.current = next;
    setProblem("");
    set(next);
  };

  const read = async (source: () => Promise<SlateSource>): Promise<void> => {
    try {
      const given = await source();
      const found = await call("readSlate", given, slate.side, isPuzzle).finally(
        () => typeof given === "string" || files.delete(given.id),
      );
      put(found);
      setPasted(undefined);
      if (found.unsure[0]) leadTo(cellIn(frame.current, found.unsure[0].index));
    } catch (error) {
      if (!(error instanceof Stopped)) setProblem((error as Error).message);
    }
  };
  const readFile = (picked: Picked[]): Promise<void> => read(async () => (await takeIn(picked.slice(0, 1)))[0] ?? "");
  const onPaste = (event: ClipboardEvent): void => {
    const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData("text") ?? ""];
    if (event.target instanceof HTMLTextAreaElement || (!file && text.length < 3)) return;
    event.preventDefault();
    // A spreadsheet copies its cells as text and as a picture too.
    if (file && !text.trim()) readFile([{ path: file.name, blob: file }]);
    else read(async () => text);
  };
  const write = (index: number, number: number): void => {
    const { numbers, unsure } = latest.current;
    const rest = unsure.filter((cell) => cell.index !== index);
    put({ ...latest.current, numbers: numbers.with(index, number), unsure: rest });
    if (rest.length < unsure.length) leadTo(cellIn(frame.current, rest[0]?.index ?? index));
  };
  const writing = {
    write,
    confirm: (index: number) => write(index, latest.current.numbers[index] ?? 0),
    advances: slate.unsure.length === 0,
    unsure: slate.unsure,
  };

  return (
    <div ref={frame} class="slate" onPaste={onPaste}>
      {takesDrops && <DropAnywhere take={readFile} text={say("ui_drop_grid")} />}
      <div class="row tools">
        <FileButton take={readFile}>{say("ui_photo_or_file")}</FileButton>
        <button
          type="button"
          aria-expanded={pasted !== undefined}
          onClick={() => setPasted(pasted === undefined ? "" : undefined)}
        >
          {say("ui_paste")}
        </button>
        <button type="button" onClick={() => put(blankSlate(slate.side))}>
          {say("ui_clear")}
        </button>
        <Select
          label={say("ui_grid_size")}
          value={slate.side}
          options={sizes(slate.side)}
          set={(side) => put(blankSlate(side))}
        />
      </div>
      {pasted !== undefined && (
        <div class="stack">
          <label class="field">
            {say("ui_paste_grid")}
            <textarea class="code" rows={9} value={pasted} onInput={(event) => setPasted(event.currentTarget.value)} />
          </label>
          <button type="button" class="primary" onClick={() => read(async () => pasted)}>
            {say("ui_read_this")}
          </button>
        </div>
      )}
      <div role="alert">{problem && <p class="note fault">{problem}</p>}</div>
      {sketch && (
        <>
          <Glimpses
            cells={slate.unsure}
            sketch={sketch}
            choose={(index) => goTo(cellIn(frame.current, index))}
            confirmAll={() => put({ ...slate, unsure: [] })}
          />
          <Grid sketch={sketch} lights={lights} writing={slate.rules === null ? writing : undefined} />
        </>
      )}
    </div>
  );
}

/** For a puzzle by itself, with a word on whether it can be solved. */
export function PuzzleEditor({ slate, set }: Pick<Props, "slate" | "set">): JSX.Element {
  const { value: checked } = useCore("check", slate, undefined);
  return (
    <>
      <SlateEditor slate={slate} set={set} sketch={checked?.sketch} isPuzzle />
      <p class="quiet" role="status">
        {checked?.ofPuzzle ?? (checked?.state === "empty" ? say("ui_type_puzzle_numbers") : "")}
      </p>
    </>
  );
}
