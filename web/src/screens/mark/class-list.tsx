// Everyone's mark, and the next thing to do.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Overview, Row } from "#core";
import { markOf, nameOf, Result } from "../../parts/result";
import { hrefOf } from "../../route";
import { openStudent, useChanges } from "../../state/marking";
import { decimal, say } from "../../words";

/** More rows at once would make each change slow to draw. */
const ROWS_AT_FIRST = 200;
const WORTH_SEARCHING = 15;

function open(key?: string): void {
  openStudent.value = key;
}

export function ClassList({ overview: { students, mean, fullMarks } }: { overview: Overview }): JSX.Element {
  const { homework: id } = useChanges();
  const [typed, setSought] = useState("");
  const isSearchable = students.length > WORTH_SEARCHING;
  const sought = isSearchable ? typed : "";
  const [showsAll, setShowsAll] = useState(false);
  const count = (holds: (student: Row) => boolean): number => students.filter(holds).length;
  const waiting = count((student) => student.needsALook);
  const right = count((student) => student.outcome === "right");
  const missing = count((student) => student.outcome === "missing");
  const figures = [
    [say("ui_figure_students", { count: students.length }), students.length],
    [say("ui_figure_correct", { count: right }), right],
    [say("ui_figure_missing", { count: missing }), missing],
    [say("ui_figure_average", { full: decimal(fullMarks) }), decimal(mean ?? "–")],
  ];
  const found = students.filter((student) => nameOf(student).toLowerCase().includes(sought.trim().toLowerCase()));
  const shown = showsAll ? found : found.slice(0, ROWS_AT_FIRST);
  return (
    <>
      <div class="row ends">
        <dl class="figures">
          {figures.map(([what, value]) => (
            <div key={what}>
              <dt>{what}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <a class="button primary" href={hrefOf({ at: waiting > 0 ? "settle" : "back", id })} onClick={() => open()}>
          {waiting > 0 ? say("ui_settle_waiting", { count: waiting }) : say("ui_hand_back")}
        </a>
      </div>
      {isSearchable && (
        <input
          class="no-print"
          type="search"
          autocomplete="off"
          aria-label={say("ui_find_student")}
          placeholder={say("ui_find_student")}
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      )}
      <table>
        <thead>
          <tr>
            <th>{say("ui_student")}</th>
            <th>{say("ui_result")}</th>
            <th class="number">{say("ui_mark")}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((student) => (
            <StudentRow key={student.key} student={student} />
          ))}
        </tbody>
      </table>
      {shown.length < found.length && (
        <button type="button" class="in-print" onClick={() => setShowsAll(true)}>
          {say("ui_show_other_students", { count: found.length - shown.length })}
        </button>
      )}
    </>
  );
}

function StudentRow({ student }: { student: Row }): JSX.Element {
  return (
    <tr>
      <th scope="row">
        <a href={hrefOf({ at: "settle", id: useChanges().homework })} onClick={() => open(student.key)}>
          {nameOf(student)}
        </a>
      </th>
      <td>
        <Result student={student} /> {student.needsALook && <span class="tag look">{say("ui_needs_a_look")}</span>}{" "}
        {student.sharesMistakes && <span class="tag">{say("ui_same_wrong_grid")}</span>}{" "}
        {student.isLate && <span class="tag">{say("ui_late")}</span>}{" "}
        {student.isCorrected && <span class="tag">{say("ui_changed_by_you")}</span>}
      </td>
      <td class="number">{markOf(student)}</td>
    </tr>
  );
}
