// What was taken from a list of people, and a way to take other columns.

import type { JSX } from "preact";
import type { ListView } from "#core";
import { say, someNames } from "../words";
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
  const labelOf = (name: string, sample: string): string => {
    const label = hasHeader ? name : say("ui_column", { name });
    return sample ? say("labelled", { label, text: sample }) : label;
  };
  return (
    <section class="card stack no-print" aria-label={isAForm ? say("ui_the_form") : say("ui_class_list")}>
      <p>{text}</p>
      <details open={students.length === 0}>
        <summary>{say("ui_see_what_was_taken")}</summary>
        <div class="stack">
          <fieldset class="stack">
            <legend>{isAForm ? say("ui_who_column") : say("ui_name_columns")}</legend>
            {columns.map(({ name, sample, saysWho }) => (
              <Tick key={name} label={labelOf(name, sample)} value={saysWho} set={(isOn) => toggle(name, isOn)} />
            ))}
          </fieldset>
          <div class="row">
            {!hasHeader && telling.length > 0 && (
              <button type="button" onClick={() => choose(telling.map((column) => column.sample))}>
                {say("ui_is_a_title", { name: students[0] ?? "" })}
              </button>
            )}
            {isChosen && (
              <button type="button" onClick={() => choose([])}>
                {say("ui_find_columns")}
              </button>
            )}
          </div>
          <p class="quiet">{someNames(students, MOST_NAMES_SHOWN)}</p>
        </div>
      </details>
    </section>
  );
}
