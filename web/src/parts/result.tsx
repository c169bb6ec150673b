import type { JSX } from "preact";
import type { Row } from "#core";
import { decimal } from "../words";

export const nameOf = ({ name, id }: Row): string => (id ? `${name} (${id})` : name);

export const hasSentNothing = ({ outcome }: Row): boolean => outcome === "missing" || outcome === "excused";

export const markOf = ({ score }: Row): string => decimal(score ?? "–");

export function Result({ student }: { student: Row }): JSX.Element {
  return (
    <span class="result" data-outcome={student.outcome}>
      {student.result}
    </span>
  );
}
