import type { JSX } from "preact";
import type { Settings as Choices, Homework, Marking, Overview, Role } from "#core";
import { call } from "../../core/client";
import { Select, scorings, sizes, Text, Tick } from "../../parts/fields";
import { go } from "../../route";
import { deleteHomework } from "../../state/classes";
import { useChanges } from "../../state/marking";
import { inTurn, queued } from "../../state/turns";
import { classesWithHomework, edit } from "../../state/work";
import { decimal, say } from "../../words";

export function Details({
  homework: { id, title, date },
  classId,
}: {
  homework: Homework;
  classId: string;
}): JSX.Element {
  const change = (changes: Partial<Homework>) => () => edit({ classes: classesWithHomework(id, changes) });
  const remove = (): void => {
    deleteHomework(id);
    go({ at: "register", id: classId });
  };
  return (
    <section class="card stack" aria-label={say("ui_this_homework")}>
      <h2>{say("ui_this_homework")}</h2>
      <Text
        field={`title of ${id}`}
        label={say("ui_homework_title")}
        value={title}
        set={(text) => queued(change({ title: text.trim() }))}
      />
      <label class="field">
        {say("ui_date")}
        <input
          type="date"
          max="9999-12-31"
          defaultValue={date}
          onChange={({ currentTarget: { value } }) => value && inTurn(change({ date: value }))}
        />
      </label>
      <button type="button" class="plain danger" onClick={() => inTurn(remove)}>
        {say("ui_delete_homework")}
      </button>
    </section>
  );
}

export function Settings({
  work: { settings, sources, pupils },
  overview,
}: {
  work: Marking;
  overview?: Overview;
}): JSX.Element {
  const { homework, change, changeOrFail } = useChanges();
  const setter =
    <K extends keyof Choices>(key: K) =>
    (value: Choices[K]): Promise<boolean> =>
      change((now) => ({ ...now, settings: { ...now.settings, [key]: value } }));
  const text = (key: "points" | "column" | "newColumn") => ({
    field: `${key} of ${homework}`,
    value: settings[key] ?? "",
    set: (value: string) =>
      changeOrFail(async (now) => {
        if (key === "points") await call("checkFullMarks", value);
        return { ...now, settings: { ...now.settings, [key]: value } };
      }),
  });
  const has = (...roles: Role[]): boolean => sources.some(({ role }) => roles.includes(role));
  const side = settings.side ?? 9;
  return (
    <section class="card stack" aria-label={say("ui_marking")}>
      <h2>{say("ui_marking")}</h2>
      <Select
        label={say("ui_how_marked")}
        value={settings.scoring ?? overview?.scoring ?? "pass"}
        options={scorings()}
        set={setter("scoring")}
      />
      <div class="fields">
        <Text
          label={say("ui_full_marks")}
          isNumber
          placeholder={overview && decimal(overview.fullMarks)}
          {...text("points")}
        />
        {!has("puzzle", "assignment") && (
          <Select label={say("ui_size_of_grids")} value={side} options={sizes(side)} set={setter("side")} />
        )}
      </div>
      {(pupils || has("roster", "assignment")) && (
        <Tick label={say("ui_zero_for_missing")} value={settings.zeroesMissing} set={setter("zeroesMissing")} />
      )}
      {has("roster") && (
        <Tick
          label={say("ui_fill_gradebook")}
          value={!settings.skipsGradebook}
          set={(fills) => setter("skipsGradebook")(!fills)}
        />
      )}
      {has("roster") && !settings.skipsGradebook && (
        <>
          <Text label={say("ui_gradebook_column")} placeholder={say("ui_column_is_found")} {...text("column")} />
          <Text label={say("ui_new_column")} {...text("newColumn")} />
          <Tick label={say("ui_replace_marks")} value={settings.overwrites} set={setter("overwrites")} />
        </>
      )}
    </section>
  );
}
