import type { JSX } from "preact";
import type { Settings as Choices, ClassWork, Overview, Role } from "#core";
import { SCORINGS, Select, sizes, Text, Tick } from "../../parts/fields";
import { change } from "../../state/class";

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
    <section class="card stack" aria-label="Marking">
      <h2>Marking</h2>
      <Select
        label="How answers are marked"
        value={settings.scoring ?? overview?.scoring ?? "pass"}
        options={SCORINGS}
        set={setter("scoring")}
      />
      <div class="fields">
        <Text
          label="Full marks"
          isNumber
          placeholder={overview?.fullMarks}
          value={settings.points}
          set={setter("points")}
        />
        {!has("puzzle", "assignment") && (
          <Select label="Size of the grids" value={side} options={sizes(side)} set={setter("side")} />
        )}
      </div>
      {has("roster", "assignment") && (
        <Tick label="Give 0 to those who sent nothing" value={settings.zeroesMissing} set={setter("zeroesMissing")} />
      )}
      {has("roster") && (
        <Tick
          label="Fill in the gradebook"
          value={!settings.skipsGradebook}
          set={(fills) => setter("skipsGradebook")(!fills)}
        />
      )}
      {has("roster") && !settings.skipsGradebook && (
        <>
          <Text
            label="Its column for these marks"
            placeholder="Found by itself"
            value={settings.column}
            set={setter("column")}
          />
          <Text label="Or a new column, called" value={settings.newColumn ?? ""} set={setter("newColumn")} />
          <Tick label="Replace marks that are there already" value={settings.overwrites} set={setter("overwrites")} />
        </>
      )}
    </section>
  );
}
