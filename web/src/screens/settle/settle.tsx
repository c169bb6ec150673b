// The cases that need a look, one at a time.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ClassWork, Overview, Row } from "#core";
import { Icon } from "../../parts/icon";
import { nameOf } from "../../parts/result";
import { history, openStudent, undo } from "../../state/class";
import { CaseView } from "./case";

interface Props {
  work: ClassWork;
  overview: Overview;
  isCurrent: boolean;
}

/** No student has this key. */
const FINISHED = "";

export function Settle({ work, overview, isCurrent }: Props): JSX.Element {
  // A case stays in the list once it is settled, so that nothing moves under the teacher's hand.
  const listed = useRef(new Set<string>()).current;
  const { students } = overview;
  const named = students.find(({ key }) => key === openStudent.value);
  const student = openStudent.value === FINISHED ? undefined : (named ?? students.find((it) => it.needsALook));
  for (const it of students) if (it.needsALook || it === student) listed.add(it.key);
  const queue = students.filter(({ key }) => listed.has(key));
  useLayoutEffect(() => {
    if (student && isCurrent) openStudent.value = student.key;
  }, [student, isCurrent]);
  useLayoutEffect(
    () => () => {
      openStudent.value = undefined;
    },
    [],
  );

  const at = student ? queue.indexOf(student) : queue.length;
  const next = (): void => {
    openStudent.value = queue.slice(at + 1).find((it) => it.needsALook)?.key ?? FINISHED;
  };
  const previous = (): void => {
    openStudent.value = (queue[at - 1] ?? student)?.key;
  };
  return (
    <div class="settle">
      {student ? (
        <CaseView
          key={student.key}
          {...{ work, overview, student, isCurrent, next, previous }}
          place={`${at + 1} of ${queue.length}`}
        />
      ) : (
        <Finished left={students.filter((it) => it.needsALook)} />
      )}
      {queue.length > 0 && <Queue queue={queue} open={student} />}
    </div>
  );
}

function Queue({ queue, open }: { queue: Row[]; open?: Row }): JSX.Element {
  return (
    <nav class="queue" aria-label="Cases">
      {queue.map((student) => (
        <button
          key={student.key}
          type="button"
          aria-current={student === open}
          onClick={() => {
            openStudent.value = student.key;
          }}
        >
          <span class="one-line grow">{nameOf(student)}</span>
          {student.needsALook ? <span class="dot" role="img" aria-label="needs a look" /> : <Icon name="tick" />}
        </button>
      ))}
    </nav>
  );
}

function Finished({ left }: { left: Row[] }): JSX.Element {
  const onward = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => onward.current?.focus(), []);
  const goBack = (): void => {
    openStudent.value = left[0]?.key;
  };
  return (
    <div class="empty">
      <Icon name="tick" />
      <h2>{left.length === 0 ? "Nothing needs a look" : `${left.length} left for later`}</h2>
      <div class="row">
        <a ref={onward} class="button primary" href="#back">
          Hand it back
        </a>
        {left.length > 0 && (
          <button type="button" onClick={goBack}>
            Look at what is left
          </button>
        )}
        {history.value.at(-1)?.student && (
          <button type="button" onClick={undo}>
            Undo
          </button>
        )}
      </div>
    </div>
  );
}
