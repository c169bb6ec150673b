// The teacher's classes and what is waiting, or else what the app is for.

import type { JSX } from "preact";
import type { Class, Deleted, Work } from "#core";
import { DropAnywhere } from "../parts/file-input";
import { HomeworkList, waitingFor } from "../parts/homework-list";
import { Icon, type IconName } from "../parts/icon";
import { CopyDue } from "../parts/status";
import { go, hrefOf, type Route, TITLES } from "../route";
import { addFiles, openSample } from "../state/adding";
import { addClass, DAYS_DELETED_IS_KEPT, emptyDeleted, pupilsOf, restore } from "../state/classes";
import { ask } from "../state/messages";
import { inTurn } from "../state/turns";
import { fullTitle, shownDate } from "../state/work";
import { language, say } from "../words";

/** A class's card shows so many of its newest homeworks, and any older one that is waiting. */
const NEWEST_SHOWN = 3;

const jobs = (): [Route["at"], IconName, string][] => [
  ["set", "sheet", say("ui_about_setting")],
  ["mark", "pile", say("ui_about_marking")],
  ["check", "grid", say("ui_about_checking")],
];

export function TrySample({ isPrimary }: { isPrimary?: boolean }): JSX.Element {
  return (
    <button type="button" class={isPrimary ? "primary" : "plain"} onClick={openSample}>
      {say("ui_try_sample")}
    </button>
  );
}

function NewClass(): JSX.Element {
  return (
    <button type="button" onClick={({ detail }) => detail < 2 && inTurn(() => go({ at: "pupils", id: addClass() }))}>
      {say("ui_add_class")}
    </button>
  );
}

export function Home({ work: { classes, deleted } }: { work: Work }): JSX.Element {
  return (
    <div class="stack">
      <DropAnywhere take={(picked) => addFiles(picked)} text={say("ui_drop_answers")} />
      {classes.length > 0 ? <Classes classes={classes} /> : <Welcome />}
      {deleted.length > 0 && <RecentlyDeleted deleted={deleted} />}
    </div>
  );
}

function Welcome(): JSX.Element {
  return (
    <div>
      <div class="hero">
        <h1>{say("ui_headline")}</h1>
        <p>{say("ui_about_app")}</p>
        <div class="row">
          <TrySample isPrimary />
          <NewClass />
        </div>
      </div>
      <div class="jobs">
        {jobs().map(([to, icon, text]) => (
          <a key={to} class="card" href={`#${to}`}>
            <Icon name={icon} />
            <h2>{say(TITLES[to])}</h2>
            <p class="quiet">{text}</p>
          </a>
        ))}
      </div>
    </div>
  );
}

function Classes({ classes }: { classes: Class[] }): JSX.Element {
  const byName = new Intl.Collator(language.value, { numeric: true }).compare;
  const card = (it: Class): JSX.Element => {
    const [count, older] = [pupilsOf(it)?.all.length ?? 0, it.homeworks.length - NEWEST_SHOWN];
    return (
      <section key={it.id} class="card stack" aria-label={it.name}>
        <div>
          <h2>
            <a href={hrefOf({ at: "register", id: it.id })}>{it.name}</a>
          </h2>
          <p class="quiet">
            {count > 0 && `${say("students", { count })} · `}
            {say("ui_count_homeworks", { count: it.homeworks.length })}
          </p>
        </div>
        <HomeworkList homeworks={it.homeworks.filter((homework, at) => at >= older || waitingFor(homework))} />
      </section>
    );
  };
  return (
    <>
      <div class="row ends heading">
        <h1>{say("ui_your_classes")}</h1>
        <NewClass />
      </div>
      <CopyDue />
      <div class="classes">{classes.toSorted((a, b) => byName(a.name, b.name)).map(card)}</div>
      <p class="quiet">{say("ui_drop_on_home")}</p>
    </>
  );
}

function RecentlyDeleted({ deleted }: { deleted: Deleted[] }): JSX.Element {
  const empty = async (): Promise<void> => {
    await ask(say("ui_delete_for_good_question"), say("ui_delete_for_good_explained"), say("ui_delete_for_good"));
    emptyDeleted();
  };
  const row = (entry: Deleted, at: number): JSX.Element => {
    const [homework] = entry.class.homeworks;
    const name = entry.isWhole || !homework ? entry.class.name : fullTitle(entry.class, homework);
    return (
      <li key={at}>
        <span class="grow">
          {name} <span class="quiet">{shownDate(entry.date)}</span>
        </span>
        <button type="button" aria-label={say("ui_restore_it", { name })} onClick={() => inTurn(() => restore(entry))}>
          {say("ui_restore")}
        </button>
      </li>
    );
  };
  return (
    <details>
      <summary>{say("ui_recently_deleted")}</summary>
      <div class="stack">
        <p class="quiet">{say("ui_deleted_is_kept", { count: DAYS_DELETED_IS_KEPT })}</p>
        <ul class="homeworks">{deleted.map(row)}</ul>
        <button type="button" class="plain danger" onClick={() => inTurn(empty)}>
          {say("ui_delete_for_good")}
        </button>
      </div>
    </details>
  );
}
