// A grid to type into, paste into or photograph.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { GridInput, Sketch } from "#core";
import { call } from "../core/client";
import { useCore } from "../core/use-core";
import { goTo, leadTo } from "../focus";
import { useDraft } from "../state/drafts";
import { forgetFile, type Picked, takeIn } from "../state/files";
import { Stopped } from "../state/messages";
import { say } from "../words";
import { GridText, Select, sizes } from "./fields";
import { DropAnywhere, FileButton } from "./file-input";
import { cellIn, Grid, UnsurePictures } from "./grid";

const MOST_CLASHES_NAMED = 2;

export const blankGrid = (side: number): GridInput => ({
  side,
  numbers: Array(side * side).fill(0),
  rules: null,
  unsure: [],
});

export async function readGridFile(picked: Picked[], side: number, isPuzzle: boolean): Promise<GridInput> {
  const [file] = await takeIn(picked.slice(0, 1));
  return call("readGrid", file ?? "", side, isPuzzle).finally(() => file && forgetFile(file.id));
}

interface Props {
  /** What pasted text is kept under, until it is read. */
  field: string;
  input: GridInput;
  set: (input: GridInput) => void;
  sketch: Sketch | undefined;
  isPuzzle: boolean;
  lights?: string;
  takesDrops?: boolean;
  /** Gives what puts all back as it is now, where `set` may change more than this grid. */
  remember?: () => () => void;
}

export function GridEditor({ field, input, set, sketch, isPuzzle, lights, takesDrops, remember }: Props): JSX.Element {
  const [pasted, changePasted] = useDraft<string>(`pasted ${field}`);
  const setPasted = (text: string | undefined): void => changePasted(() => text);
  /** For each time that the whole grid was replaced, what undoes that. */
  const [undoers, setUndoers] = useState<(() => void)[]>([]);
  const [problem, setProblem] = useState("");
  const frame = useRef<HTMLDivElement>(null);
  // Keys may come faster than the screen is drawn.
  const latest = useRef(input);
  latest.current = input;
  const put = (next: GridInput): void => {
    latest.current = next;
    setProblem("");
    set(next);
  };

  const replace = (next: GridInput): void => {
    const before = latest.current;
    const undoer = remember?.() ?? (() => set(before));
    setUndoers((all) => [...all, undoer]);
    put(next);
  };
  const undo = (): void => {
    undoers.at(-1)?.();
    setUndoers(undoers.slice(0, -1));
  };

  const read = async (reading: Promise<GridInput>): Promise<void> => {
    try {
      const found = await reading;
      replace(found);
      setPasted(undefined);
      if (found.unsure[0]) leadTo(cellIn(frame.current, found.unsure[0].index));
    } catch (error) {
      if (!(error instanceof Stopped)) setProblem((error as Error).message);
    }
  };
  const readFile = (picked: Picked[]): Promise<void> => read(readGridFile(picked, input.side, isPuzzle));
  const readText = (text: string): Promise<void> => read(call("readGrid", text, input.side, isPuzzle));
  const onPaste = (event: ClipboardEvent): void => {
    const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData("text") ?? ""];
    if (event.target instanceof HTMLTextAreaElement || (!file && text.length < 3)) return;
    event.preventDefault();
    // A spreadsheet copies its cells as text and as a picture too.
    if (file && !text.trim()) readFile([{ path: file.name, blob: file }]);
    else readText(text);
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
    advances: input.unsure.length === 0,
    unsure: input.unsure,
  };

  return (
    <div ref={frame} class="grid-editor" onPaste={onPaste}>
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
        <button type="button" onClick={() => replace(blankGrid(input.side))}>
          {say("ui_clear")}
        </button>
        {undoers.length > 0 && (
          <button type="button" onClick={undo}>
            {say("ui_undo")}
          </button>
        )}
        <Select
          label={say("ui_grid_size")}
          value={input.side}
          options={sizes(input.side)}
          set={(side) => replace(blankGrid(side))}
        />
      </div>
      {pasted !== undefined && (
        <div class="stack">
          <GridText label={say("ui_paste_grid")} lines={9} value={pasted} set={setPasted} />
          <button type="button" class="primary" onClick={() => readText(pasted)}>
            {say("ui_read_this")}
          </button>
        </div>
      )}
      <div role="alert">{problem && <p class="note fault">{problem}</p>}</div>
      {sketch && (
        <>
          <UnsurePictures
            cells={input.unsure}
            sketch={sketch}
            choose={(index) => goTo(cellIn(frame.current, index))}
            confirmAll={() => put({ ...input, unsure: [] })}
          />
          <Grid sketch={sketch} lights={lights} writing={input.rules === null ? writing : undefined} />
        </>
      )}
    </div>
  );
}

/** For a puzzle by itself, with a word on whether it can be solved. */
export function PuzzleEditor({ field, input, set }: Pick<Props, "field" | "input" | "set">): JSX.Element {
  const { value: checked } = useCore("check", input, undefined);
  const clashes = checked?.state === "wrong" ? checked.sketch.sentences.slice(0, MOST_CLASHES_NAMED) : [];
  const isFaulty = checked?.state === "wrong" || checked?.state === "stuck";
  const findings = [checked?.ofPuzzle, ...clashes.map(({ text }) => text), checked?.likelySlip].filter(Boolean);
  return (
    <>
      <GridEditor {...{ field, input, set }} sketch={checked?.sketch} isPuzzle />
      <p class={isFaulty ? "note fault" : "quiet"} role="status">
        {checked?.state === "empty" ? say("ui_type_puzzle_numbers") : findings.join(" ")}
      </p>
    </>
  );
}
