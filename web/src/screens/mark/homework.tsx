// One homework, from handing it out to handing it back.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Class, Homework, ListView, Marking } from "#core";
import { useCore } from "../../core/use-core";
import { DropAnywhere } from "../../parts/file-input";
import { Grid } from "../../parts/grid";
import { ListTaken } from "../../parts/list-taken";
import { hrefOf } from "../../route";
import { addFiles, blankList } from "../../state/adding";
import { blankMarking } from "../../state/classes";
import { assignmentOf, Changes, forgetOpenCase, isLost, OfHomework, useChanges } from "../../state/marking";
import { Stopped } from "../../state/messages";
import { summarise } from "../../state/summaries";
import { SAMPLE, titleOf } from "../../state/work";
import { say, someNames } from "../../words";
import { Settle } from "../settle/settle";
import { ClassList } from "./class-list";
import { HandBack } from "./hand-back";
import { HandOut } from "./hand-out";
import { QuestionCard } from "./question";
import { Details, Settings } from "./settings";
import { Sources } from "./sources";

type Step = "out" | "mark" | "settle" | "back";

export function HomeworkScreen({ at, owner, homework }: { at: Step; owner: Class; homework: Homework }): JSX.Element {
  const { id, marking: work } = homework;
  const { value: marks, error, isCurrent, retry } = useCore("marks", work);
  useEffect(() => void (isCurrent && marks && summarise(homework).catch(() => {})), [isCurrent, marks]);
  const [overview, assignment] = [marks?.kind === "marked" ? marks : undefined, assignmentOf(work)];
  const waiting = overview?.students.filter((student) => student.needsALook).length ?? 0;
  const isOpen = (step: Step): boolean => step === "mark" || (step === "out" ? assignment : overview) !== undefined;
  // Until the marks have come, a step that needs them waits in its own place.
  const shown = isOpen(at) || (!marks && !error && at !== "out") ? at : "mark";
  const link = (to: Step, label: string, count = 0): JSX.Element => (
    <a
      href={isOpen(to) ? hrefOf({ at: to, id }) : undefined}
      aria-current={to === shown ? "step" : undefined}
      onClick={to === "settle" && shown !== to ? forgetOpenCase : undefined}
    >
      {label} {count > 0 && <span class="badge">{count}</span>}
    </a>
  );
  const titles = [owner.name, titleOf(owner, homework)];
  const reading = !marks && !error && <p class="empty quiet">{say("ui_reading_answers")}</p>;
  return (
    <OfHomework value={useMemo(() => new Changes(id), [id])}>
      <DropAnywhere take={(picked) => addFiles(picked, { homework: id })} text={say("ui_drop_class_files")} />
      <div aria-busy={!isCurrent}>
        <div class="row ends heading">
          <h1>
            <a href={hrefOf({ at: "register", id: owner.id })}>{owner.name}</a> <span class="quiet">›</span> {titles[1]}
          </h1>
          <nav class="switch" aria-label={say("ui_steps")}>
            {assignment && link("out", say("ui_hand_out"))}
            {link("mark", say("ui_the_class"))}
            {link("settle", say("ui_settle"), waiting)}
            {link("back", say("ui_hand_back"))}
          </nav>
        </div>
        {assignment && shown === "out" && <HandOut {...{ assignment, titles, homework }} />}
        {(shown === "settle" || shown === "back") && reading}
        {overview && shown === "settle" && <Settle {...{ work, overview, isCurrent }} />}
        {overview && shown === "back" && <HandBack {...{ work, overview, titles }} />}
        {shown === "mark" && (
          <div class="beside">
            <div class="stack">
              {work.sources.some(isLost) ? (
                <Lost work={work} />
              ) : (
                marks?.kind === "asking" && <QuestionCard question={marks} work={work} isCurrent={isCurrent} isMain />
              )}
              {error && <Interrupted error={error} retry={retry} />}
              {reading}
              {overview?.doubts.map((doubt) => (
                <QuestionCard key={doubt.text} question={doubt} work={work} isCurrent={isCurrent} />
              ))}
              {overview?.takesClassList && <NewerList owner={owner} work={work} />}
              {overview && <ClassList overview={overview} />}
            </div>
            <div class="stack no-print">
              <Sources work={work} found={overview?.found} isSample={owner.id === SAMPLE} />
              {work.sources.some(({ role }) => role === "puzzle") && <Puzzles work={work} />}
              {marks?.kind === "asking" && <UnusedList work={work} />}
              {overview?.lists.map((list, index) => (
                <List key={index} list={list} work={work} />
              ))}
              <Settings work={work} overview={overview} />
              <Details homework={homework} classId={owner.id} />
            </div>
          </div>
        )}
      </div>
    </OfHomework>
  );
}

/** A homework keeps the pupils that its class had, until the teacher says otherwise. */
function NewerList({ owner, work }: { owner: Class; work: Marking }): JSX.Element | null {
  const [{ change }, { pupils }] = [useChanges(), blankMarking(owner)];
  const namesIn = (list: Marking["pupils"]): string =>
    JSON.stringify(list?.all.map((it) => [it.nameParts, it.id]).sort() ?? []);
  if (namesIn(pupils) === namesIn(work.pupils)) return null;
  return (
    <div class="row no-print">
      <p class="grow quiet">{say("ui_list_has_changed")}</p>
      <button type="button" class="plain" onClick={() => change((now) => ({ ...now, pupils }))}>
        {say("ui_use_newer_list")}
      </button>
    </div>
  );
}

/** As they were understood, so that a wrong one is seen before it counts. */
function Puzzles({ work }: { work: Marking }): JSX.Element {
  const { value: puzzles = [] } = useCore("puzzles", work);
  return (
    <>
      {puzzles.map(([name, sketch], at) => (
        <section
          key={at}
          class="card stack set-puzzle"
          aria-label={say("labelled", { label: say("ui_the_puzzle"), text: name })}
        >
          <h2 class="one-line">
            {say("ui_the_puzzle")} <span class="quiet">{name}</span>
          </h2>
          <Grid sketch={sketch} />
        </section>
      ))}
    </>
  );
}

/** What is taken from the class list, before there is any work to match to it. */
function UnusedList({ work }: { work: Marking }): JSX.Element | null {
  const source = work.sources.find(({ role }) => role === "roster");
  const input = useMemo(() => {
    const roster = source?.files[0] ? { ...source.files[0], path: source.name } : null;
    return { ...blankList(), roster, nameColumns: source?.nameColumns, levelColumn: "none" as const };
  }, [source]);
  const { value: list } = useCore("classList", input);
  return list && list.students.length > 0 ? <List list={list} work={work} /> : null;
}

function List({ list, work }: { list: ListView; work: Marking }): JSX.Element {
  const { change, reply } = useChanges();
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

function Lost({ work }: { work: Marking }): JSX.Element {
  const { change } = useChanges();
  const names = work.sources.filter(isLost).map((source) => source.name);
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
