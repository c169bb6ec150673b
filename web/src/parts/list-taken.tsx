// What was taken from a list of people, and a way to take other columns.

import type { JSX } from "preact";
import type { ListView } from "#core";
import { Tick } from "./fields";

/** More would make each change slow to draw. */
const MOST_NAMES_SHOWN = 200;

interface Props {
  list: ListView;
  /** Whether the teacher has named its columns. */
  isChosen: boolean;
  /** With none, they are found afresh. */
  choose: (columns: string[]) => unknown;
}

export function ListTaken({
  list: { text, isAForm, hasHeader, columns, students },
  isChosen,
  choose,
}: Props): JSX.Element {
  const telling = columns.filter((column) => column.saysWho);
  const toggle = (name: string, isOn: boolean): unknown => {
    const others = isAForm ? [] : telling.map((column) => column.name).filter((other) => other !== name);
    return choose(isOn ? [...others, name] : others);
  };
  return (
    <section class="card stack no-print" aria-label={isAForm ? "The form" : "The class list"}>
      <p>{text}</p>
      <details open={students.length === 0}>
        <summary>See or change what was taken</summary>
        <div class="stack">
          <fieldset class="stack">
            <legend>{isAForm ? "The column that says who it is" : "The columns that have the names"}</legend>
            {columns.map(({ name, sample, saysWho }) => (
              <Tick
                key={name}
                label={`${hasHeader ? name : `Column ${name}`}${sample && `: ${sample}`}`}
                value={saysWho}
                set={(isOn) => toggle(name, isOn)}
              />
            ))}
          </fieldset>
          <div class="row">
            {!hasHeader && telling.length > 0 && (
              <button type="button" onClick={() => choose(telling.map((column) => column.sample))}>
                “{students[0]}” is a title, not a student
              </button>
            )}
            {isChosen && (
              <button type="button" onClick={() => choose([])}>
                Find the columns afresh
              </button>
            )}
          </div>
          <p class="quiet">
            {students.slice(0, MOST_NAMES_SHOWN).join("; ")}
            {students.length > MOST_NAMES_SHOWN && ` and ${students.length - MOST_NAMES_SHOWN} more`}
          </p>
        </div>
      </details>
    </section>
  );
}
