// The grid as it was read, for the teacher to put right.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Action, CasePuzzle } from "#core";
import { call } from "../../core/client";
import { focusCell, Glimpses, Grid, Reasons } from "../../parts/grid";
import { tell } from "../../state/messages";

interface Props {
  puzzle: CasePuzzle;
  index: number;
  /** That of the file which is shown beside it. */
  ownText: string | undefined;
  /** Whether what is shown follows from every change so far. */
  isReady: boolean;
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

export function UnsureCells({
  puzzle: { sketch, unsure },
  index,
  act,
}: Pick<Props, "puzzle" | "index" | "act">): JSX.Element {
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

function ReadGrid({ puzzle: { sketch, unsure, edited }, index, isReady, act }: Props): JSX.Element {
  const [lights, setLights] = useState("");
  const frame = useRef<HTMLDivElement>(null);
  // Settling a cell may raise a doubt about another, so the focus may have nowhere to go until the core has
  // answered. A key that comes sooner is meant for the next place, and must not undo what was just settled.
  const justSettled = useRef(new Set<number>()).current;
  if (isReady) justSettled.clear();
  const isUnsure = (cell: number): boolean => !justSettled.has(cell) && unsure.some((it) => it.index === cell);
  const writing = {
    write: (cell: number, number: number): void => {
      if (justSettled.has(cell)) {
        tell("You typed before the next cell was shown, so that key was not used.");
        return;
      }
      act({ kind: "cells", puzzle: index, cells: [[cell, number]] });
      if (!isUnsure(cell)) return;
      justSettled.add(cell);
      const next = unsure.find((it) => isUnsure(it.index));
      if (next) focusCell(frame.current, next.index);
    },
    confirm: (cell: number): void => {
      if (isUnsure(cell)) writing.write(cell, sketch.numbers[cell] ?? 0);
      else if (!justSettled.has(cell)) document.getElementById("onward")?.focus();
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
