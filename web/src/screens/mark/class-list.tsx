// Everyone's mark, and the next thing to do.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Overview, Row } from "#core";
import { nameOf, Result } from "../../parts/result";
import { openStudent } from "../../state/class";

/** More rows at once would make each change slow to draw. */
const ROWS_AT_FIRST = 200;
const WORTH_SEARCHING = 15;

function open(key?: string): void {
  openStudent.value = key;
}

export function ClassList({ overview: { students, mean, fullMarks } }: { overview: Overview }): JSX.Element {
  const [sought, setSought] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const count = (holds: (student: Row) => boolean): number => students.filter(holds).length;
  const waiting = count((student) => student.needsALook);
  const figures = [
    [students.length === 1 ? "student" : "students", students.length],
    ["correct", count((student) => student.outcome === "right")],
    ["missing", count((student) => student.outcome === "missing")],
    [`average, of ${fullMarks}`, mean ?? "–"],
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
        <a class="button primary" href={waiting > 0 ? "#settle" : "#back"} onClick={() => open()}>
          {waiting > 0 ? `Settle the ${waiting} that ${waiting === 1 ? "needs" : "need"} a look` : "Hand it back"}
        </a>
      </div>
      {students.length > WORTH_SEARCHING && (
        <input
          class="no-print"
          type="search"
          aria-label="Find a student"
          placeholder="Find a student"
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      )}
      <table>
        <thead>
          <tr>
            <th>Student</th>
            <th>Result</th>
            <th class="number">Mark</th>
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
          Show the other {found.length - shown.length}
        </button>
      )}
    </>
  );
}

function StudentRow({ student }: { student: Row }): JSX.Element {
  return (
    <tr>
      <th scope="row">
        {/* biome-ignore lint/a11y/useValidAnchor: it does lead to another screen */}
        <a href="#settle" onClick={() => open(student.key)}>
          {nameOf(student)}
        </a>
      </th>
      <td>
        <Result student={student} /> {student.needsALook && <span class="tag look">needs a look</span>}{" "}
        {student.sharesMistakes && <span class="tag">same wrong grid</span>}{" "}
        {student.isLate && <span class="tag">late</span>}{" "}
        {student.isCorrected && <span class="tag">changed by you</span>}
      </td>
      <td class="number">{student.score ?? "–"}</td>
    </tr>
  );
}
