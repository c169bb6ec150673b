// The grid as it was read, for the teacher to put right.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Action, CasePuzzle } from "#core";
import { call } from "../../core/client";
import { goTo } from "../../focus";
import { GridText } from "../../parts/fields";
import { cellIn, Grid, Reasons, UnsurePictures } from "../../parts/grid";
import { useDraft } from "../../state/drafts";
import { whenStored } from "../../state/keeping";
import { tell } from "../../state/messages";
import { say } from "../../words";

interface Props {
  puzzle: CasePuzzle;
  index: number;
  /** What a grid that is half typed is kept under. */
  field: string;
  /** That of the file which is shown beside it. */
  ownText: string | undefined;
  /** Takes the focus to what is left to do. */
  moveOn: () => void;
  act: (action: Action) => Promise<boolean>;
}

export function Reading(props: Props): JSX.Element {
  const { name, isRead } = props.puzzle;
  return (
    <div id={`reading-${props.index}`} class="stack">
      <h3>
        {isRead ? say("ui_what_was_read") : say("ui_no_grid_read")} <span class="quiet">{name}</span>
      </h3>
      {isRead ? <ReadGrid {...props} /> : <Unread {...props} />}
    </div>
  );
}

interface UnsureProps extends Pick<Props, "puzzle" | "index"> {
  keep: (cells: [index: number, number: number][]) => unknown;
}

export function UnsureCells({ puzzle: { sketch, unsure }, index, keep }: UnsureProps): JSX.Element {
  const choose = (cell: number): void => goTo(cellIn(document.getElementById(`reading-${index}`), cell));
  const confirmAll = (): unknown => keep(unsure.map((cell) => [cell.index, sketch.numbers[cell.index] ?? 0]));
  return <UnsurePictures cells={unsure} sketch={sketch} choose={choose} confirmAll={confirmAll} />;
}

function ReadGrid({ puzzle: { sketch, unsure, edited }, index, moveOn, act }: Props): JSX.Element {
  const [lights, setLights] = useState("");
  const write = (cell: number, number: number): unknown =>
    act({ kind: "cells", puzzle: index, cells: [[cell, number]] });
  const confirm = (cell: number): unknown =>
    unsure.some((it) => it.index === cell) ? write(cell, sketch.numbers[cell] ?? 0) : moveOn();
  return (
    <div class="stack">
      <Grid sketch={sketch} lights={lights} writing={{ write, confirm, unsure, edited }} />
      {unsure.length === 0 && <Reasons sketch={sketch} light={setLights} />}
    </div>
  );
}

/** Nothing counts until it is whole: half a typed grid would earn half a mark. */
function Unread({ puzzle: { sketch }, index, field, ownText, act }: Props): JSX.Element {
  const [typed, setTyped] = useDraft<number[] | string>(field);
  const numbers = Array.isArray(typed) && typed.length === sketch.numbers.length ? typed : undefined;
  const text = typeof typed === "string" ? typed : undefined;
  const setText = (text: string): void => setTyped(() => text);
  const [problem, setProblem] = useState("");
  const draft = useMemo(
    () => numbers && { ...sketch, numbers, values: numbers.map((it) => it || ".").join(" ") },
    [sketch, numbers],
  );
  const take = async (grid: number[]): Promise<void> => {
    if (await act({ kind: "grid", puzzle: index, numbers: grid })) whenStored().then(() => setTyped(() => undefined));
  };
  const takeText = (): unknown =>
    call("readGrid", text ?? "", sketch.side, false).then(
      (input) => take(input.numbers),
      (error: Error) => setProblem(error.message),
    );
  const isTyping = draft !== undefined || text !== undefined;
  useLayoutEffect(() => {
    if (isTyping) document.querySelector<HTMLElement>(`#reading-${index} :is(input, textarea)`)?.focus();
  }, [isTyping]);
  const discard = (): void => {
    setTyped(() => undefined);
    tell(say("ui_typing_discarded"), () => setTyped(() => typed));
  };
  const use = (onClick: () => unknown): JSX.Element => (
    <div class="row">
      <button type="button" class="primary" disabled={numbers?.join() === sketch.numbers.join()} onClick={onClick}>
        {say("ui_mark_this_grid")}
      </button>
      <button type="button" onClick={discard}>
        {say("ui_discard")}
      </button>
    </div>
  );
  if (draft) {
    const write = (cell: number, number: number): void =>
      setTyped((now) => (Array.isArray(now) ? now.with(cell, number) : now));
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
        <GridText label={say("ui_copy_of_text")} lines={12} value={text} set={setText} />
        <div role="alert">{problem && <p class="note fault">{problem}</p>}</div>
        {use(takeText)}
      </>
    );
  }
  return (
    <div class="empty">
      <p class="quiet">{say("ui_give_mark_or_grid")}</p>
      {ownText?.trim() && (
        <button type="button" onClick={() => setText(ownText)}>
          {say("ui_mend_text")}
        </button>
      )}
      <button type="button" onClick={() => setTyped(() => sketch.numbers)}>
        {say("ui_type_their_grid")}
      </button>
    </div>
  );
}
