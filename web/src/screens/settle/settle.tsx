// The cases that need a look, one at a time.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Marking, Overview, Row } from "#core";
import { goTo } from "../../focus";
import { Icon } from "../../parts/icon";
import { nameOf } from "../../parts/result";
import { hrefOf, route } from "../../route";
import { typedIsTaken } from "../../state/drafts";
import { openStudent, useChanges, WHOLE_CLASS } from "../../state/marking";
import { say } from "../../words";
import { CaseView } from "./case";
import { useKeys } from "./keys";
import { UnclearCells } from "./unclear";

interface Props {
  work: Marking;
  overview: Overview;
  isCurrent: boolean;
}

/** No student has this key. */
const FINISHED = "";

/** A mark that is refused keeps its case open, so that the refusal is seen beside the student whom it is about. */
async function turnTo(key: string | undefined): Promise<void> {
  const [from, at] = [openStudent.value, route.value.id];
  if (!(await typedIsTaken())) goTo(document.querySelector("#mark"));
  else if (openStudent.value === from && route.value.id === at) openStudent.value = key;
}

export function Settle({ work, overview, isCurrent }: Props): JSX.Element {
  // A case stays in the list once it is settled, so that nothing moves under the teacher's hand.
  const listed = useRef(new Set<string>()).current;
  const { students } = overview;
  const named = students.find(({ key }) => key === openStudent.value);
  const unclear = students.filter((it) => it.hasUnclearCells).length;
  // One student's cells are as quickly settled in their own grid.
  const isForAll = openStudent.value === WHOLE_CLASS || (openStudent.value === undefined && unclear > 1);
  const student =
    isForAll || openStudent.value === FINISHED ? undefined : (named ?? students.find((it) => it.needsALook));
  if (isForAll || unclear > 1) listed.add(WHOLE_CLASS);
  for (const it of students) if (it.needsALook || it === student) listed.add(it.key);
  const queue = students.filter(({ key }) => listed.has(key));
  useLayoutEffect(() => {
    if (isCurrent) openStudent.value = isForAll ? WHOLE_CLASS : (student?.key ?? openStudent.value);
  }, [student, isForAll, isCurrent]);

  const at = student ? queue.indexOf(student) : isForAll ? -1 : queue.length;
  const next = (): unknown => turnTo(queue.slice(at + 1).find((it) => it.needsALook)?.key ?? FINISHED);
  const previous = (): unknown => turnTo((queue[at - 1] ?? student)?.key);
  return (
    <div class="settle">
      {isForAll ? (
        <UnclearCells {...{ work, isCurrent, next }} />
      ) : student ? (
        <CaseView
          key={student.key}
          {...{ work, overview, student, isCurrent, next, previous }}
          place={{ number: at + 1, total: queue.length }}
        />
      ) : (
        <Finished left={students.filter((it) => it.needsALook)} />
      )}
      {queue.length > 0 && (
        <Queue
          queue={queue}
          open={isForAll ? WHOLE_CLASS : student?.key}
          unclear={listed.has(WHOLE_CLASS) && unclear}
        />
      )}
    </div>
  );
}

/** `unclear` is how many students have such cells, if those have a place of their own. */
function Queue({ queue, open, unclear }: { queue: Row[]; open?: string; unclear: number | false }): JSX.Element {
  const entry = (key: string, label: string, isLeft: boolean): JSX.Element => (
    <button key={key} type="button" aria-current={key === open} onClick={() => turnTo(key)}>
      <span class="one-line grow">{label}</span>
      {isLeft ? <span class="dot" role="img" aria-label={say("ui_needs_a_look")} /> : <Icon name="tick" />}
    </button>
  );
  return (
    <nav class="queue" aria-label={say("ui_cases")}>
      {unclear !== false && entry(WHOLE_CLASS, say("ui_all_unclear_cells"), unclear > 0)}
      {queue.map((student) => entry(student.key, nameOf(student), student.needsALook))}
    </nav>
  );
}

function Finished({ left }: { left: Row[] }): JSX.Element {
  const { homework: id, last, undoInCase } = useChanges();
  useKeys({ u: undoInCase }, () => {});
  const onward = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => onward.current?.focus(), []);
  const goBack = (): void => {
    openStudent.value = left[0]?.key;
  };
  return (
    <div class="empty">
      <Icon name="tick" />
      <h2>{left.length === 0 ? say("ui_nothing_to_settle") : say("ui_left_for_later", { count: left.length })}</h2>
      <div class="row">
        <a ref={onward} class="button primary" href={hrefOf({ at: "back", id })}>
          {say("ui_hand_back")}
        </a>
        {left.length > 0 && (
          <button type="button" onClick={goBack}>
            {say("ui_look_at_rest")}
          </button>
        )}
        {last?.student && (
          <button type="button" onClick={undoInCase}>
            {say("ui_undo")}
          </button>
        )}
      </div>
    </div>
  );
}
