// The grid as it was read, for the teacher to put right.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Action, CasePuzzle } from "#core";
import { call } from "../../core/client";
import { focusCell, Glimpses, Grid, Reasons } from "../../parts/grid";

interface Props {
  puzzle: CasePuzzle;
  index: number;
  /** That of the file which is shown beside it. */
  ownText: string | undefined;
  act: (action: Action) => Promise<boolean>;
}

export function Reading(props: Props): JSX.Element {
  const { name, isRead } = props.puzzle;
  return (
    <div id={`reading-${props.index}`} class="stack">
      <h3>
        {isRead ? "What was read" : "No grid was read"} <span class="quiet">{name}</span>
      </h3>
      {isRead ? <ReadGrid {...props} /> : <Unread {...props} />}
    </div>
  );
}

export function UnsureCells({ puzzle: { sketch, unsure }, index, act }: Omit<Props, "ownText">): JSX.Element {
  const cells = unsure.map((it): [number, number] => [it.index, sketch.numbers[it.index] ?? 0]);
  const choose = (cell: number): void => focusCell(document.getElementById(`reading-${index}`), cell);
  return (
    <Glimpses
      cells={unsure}
      sketch={sketch}
      choose={choose}
      confirmAll={() => act({ kind: "cells", puzzle: index, cells })}
    />
  );
}

function ReadGrid({ puzzle: { sketch, unsure, edited }, index, act }: Props): JSX.Element {
  const [lights, setLights] = useState("");
  const frame = useRef<HTMLDivElement>(null);
  // Until the core has answered, Enter must not put the old reading back over what was just typed.
  const written = useMemo(() => new Set<number>(), [sketch]);
  const isUnsure = (cell: number): boolean => !written.has(cell) && unsure.some((it) => it.index === cell);
  const writing = {
    write: (cell: number, number: number): void => {
      act({ kind: "cells", puzzle: index, cells: [[cell, number]] });
      const wasUnsure = isUnsure(cell);
      written.add(cell);
      const next = unsure.find((it) => isUnsure(it.index));
      if (next && wasUnsure) focusCell(frame.current, next.index);
    },
    confirm: (cell: number): void => {
      if (isUnsure(cell)) writing.write(cell, sketch.numbers[cell] ?? 0);
      else document.getElementById("onward")?.focus();
    },
    unsure,
    edited,
  };
  return (
    <div ref={frame} class="stack">
      <Grid sketch={sketch} lights={lights} writing={writing} />
      {unsure.length === 0 && <Reasons sketch={sketch} light={setLights} />}
    </div>
  );
}

/** Nothing counts until it is whole: half a typed grid would earn half a mark. */
function Unread({ puzzle: { sketch }, index, ownText, act }: Props): JSX.Element {
  const [numbers, setNumbers] = useState<number[]>();
  const [text, setText] = useState<string>();
  const [problem, setProblem] = useState("");
  const draft = useMemo(
    () => numbers && { ...sketch, numbers, values: numbers.map((it) => it || ".").join(" ") },
    [sketch, numbers],
  );
  const take = (grid: number[]): Promise<boolean> => act({ kind: "grid", puzzle: index, numbers: grid });
  const takeText = (): unknown =>
    call("readSlate", text ?? "", sketch.side, false).then(
      (slate) => take(slate.numbers),
      (error: Error) => setProblem(error.message),
    );
  const isTyping = draft !== undefined || text !== undefined;
  useLayoutEffect(() => {
    if (isTyping) document.querySelector<HTMLElement>(`#reading-${index} :is(input, textarea)`)?.focus();
  }, [isTyping]);
  const use = (onClick: () => unknown): JSX.Element => (
    <button type="button" class="primary" disabled={numbers === sketch.numbers} onClick={onClick}>
      Mark this grid
    </button>
  );
  if (draft) {
    const write = (cell: number, number: number): void => setNumbers((now) => now?.with(cell, number));
    return (
      <>
        <Grid sketch={draft} writing={{ write, advances: true }} />
        {use(() => take(draft.numbers))}
      </>
    );
  }
  if (text !== undefined) {
    return (
      <>
        <label class="field">
          A copy of their text. Mend it, with 0 for a blank.
          <textarea class="code" rows={12} value={text} onInput={(event) => setText(event.currentTarget.value)} />
        </label>
        <div role="alert">{problem && <p class="note fault">{problem}</p>}</div>
        {use(takeText)}
      </>
    );
  }
  return (
    <div class="empty">
      <p class="quiet">Give a mark below, or let it be worked out from their grid.</p>
      {ownText?.trim() && (
        <button type="button" onClick={() => setText(ownText)}>
          Mend a copy of their text
        </button>
      )}
      <button type="button" onClick={() => setNumbers(sketch.numbers)}>
        Type their grid in
      </button>
    </div>
  );
}
