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
import { someNames } from "../../words";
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
      <DropAnywhere take={takeDropped} text="Drop answers, the puzzle or the class list" />
      {work.class.sources.length === 0 ? <Start /> : <Steps at={at} work={work} />}
    </>
  );
}

function Start(): JSX.Element {
  return (
    <>
      <h1>Mark a class</h1>
      <div class="empty">
        <Icon name="pile" />
        <h2>Drop whatever you have here</h2>
        <p class="quiet">All at once or one by one. It works out which is which.</p>
        <AddButtons isPrimary />
        <TrySample />
      </div>
      <dl class="jobs">
        <div>
          <dt>The answers</dt>
          <dd class="quiet">
            A scanned pile, photos, typed files, a form’s responses, or the zip from Canvas, Moodle, Blackboard,
            Brightspace, Classroom, Teams or Gradescope.
          </dd>
        </div>
        <div>
          <dt>The puzzle, if you have it</dt>
          <dd class="quiet">
            The assignment file that came with the worksheets, or the puzzle’s own file. You can also type or photograph
            it.
          </dd>
        </div>
        <div>
          <dt>The class list, if you like</dt>
          <dd class="quiet">
            Your gradebook’s export, or any spreadsheet with the names in it. It shows who is missing, and comes back
            filled in.
          </dd>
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
        <h1>{isSample(work.class) ? "A made-up class" : "Mark a class"}</h1>
        <nav class="switch" aria-label="Steps">
          {link("mark", "The class")}
          {link("settle", "Settle", waiting)}
          {link("back", "Hand it back")}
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
            {!marks && !error && <p class="empty quiet">Reading the answers…</p>}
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
      <p>
        {isStopped
          ? "Stopped. Your changes are kept. Remove any file that you did not mean to add, then carry on."
          : error.message}
      </p>
      <button type="button" class="primary" onClick={retry}>
        {isStopped ? "Carry on" : "Try again"}
      </button>
    </div>
  );
}

function Lost({ work }: { work: Work }): JSX.Element {
  const names = work.class.sources.filter(isLost).map((source) => source.name);
  const forget = (): unknown => change((now) => ({ ...now, sources: now.sources.filter((source) => !isLost(source)) }));
  return (
    <div class="note fault stack" role="alert">
      <p>This browser did not keep {someNames(names)}. Add the same files again: your marks and comments are kept.</p>
      <button type="button" onClick={forget}>
        Go on without them
      </button>
    </div>
  );
}
