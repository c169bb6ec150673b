import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Overview, Row } from "#core";
import { nameOf } from "../../parts/result";
import { decide, openStudent } from "../../state/class";
import { say } from "../../words";

interface Props {
  id?: string;
  label: string;
  student: Row;
  overview: Overview;
  /** Without one, all of the student's. */
  file: string | null;
}

export function Whose({ id, label, student, overview, file }: Props): JSX.Element | null {
  const [chosen, choose] = useState("");
  const owners = overview.owners.filter((owner) => owner.label !== nameOf(student));
  if (owners.length === 0) return null;
  const give = async (): Promise<void> => {
    const owner = owners.find((it) => it.id === chosen);
    if (owner && (await decide(student.key, { kind: "give", file, owner: owner.id }))) openStudent.value = owner.key;
  };
  const group = (title: string, hasSent: boolean): JSX.Element => (
    <optgroup label={title}>
      {owners
        .filter((owner) => owner.hasSent === hasSent)
        .map((owner) => (
          <option key={owner.id} value={owner.id}>
            {owner.label}
          </option>
        ))}
    </optgroup>
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !chosen) return;
    event.preventDefault();
    give();
  };
  return (
    <div class="row whose">
      <label class="field grow">
        {label}
        <select id={id} value={chosen} onChange={(event) => choose(event.currentTarget.value)} onKeyDown={onKeyDown}>
          <option value="">{say("ui_choose_student")}</option>
          {group(say("ui_owners_without_work"), false)}
          {group(say("ui_owners_with_work"), true)}
        </select>
      </label>
      <button type="button" disabled={!chosen} onClick={give}>
        {say("ui_it_is_theirs")}
      </button>
    </div>
  );
}
