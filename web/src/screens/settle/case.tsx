// One case: the student's own file beside the reading, and all that can be decided about it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action, Case, ClassWork, Overview, Row } from "#core";
import { useCore } from "../../core/use-core";
import { Select, Text } from "../../parts/fields";
import { nameOf, Result } from "../../parts/result";
import { changesUnderWay, decide, history, lastChange, undo } from "../../state/class";
import { tell } from "../../state/messages";
import { hasJustLostADigit, useKeys } from "./keys";
import { OriginalView } from "./original";
import { Reading, UnsureCells } from "./reading";
import { Whose } from "./whose";

interface Props {
  work: ClassWork;
  overview: Overview;
  student: Row;
  isCurrent: boolean;
  place: string;
  next: () => void;
  previous: () => void;
}

const focus = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();
const undoHere = (): unknown => history.value.at(-1)?.student && undo();

export function CaseView({ work, overview, student, isCurrent, place, next, previous }: Props): JSX.Element {
  const asked = useCore("case", work, student.key);
  const [ownText, setOwnText] = useState<string>();
  const isShown = useRef(true);
  useLayoutEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  const shown = asked.value;
  const act = (action: Action): Promise<boolean> => decide(student.key, action);
  const isOpen = student.needsALook && student.score === null && student.outcome !== "missing";
  const mayAccept = student.needsALook && !isOpen && !shown?.isUnclaimed && !shown?.staleChanges.length;
  const isReady = isCurrent && asked.isCurrent && changesUnderWay.value === 0;

  useKeys({ n: next, p: previous, u: undoHere, m: () => focus("#mark"), c: () => focus("#comment") });
  // The focus waits where the next key is most likely meant.
  const unsure = shown?.puzzles.flatMap((puzzle, at) => puzzle.unsure.map((cell) => `${at}:${cell.index}`)).join();
  const wanted = shown?.isUnclaimed ? "#whose" : unsure ? ".cells .unsure" : isOpen ? "#mark" : "#onward";
  const placed = useRef({ target: "", changes: 0 });
  useLayoutEffect(() => {
    if (!shown || !isReady) return;
    const [before, now] = [placed.current, { target: `${wanted} ${unsure}`, changes: history.value.length }];
    placed.current = now;
    if (now.target === before.target) return;
    const [isFirst, isUndone] = [!before.target, now.changes < before.changes];
    const isOn = (selector: string): boolean => Boolean(document.activeElement?.matches(selector));
    // A new doubt must not take the digit that was meant for the cell in hand.
    const isWhereMeant = isOn(".decide :is(input, textarea)") || (isOn(".cells .unsure") && !isUndone);
    // Half of a mark that was typed ahead must not count.
    if (isFirst && hasJustLostADigit()) tell("You typed before this case was shown, so those keys were not used.");
    else if (isFirst || !isWhereMeant) focus(wanted);
  });

  const goOn = async (): Promise<void> => {
    // A mark that was just refused must not be followed by "looks right".
    if (!mayAccept || ((await lastChange()) && (await act({ kind: "accept" })))) next();
  };

  return (
    <section class="case stack" aria-label={`Case ${place}: ${nameOf(student)}`} aria-busy={!isReady}>
      <div class="row ends" role="status">
        <div class="grow">
          <h2>{nameOf(student)}</h2>
          <Result student={student} /> <span class="tag">{place}</span>
        </div>
        <p class="score">
          {student.score ?? "–"} <small>of {overview.fullMarks}</small>
        </p>
      </div>
      {asked.error && isCurrent && <p class="note fault">{asked.error.message || "Stopped."}</p>}
      {shown && (
        <>
          <Why shown={shown} act={act} />
          {shown.isUnclaimed && (
            <Whose id="whose" label="Whose is this?" student={student} overview={overview} file={null} />
          )}
          <div class="halves">
            <OriginalView work={work} student={student} shown={shown} overview={overview} onText={setOwnText} />
            <div class="stack">
              {shown.puzzles.map((puzzle, index) => (
                <Reading key={puzzle.name} {...{ puzzle, index, ownText, isReady, act }} />
              ))}
            </div>
          </div>
          {shown.remarks.map((remark) => (
            <p key={remark} class="quiet">
              {remark}
            </p>
          ))}
          <Changes shown={shown} act={act} />
          <div class="decide">
            <Text
              id="mark"
              label="Your mark"
              isNumber
              placeholder={student.score ?? ""}
              value={shown.score ?? ""}
              set={async (text) => (await act({ kind: "score", text })) || (isShown.current && focus("#mark"))}
              entered={() => focus("#onward")}
            />
            <Text
              id="comment"
              label="Comment for the student"
              lines={1}
              value={shown.comment}
              set={(text) => act({ kind: "comment", text })}
              entered={() => focus("#onward")}
            />
            <div class="row">
              <button type="button" disabled={!history.value.at(-1)?.student} onClick={undoHere}>
                Undo
              </button>
              {mayAccept && (
                <button type="button" onClick={next}>
                  Skip
                </button>
              )}
              <button
                id="onward"
                type="button"
                class={student.needsALook && !mayAccept ? "" : "primary"}
                onClick={goOn}
              >
                {mayAccept ? "Looks right" : student.needsALook ? "Skip for now" : "Next"}
              </button>
            </div>
          </div>
          <p class="quiet keys">
            <kbd>N</kbd> next <kbd>P</kbd> previous <kbd>M</kbd> mark <kbd>C</kbd> comment <kbd>U</kbd> undo
          </p>
        </>
      )}
    </section>
  );
}

type Part = { shown: Case; act: (action: Action) => Promise<boolean> };

function Why({ shown: { reasons, staleChanges, copies, copy, puzzles }, act }: Part): JSX.Element | null {
  if (reasons.length + copies.length === 0 && puzzles.every((it) => it.unsure.length === 0)) return null;
  const options = [[null, "Not changed"] as const, ...copies.map((label, index) => [index, label] as const)];
  return (
    <div class="note stack">
      {reasons.map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
      {puzzles.map((puzzle, index) => (
        <UnsureCells key={puzzle.name} puzzle={puzzle} index={index} act={act} />
      ))}
      {staleChanges.length > 0 && (
        <div class="row">
          <p class="grow">You had said: {staleChanges.join("; ")}.</p>
          <button type="button" onClick={() => act({ kind: "renew" })}>
            That still holds
          </button>
          <button type="button" onClick={() => act({ kind: "dropStale" })}>
            Discard it
          </button>
        </div>
      )}
      {copies.length > 0 && (
        <Select
          label="If sheets were swapped, which did they really have?"
          value={copy}
          options={options.slice(copy === null ? 0 : 1)}
          set={(copy) => copy !== null && act({ kind: "copy", copy })}
        />
      )}
    </div>
  );
}

function Changes({ shown: { changes }, act }: Part): JSX.Element | null {
  if (changes.length === 0) return null;
  return (
    <div class="row">
      <p class="grow quiet">Your changes: {changes.join("; ")}.</p>
      <button type="button" class="plain" onClick={() => act({ kind: "reset" })}>
        Take them back
      </button>
    </div>
  );
}
