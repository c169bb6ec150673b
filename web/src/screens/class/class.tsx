// One class: its register and homeworks, or its pupils.

import type { JSX } from "preact";
import type { Class } from "#core";
import { Text } from "../../parts/fields";
import { DropAnywhere, FileButton } from "../../parts/file-input";
import { HomeworkList } from "../../parts/homework-list";
import { go, hrefOf, TITLES } from "../../route";
import { addFiles } from "../../state/adding";
import { deleteClass } from "../../state/classes";
import type { Picked } from "../../state/files";
import { inTurn, queued } from "../../state/turns";
import { classesWith, current, edit, SAMPLE, update } from "../../state/work";
import { say } from "../../words";
import { PupilList } from "./pupils";
import { Register } from "./register";

const TABS = ["register", "pupils"] as const;

export function ClassScreen({ at, shown }: { at: (typeof TABS)[number]; shown: Class }): JSX.Element {
  const { id, name, homeworks } = shown;
  const take = (picked: Picked[]): unknown => addFiles(picked, { class: id });
  const setHomework = (): void => {
    update({ order: { ...current().order, class: id } });
    go({ at: "set" });
  };
  const actions = id !== SAMPLE && (
    <div class="row">
      <button type="button" class="primary" onClick={setHomework}>
        {say("ui_set_for_class")}
      </button>
      <FileButton what="files" take={take}>
        {say("ui_add_work")}
      </FileButton>
    </div>
  );
  return (
    <div class="stack">
      <DropAnywhere take={take} text={say("ui_drop_class_files")} />
      <div class="row ends heading">
        <h1>{name}</h1>
        <nav class="switch" aria-label={say("ui_the_class")}>
          {TABS.map((to) => (
            <a key={to} href={hrefOf({ at: to, id })} aria-current={to === at ? "page" : undefined}>
              {say(TITLES[to])}
            </a>
          ))}
        </nav>
      </div>
      {at === "pupils" ? (
        <PupilList shown={shown}>
          <Details shown={shown} />
        </PupilList>
      ) : (
        <>
          <Register shown={shown}>{actions}</Register>
          {homeworks.length > 0 && (
            <section class="card stack no-print" aria-label={say("ui_homeworks")}>
              <h2>{say("ui_homeworks")}</h2>
              <HomeworkList homeworks={homeworks} />
            </section>
          )}
        </>
      )}
    </div>
  );
}

function Details({ shown: { id, name } }: { shown: Class }): JSX.Element {
  const rename = (typed: string): Promise<void> =>
    queued(() => {
      const name = typed.trim();
      if (!name) throw new Error(say("ui_name_needed"));
      if (current().classes.some((it) => it.name === name && it.id !== id)) throw new Error(say("ui_class_name_taken"));
      edit({ classes: classesWith(id, () => ({ name })) });
    });
  const remove = (): void => {
    deleteClass(id);
    go({ at: "home" });
  };
  return (
    <section class="card stack" aria-label={say("ui_this_class")}>
      {id !== SAMPLE && <Text field={`name of ${id}`} label={say("ui_class_name")} value={name} set={rename} />}
      <button type="button" class="plain danger" onClick={() => inTurn(remove)}>
        {say("ui_delete_class")}
      </button>
    </section>
  );
}
