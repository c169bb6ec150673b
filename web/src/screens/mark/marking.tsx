// The three steps of marking a class.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ClassWork, ListView, Work } from "#core";
import { useCore } from "../../core/use-core";
import { DropAnywhere } from "../../parts/file-input";
import { Icon } from "../../parts/icon";
import { ListTaken } from "../../parts/list-taken";
import { go } from "../../route";
import { addFiles, change, isLost, isSample, keepUpgraded, reply } from "../../state/class";
import type { Picked } from "../../state/files";
import { Stopped } from "../../state/messages";
import { say, someNames } from "../../words";
import { TrySample } from "../home";
import { Settle } from "../settle/settle";
import { ClassList } from "./class-list";
import { HandBack } from "./hand-back";
import { QuestionCard } from "./question";
import { Settings } from "./settings";
import { AddButtons, Sources } from "./sources";

type Step = "mark" | "settle" | "back";

function takeDropped(picked: Picked[]): Promise<void> {
  go("mark");
  return addFiles(picked);
}

export function Marking({ at, work }: { at: Step; work: Work }): JSX.Element {
  return (
    <>
      <DropAnywhere take={takeDropped} text={say("ui_drop_class_files")} />
      {work.class.sources.length === 0 ? <Start /> : <Steps at={at} work={work} />}
    </>
  );
}

function Start(): JSX.Element {
  return (
    <>
      <h1>{say("ui_mark_class")}</h1>
      <div class="empty">
        <Icon name="pile" />
        <h2>{say("ui_drop_anything")}</h2>
        <p class="quiet">{say("ui_drop_in_any_order")}</p>
        <AddButtons isPrimary />
        <TrySample />
      </div>
      <dl class="jobs">
        <div>
          <dt>{say("ui_need_answers")}</dt>
          <dd class="quiet">{say("ui_about_answers")}</dd>
        </div>
        <div>
          <dt>{say("ui_need_puzzle")}</dt>
          <dd class="quiet">{say("ui_about_puzzle")}</dd>
        </div>
        <div>
          <dt>{say("ui_need_list")}</dt>
          <dd class="quiet">{say("ui_about_list")}</dd>
        </div>
      </dl>
    </>
  );
}

function Steps({ at, work }: { at: Step; work: Work }): JSX.Element {
  const { value: marks, error, isCurrent, retry } = useCore("marks", work.class);
  const overview = marks?.kind === "marked" ? marks : undefined;
  const upgraded = isCurrent ? overview?.upgraded : undefined;
  useEffect(() => {
    if (upgraded) keepUpgraded(work.class, upgraded);
  }, [upgraded]);
  const waiting = overview?.students.filter((student) => student.needsALook).length ?? 0;
  const shown = overview ? at : "mark";
  const link = (to: Step, label: string, count = 0): JSX.Element => (
    <a href={overview || to === "mark" ? `#${to}` : undefined} aria-current={to === shown ? "step" : undefined}>
      {label} {count > 0 && <span class="badge">{count}</span>}
    </a>
  );
  return (
    <div aria-busy={!isCurrent}>
      <div class="row ends heading">
        <h1>{isSample(work.class) ? say("ui_sample_class") : say("ui_mark_class")}</h1>
        <nav class="switch" aria-label={say("ui_steps")}>
          {link("mark", say("ui_the_class"))}
          {link("settle", say("ui_settle"), waiting)}
          {link("back", say("ui_hand_back"))}
        </nav>
      </div>
      {overview && shown === "settle" && <Settle work={work.class} overview={overview} isCurrent={isCurrent} />}
      {overview && shown === "back" && <HandBack work={work.class} overview={overview} />}
      {shown === "mark" && (
        <div class="beside">
          <div class="stack">
            {work.class.sources.some(isLost) ? (
              <Lost work={work} />
            ) : (
              marks?.kind === "asking" && (
                <QuestionCard question={marks} work={work.class} isCurrent={isCurrent} isMain />
              )
            )}
            {error && <Interrupted error={error} retry={retry} />}
            {!marks && !error && <p class="empty quiet">{say("ui_reading_answers")}</p>}
            {overview?.doubts.map((doubt) => (
              <QuestionCard key={doubt.text} question={doubt} work={work.class} isCurrent={isCurrent} />
            ))}
            {overview && <ClassList overview={overview} />}
          </div>
          <div class="stack no-print">
            <Sources work={work} found={overview?.found} />
            {overview?.lists.map((list, index) => (
              <List key={index} list={list} work={work.class} />
            ))}
            <Settings work={work.class} overview={overview} />
          </div>
        </div>
      )}
    </div>
  );
}

function List({ list, work }: { list: ListView; work: ClassWork }): JSX.Element {
  if (list.isAForm) {
    const choose = ([title]: string[]): unknown =>
      change((now) => ({ ...now, settings: { ...now.settings, idField: title ?? null } }));
    return <ListTaken list={list} isChosen={work.settings.idField !== null} choose={choose} />;
  }
  const isChosen = work.sources.some(({ role, nameColumns }) => role === "roster" && Boolean(nameColumns?.length));
  return (
    <ListTaken list={list} isChosen={isChosen} choose={(columns) => reply(work, { kind: "nameColumns", columns })} />
  );
}

function Interrupted({ error, retry }: { error: Error; retry: () => void }): JSX.Element {
  const isStopped = error instanceof Stopped;
  return (
    <div class={isStopped ? "note stack" : "note fault stack"} role="alert">
      <p>{isStopped ? say("ui_stopped_reading") : error.message}</p>
      <button type="button" class="primary" onClick={retry}>
        {isStopped ? say("ui_carry_on") : say("ui_try_again")}
      </button>
    </div>
  );
}

function Lost({ work }: { work: Work }): JSX.Element {
  const names = work.class.sources.filter(isLost).map((source) => source.name);
  const forget = (): unknown => change((now) => ({ ...now, sources: now.sources.filter((source) => !isLost(source)) }));
  return (
    <div class="note fault stack" role="alert">
      <p>{say("ui_files_lost", { names: someNames(names) })}</p>
      <button type="button" onClick={forget}>
        {say("ui_go_on_without_files")}
      </button>
    </div>
  );
}
