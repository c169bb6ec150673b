// A class list to type or to choose.

import type { ComponentChildren, JSX } from "preact";
import type { ListInput, ListView } from "#core";
import { type Picked, takeIn } from "../state/files";
import { inTurn } from "../state/turns";
import { say } from "../words";
import { type Options, Select } from "./fields";
import { FileButton } from "./file-input";

type Change = (changes: Partial<ListInput>) => void;

/** The columns that were named are another list's. */
export const takeRoster = (picked: Picked[], change: Change): Promise<boolean> =>
  inTurn(async () => {
    const [roster = null] = await takeIn(picked.slice(0, 1));
    change({ roster, nameColumns: [], levelColumn: "any" });
  });

interface Props {
  input: ListInput;
  change: Change;
  /** They stand beside the button, while there is no list. */
  children?: ComponentChildren;
}

export function ListFields({ input: { roster, names }, change, children }: Props): JSX.Element {
  if (roster) {
    return (
      <div class="row card">
        <p class="grow">{say("ui_students_from", { file: roster.path })}</p>
        <button type="button" onClick={() => takeRoster([], change)}>
          {say("ui_remove_list")}
        </button>
      </div>
    );
  }
  return (
    <>
      <label class="field">
        {say("ui_names_typed")}
        <textarea
          rows={6}
          autocomplete="off"
          value={names}
          onInput={(event) => change({ names: event.currentTarget.value })}
        />
      </label>
      <div class="row ends">
        <FileButton take={(picked) => takeRoster(picked, change)}>{say("ui_use_list_file")}</FileButton>
        {!names.trim() && children}
      </div>
    </>
  );
}

export function LevelColumn({ list, change }: { list: ListView; change: Change }): JSX.Element {
  const { columns, hasHeader, levelColumn, levelProblem } = list;
  const others = columns.filter((column) => !column.saysWho);
  if (others.length === 0 && !levelProblem) {
    return <p class="quiet">{say("ui_levels_hint")}</p>;
  }
  const options: Options<string | null | undefined> = [
    ...(levelProblem ? [[undefined, say("ui_levels_choose")] as const] : []),
    [null, say("ui_levels_none")],
    ...others.map(({ name }) => [name, hasHeader ? name : say("ui_column", { name })] as const),
  ];
  return (
    <>
      <Select
        label={say("ui_level_column")}
        value={levelProblem ? undefined : (levelColumn ?? null)}
        options={options}
        set={(named) => change({ levelColumn: named ? { named } : "none" })}
      />
      {levelProblem && <p class="note">{levelProblem}</p>}
      {levelColumn && <p class="quiet">{say("ui_levels_default")}</p>}
    </>
  );
}
