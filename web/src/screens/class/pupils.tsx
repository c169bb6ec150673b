// A class's pupils and their levels.

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Class, Level, ListInput, Pupil, Pupils } from "#core";
import { call } from "../../core/client";
import { useCore } from "../../core/use-core";
import { levels, type Options, Select, Text } from "../../parts/fields";
import { Icon } from "../../parts/icon";
import { LevelColumn, ListFields } from "../../parts/list-fields";
import { ListTaken } from "../../parts/list-taken";
import { blankList } from "../../state/adding";
import { findClass, pupilsOf, setPupils } from "../../state/classes";
import { useDraft } from "../../state/drafts";
import { listField } from "../../state/files";
import { whenStored } from "../../state/keeping";
import { tell } from "../../state/messages";
import { inTurn, queued } from "../../state/turns";
import { SAMPLE } from "../../state/work";
import { language, say } from "../../words";

const NOBODY: Pupils = { all: [], system: null };

const nameOf = ({ nameParts, id }: Pupil): string => nameParts.join(" ").trim() || id;

function pupilsNow(classId: string): Pupils {
  const now = findClass(classId);
  return (now && pupilsOf(now)) ?? NOBODY;
}

function changePupil(classId: string, key: string, change: (now: Pupil) => Pupil[]): void {
  const now = pupilsNow(classId);
  setPupils(classId, { ...now, all: now.all.flatMap((it) => (it.key === key ? change(it) : [it])) });
}

export function PupilList({ shown, children }: { shown: Class; children: ComponentChildren }): JSX.Element {
  const { all } = pupilsOf(shown) ?? NOBODY;
  const byName = new Intl.Collator(language.value, { numeric: true }).compare;
  return (
    <div class="beside">
      <div class="stack">
        {all.length > 0 ? (
          <>
            <p class="quiet">{say("ui_pupils_explained")}</p>
            <ul class="pupils">
              {all
                .toSorted((a, b) => byName(nameOf(a), nameOf(b)))
                .map((pupil) => (
                  <PupilRow key={pupil.key} classId={shown.id} pupil={pupil} />
                ))}
            </ul>
          </>
        ) : (
          shown.id !== SAMPLE && <AddPupils classId={shown.id} />
        )}
      </div>
      <div class="stack no-print">
        {children}
        {all.length > 0 && shown.id !== SAMPLE && <AddPupils classId={shown.id} />}
      </div>
    </div>
  );
}

function PupilRow({ classId, pupil }: { classId: string; pupil: Pupil }): JSX.Element {
  const [name, key] = [nameOf(pupil), pupil.key];
  const rename = (typed: string): Promise<void> =>
    queued(() => {
      const nameParts = [typed.trim()];
      if (!nameParts[0]) throw new Error(say("ui_name_needed"));
      const isNamesake = (it: Pupil): boolean => it.key !== key && it.id === pupil.id && nameOf(it) === nameParts[0];
      if (pupilsNow(classId).all.some(isNamesake)) throw new Error(say("ui_pupil_name_taken"));
      changePupil(classId, key, (now) => [{ ...now, nameParts, formerNames: [...now.formerNames, nameOf(now)] }]);
    });
  const setLevel = (level: Level | null): unknown =>
    inTurn(() => changePupil(classId, key, (now) => [{ ...now, level }]));
  const remove = (): void => {
    changePupil(classId, key, () => []);
    const others = (): Pupil[] => pupilsNow(classId).all.filter((it) => it.key !== key);
    const putBack = (): void => setPupils(classId, { ...pupilsNow(classId), all: [...others(), pupil] });
    tell(say("ui_removed", { name }), () => inTurn(putBack));
  };
  const options: Options<Level | null> = [[null, say("ui_usual_level")], ...levels()];
  return (
    <li>
      <Text field={`name of ${classId} ${key}`} label={say("ui_name_of", { name })} value={name} set={rename} />
      <Select label={say("ui_level_of", { name })} value={pupil.level} options={options} set={setLevel} />
      <button type="button" class="plain" aria-label={say("ui_remove_file", { name })} onClick={() => inTurn(remove)}>
        <Icon name="cross" />
      </button>
      {pupil.id && <small class="quiet">{pupil.id}</small>}
    </li>
  );
}

function AddPupils({ classId }: { classId: string }): JSX.Element {
  const [draft, setDraft] = useDraft<ListInput>(listField(classId));
  const input = useMemo(() => draft ?? blankList(), [draft]);
  const change = (changes: Partial<ListInput>): void => setDraft((now) => ({ ...blankList(), ...now, ...changes }));
  const { value: list, error } = useCore("classList", input);
  const take = async (): Promise<void> => {
    const before = findClass(classId)?.pupils ?? null;
    const [known, all] = [pupilsNow(classId).all.length, await call("withList", pupilsNow(classId), input)];
    setPupils(classId, all);
    await whenStored();
    setDraft(() => undefined);
    tell(say("ui_pupils_joined", { count: all.all.length - known }), () => inTurn(() => setPupils(classId, before)));
  };
  return (
    <section class="card stack" aria-label={say("ui_add_students")}>
      <h2>{say("ui_add_students")}</h2>
      <ListFields input={input} change={change} />
      {error?.message && <p class="note fault">{error.message}</p>}
      {list && (
        <ListTaken
          list={list}
          isChosen={Boolean(input.nameColumns?.length)}
          choose={(nameColumns) => change({ nameColumns })}
        />
      )}
      {list && <LevelColumn list={list} change={change} />}
      <button type="button" class="primary" disabled={!list?.students.length} onClick={() => inTurn(take)}>
        {say("ui_add_these_students")}
      </button>
    </section>
  );
}
