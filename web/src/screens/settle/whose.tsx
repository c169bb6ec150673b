import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Overview, Row } from "#core";
import { nameOf } from "../../parts/result";
import { useDraft } from "../../state/drafts";
import { openStudent, useChanges } from "../../state/marking";
import { findHomework } from "../../state/work";
import { say } from "../../words";

interface Props {
  id?: string;
  label: string;
  student: Row;
  overview: Overview;
  /** Without one, all of the student's. */
  file: string | null;
}

export function Whose({ id, label, student, overview, file }: Props): JSX.Element {
  const [chosen, choose] = useState("");
  const [{ homework, decide }, namesId] = [useChanges(), useId()];
  const [name = "", setName] = useDraft<string>(`owner of ${homework} ${student.key} ${file}`);
  const owners = overview.owners.filter((owner) => owner.label !== nameOf(student));
  // The same spelling each week keeps a student on one line of the register.
  const [known] = useState(() => {
    const { pupils, homeworks = [] } = findHomework(homework)?.[0] ?? {};
    const marked = homeworks.flatMap((it) => it.summary?.results?.pupils.map(({ name }) => name) ?? []);
    return [...new Set([...(pupils?.all.map((it) => it.nameParts.join(" ")) ?? []), ...marked])];
  });
  const give = async (): Promise<void> => {
    const owner = owners.find((it) => (name.trim() ? it.label === name.trim() : it.id === chosen));
    if (!(await decide(student.key, owner ? { kind: "give", file, owner: owner.id } : { kind: "name", file, name })))
      return;
    setName(() => undefined);
    openStudent.value = owner?.key;
  };
  const isSaid = chosen !== "" || name.trim() !== "";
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
    if (event.key !== "Enter" || !isSaid) return;
    event.preventDefault();
    give();
  };
  return (
    <div class="row whose">
      {owners.length > 0 && (
        <label class="field grow">
          {label}
          <select
            id={id}
            value={chosen}
            onChange={(event) => {
              choose(event.currentTarget.value);
              setName(() => undefined);
            }}
            onKeyDown={onKeyDown}
          >
            <option value="">{say("ui_choose_student")}</option>
            {group(say("ui_owners_without_work"), false)}
            {group(say("ui_owners_with_work"), true)}
          </select>
        </label>
      )}
      <label class="field grow">
        {owners.length > 0 ? say("ui_or_type_name") : label}
        <input
          id={owners.length > 0 ? undefined : id}
          list={namesId}
          autocomplete="off"
          value={name}
          onInput={({ currentTarget: { value } }) => {
            choose("");
            setName(() => value || undefined);
          }}
          onKeyDown={onKeyDown}
        />
      </label>
      <datalist id={namesId}>
        {known.map((it) => (
          <option key={it} value={it} />
        ))}
      </datalist>
      <button type="button" disabled={!isSaid} onClick={give}>
        {say("ui_it_is_theirs")}
      </button>
    </div>
  );
}
