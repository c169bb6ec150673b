import type { JSX } from "preact";
import type { Settings as Choices, ClassWork, Overview, Role } from "#core";
import { Select, scorings, sizes, Text, Tick } from "../../parts/fields";
import { change } from "../../state/class";
import { decimal, say } from "../../words";

const setter =
  <K extends keyof Choices>(key: K) =>
  (value: Choices[K]): Promise<boolean> =>
    change((now) => ({ ...now, settings: { ...now.settings, [key]: value } }));

export function Settings({
  work: { settings, sources },
  overview,
}: {
  work: ClassWork;
  overview?: Overview;
}): JSX.Element {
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
          value={settings.points}
          set={setter("points")}
        />
        {!has("puzzle", "assignment") && (
          <Select label={say("ui_size_of_grids")} value={side} options={sizes(side)} set={setter("side")} />
        )}
      </div>
      {has("roster", "assignment") && (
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
          <Text
            label={say("ui_gradebook_column")}
            placeholder={say("ui_column_is_found")}
            value={settings.column}
            set={setter("column")}
          />
          <Text label={say("ui_new_column")} value={settings.newColumn ?? ""} set={setter("newColumn")} />
          <Tick label={say("ui_replace_marks")} value={settings.overwrites} set={setter("overwrites")} />
        </>
      )}
    </section>
  );
}
