import type { JSX } from "preact";
import type { Row } from "#core";

export const nameOf = ({ name, id }: Row): string => (id ? `${name} (${id})` : name);

export function Result({ student }: { student: Row }): JSX.Element {
  return (
    <span class="result" data-outcome={student.outcome}>
      {student.result}
    </span>
  );
}
