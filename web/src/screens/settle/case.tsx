// One case: the student's own file beside the reading, and all that can be decided about it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action, Case, Marking, Overview, Row } from "#core";
import { call } from "../../core/client";
import { useCore } from "../../core/use-core";
import { areKeysHeld, goTo, holdKeys, leadTo, mayAgree, releaseKeys, resumeAt } from "../../focus";
import { Select, Text } from "../../parts/fields";
import { Keys } from "../../parts/keys";
import { hasSentNothing, markOf, nameOf, Result } from "../../parts/result";
import { typedIsTaken } from "../../state/drafts";
import { useChanges } from "../../state/marking";
import { tell } from "../../state/messages";
import { changesUnderWay } from "../../state/turns";
import { drafts } from "../../state/work";
import { decimal, say } from "../../words";
import { useKeys } from "./keys";
import { OriginalView } from "./original";
import { Reading, UnsureCells } from "./reading";
import { Whose } from "./whose";

interface Props {
  work: Marking;
  overview: Overview;
  student: Row;
  isCurrent: boolean;
  /** Its place among the cases, from 1. */
  place: { number: number; total: number };
  next: () => void;
  previous: () => void;
}

const find = (selector: string): HTMLElement | null => document.querySelector(selector);

/** There, a field in focus would bring up the keyboard, and scroll the student's name away. */
const isOnAPhone = (): boolean => matchMedia("(max-width: 36rem)").matches;

export function CaseView({ work, overview, student, isCurrent, place, next, previous }: Props): JSX.Element {
  const asked = useCore("case", work, student.key);
  const [ownText, setOwnText] = useState<string>();
  const { homework, last, decide, changeOrFail, undoInCase } = useChanges();
  const fieldFor = (what: string): string => `${what} of ${homework} ${student.key}`;
  const isOpening = useRef(true);
  const section = useRef<HTMLElement>(null);
  /** Whether it was made, if the last thing done here was to a cell. */
  const cellChange = useRef<Promise<boolean> | undefined>(undefined);
  const shown = asked.value;
  const hasUnsureCells = Boolean(shown?.puzzles.some((puzzle) => puzzle.unsure.length > 0));
  const isOpen = student.needsALook && student.score === null && !hasSentNothing(student);
  const mayAccept =
    student.needsALook && !isOpen && !hasUnsureCells && !shown?.isUnclaimed && !shown?.staleChanges.length;
  const isReady = isCurrent && asked.isCurrent && changesUnderWay.value === 0;

  // When the case opens, and after each change to it, the focus goes to the first thing that is left to do.
  const isToBeNamed = shown?.isUnclaimed || shown?.hasNoName;
  const wanted = shown?.isUnclaimed ? "#whose" : hasUnsureCells ? ".cells .unsure" : isOpen ? "#mark" : "#onward";
  useLayoutEffect(() => {
    holdKeys();
    return releaseKeys;
  }, []);
  useLayoutEffect(() => {
    if (!shown || !isReady || !areKeysHeld()) return;
    const startsAtTheTop = isOpening.current && isOnAPhone();
    isOpening.current = false;
    resumeAt(startsAtTheTop ? section.current : find(wanted));
    if (startsAtTheTop && document.activeElement === section.current) section.current?.scrollIntoView();
  });

  // A change can also start as its case goes, when the keys belong to the next screen.
  const hold = (): unknown => section.current?.isConnected && holdKeys();
  const act = (action: Action): Promise<boolean> => {
    hold();
    const made = decide(student.key, action);
    cellChange.current = action.kind === "cells" ? made : undefined;
    return made;
  };
  const undoHere = (): void => {
    cellChange.current = undefined;
    hold();
    undoInCase();
  };
  const takeBack = async (): Promise<void> => {
    const made = cellChange.current;
    cellChange.current = undefined;
    if (await made) undoHere();
    else tell(say("ui_backspace_explained"));
  };
  /** What is typed in a field leaves the rest of the case as it is. Taking a mark away does not. */
  const setText = (kind: "score" | "comment") => (text: string) => {
    if (kind === "score" && !text.trim()) hold();
    cellChange.current = undefined;
    return changeOrFail((now) => call("decide", now, student.key, { kind, text }), student.key);
  };
  const afterField = async (): Promise<void> => {
    goTo(find("#onward"));
    if (!(await typedIsTaken()) && section.current?.querySelector("#onward:focus")) leadTo(find("#mark"));
  };
  const goOn = async (): Promise<void> => {
    if (mayAccept && !mayAgree()) return;
    // A mark that was just refused must not be followed by "looks right", and `next` stays with it.
    const accepts = mayAccept && (await typedIsTaken());
    if (!accepts || (await act({ kind: "accept" }))) next();
  };
  const hasTypedMark = Boolean(drafts.value[fieldFor("mark")]?.trim());
  const toField = (selector: string): (() => void) | undefined => shown && (() => goTo(find(selector)));
  useKeys({ n: next, p: previous, u: undoHere, m: toField("#mark"), c: toField("#comment") }, takeBack);

  return (
    <section
      ref={section}
      class="case stack"
      tabIndex={-1}
      aria-label={say("ui_case_of", { ...place, name: nameOf(student) })}
      aria-busy={!isReady}
    >
      <div class="row ends who" role="status">
        <div class="grow">
          <h2>{nameOf(student)}</h2>
          <Result student={student} /> <span class="tag">{say("ui_case_place", place)}</span>
        </div>
        <p class="score">
          {markOf(student)} <small>{say("ui_out_of", { full: decimal(overview.fullMarks) })}</small>
        </p>
      </div>
      {asked.error && isCurrent && <p class="note fault">{asked.error.message || say("ui_stopped")}</p>}
      {shown && (
        <>
          <Why shown={shown} act={act} />
          {isToBeNamed && (
            <Whose id="whose" label={say("ui_whose_is_this")} student={student} overview={overview} file={null} />
          )}
          <div class="halves">
            <OriginalView {...{ work, student, shown, overview, act }} onText={setOwnText} />
            <div class="stack">
              {shown.puzzles.map((puzzle, index) => (
                <Reading
                  key={index}
                  field={fieldFor(`grid ${index}`)}
                  {...{ puzzle, index, ownText, act }}
                  moveOn={() => leadTo(find(wanted))}
                />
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
              field={fieldFor("mark")}
              owner={nameOf(student)}
              label={say("ui_your_mark")}
              isNumber
              placeholder={decimal(student.score ?? "")}
              value={decimal(shown.score ?? "")}
              set={setText("score")}
              entered={afterField}
            />
            <Text
              id="comment"
              field={fieldFor("comment")}
              owner={nameOf(student)}
              label={say("ui_comment")}
              lines={1}
              value={shown.comment}
              set={setText("comment")}
              entered={afterField}
            />
            <div class="row">
              <button type="button" disabled={!last?.student} onClick={undoHere}>
                {say("ui_undo")}
              </button>
              {student.outcome === "missing" && (
                <button type="button" onClick={() => act({ kind: "excuse" })}>
                  {say("ui_excuse")}
                </button>
              )}
              {mayAccept && (
                <button type="button" onClick={next}>
                  {say("ui_skip")}
                </button>
              )}
              <button
                id="onward"
                type="button"
                class={student.needsALook && !mayAccept && !hasTypedMark ? "" : "primary"}
                onClick={goOn}
              >
                {mayAccept
                  ? say("ui_looks_right")
                  : student.needsALook && !hasTypedMark
                    ? say("ui_skip_for_now")
                    : say("ui_next_case")}
              </button>
            </div>
          </div>
          <Keys
            uses={{
              N: say("ui_key_next"),
              P: say("ui_key_previous"),
              M: say("ui_key_mark"),
              C: say("ui_key_comment"),
              U: say("ui_key_undo"),
            }}
          />
        </>
      )}
    </section>
  );
}

type Part = { shown: Case; act: (action: Action) => Promise<boolean> };

function Why({ shown: { reasons, staleChanges, copies, copy, puzzles }, act }: Part): JSX.Element | null {
  if (reasons.length + copies.length === 0 && puzzles.every((it) => it.unsure.length === 0)) return null;
  const options = [
    [null, say("ui_sheet_not_changed")] as const,
    ...copies.map((label, index) => [index, label] as const),
  ];
  return (
    <div class="note stack">
      {reasons.map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
      {puzzles.map((puzzle, index) => (
        <UnsureCells
          key={index}
          puzzle={puzzle}
          index={index}
          keep={(cells) => mayAgree() && act({ kind: "cells", puzzle: index, cells })}
        />
      ))}
      {staleChanges.length > 0 && (
        <div class="row">
          <p class="grow">{say("ui_you_had_said", { changes: staleChanges.join("; ") })}</p>
          <button type="button" onClick={() => act({ kind: "renew" })}>
            {say("ui_still_holds")}
          </button>
          <button type="button" onClick={() => act({ kind: "dropStale" })}>
            {say("ui_discard")}
          </button>
        </div>
      )}
      {copies.length > 0 && (
        <Select
          label={say("ui_which_sheet")}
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
      <p class="grow quiet">{say("ui_your_changes", { changes: changes.join("; ") })}</p>
      <button type="button" class="plain" onClick={() => act({ kind: "reset" })}>
        {say("ui_take_changes_back")}
      </button>
    </div>
  );
}
