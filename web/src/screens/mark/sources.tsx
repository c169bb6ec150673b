// What was added, and what each thing was taken for.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Role, Source, Work } from "#core";
import { call } from "../../core/client";
import { Dialog } from "../../parts/dialog";
import { FileButton } from "../../parts/file-input";
import { Icon } from "../../parts/icon";
import { blankSlate, PuzzleEditor } from "../../parts/slate";
import { addFiles, addPuzzle, change, history, isSample, markAgainst, startAfresh, undo } from "../../state/class";
import { say } from "../../words";

const fileRoles = (): [Role, string][] => [
  ["answer", say("ui_role_answers")],
  ["responses", say("ui_role_responses")],
  ["puzzle", say("ui_the_puzzle")],
  ["assignment", say("ui_role_assignment")],
  ["roster", say("ui_class_list")],
  ["unused", say("ui_role_unused")],
];
const bundleRoles = (): [Role, string][] => [
  ["download", say("ui_role_download")],
  ["answer", say("ui_role_one_answer")],
  ["unused", say("ui_role_unused")],
];
/** With more, students' own files are folded away. */
const MOST_LISTED = 4;

export function AddButtons({ isPrimary }: { isPrimary?: boolean }): JSX.Element {
  return (
    <div class="row">
      <FileButton what="files" class={isPrimary ? "primary" : ""} take={addFiles}>
        {say("ui_choose_files")}
      </FileButton>
      <FileButton what="folder" take={addFiles}>
        {say("ui_choose_folder")}
      </FileButton>
    </div>
  );
}

export function Sources({ work, found }: { work: Work; found?: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { sources } = work.class;
  const loose = sources.filter((source) => source.role === "answer");
  const folds = loose.length > MOST_LISTED;
  const list = (some: Source[]): JSX.Element => (
    <ul class="sources">
      {some.map((source) => (
        <SourceRow key={source.files[0]?.id} source={source} />
      ))}
    </ul>
  );
  return (
    <section class="card stack" aria-label={say("ui_your_files")}>
      <div>
        <h2>{say("ui_your_files")}</h2>
        {found && <p class="quiet">{say("ui_files_read_as", { found })}</p>}
      </div>
      {list(sources.filter((source) => !folds || source.role !== "answer"))}
      {folds && (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{say("ui_files_of_work", { count: loose.length })}</summary>
          {isOpen && list(loose)}
        </details>
      )}
      {!sources.some(({ role }) => role === "puzzle" || role === "assignment") && <NoPuzzle work={work} />}
      <p class="quiet">{isSample(work.class) ? say("ui_leave_sample") : say("ui_drop_late_work")}</p>
      <AddButtons />
      <div class="row">
        <button type="button" class="plain" onClick={startAfresh}>
          {say("ui_new_class")}
        </button>
        <button type="button" class="plain" disabled={history.value.length === 0} onClick={undo}>
          {say("ui_undo")}
        </button>
      </div>
    </section>
  );
}

function SourceRow({ source }: { source: Source }): JSX.Element {
  const put = (...others: Source[]): unknown =>
    change((now) => ({
      ...now,
      sources: now.sources.flatMap((it) => (it.files[0]?.id === source.files[0]?.id ? others : [it])),
    }));
  return (
    <li>
      <label class="field grow">
        <span class="one-line" title={source.name}>
          {source.name}
        </span>
        <select
          value={source.role}
          onChange={(event) => put({ ...source, role: event.currentTarget.value as Role, isUnclear: false })}
        >
          {(source.kind === "file" ? fileRoles() : bundleRoles()).map(([role, words]) => (
            <option key={role} value={role}>
              {words}
            </option>
          ))}
        </select>
      </label>
      <button
        type="button"
        class="plain"
        aria-label={say("ui_remove_file", { name: source.name })}
        onClick={() => put()}
      >
        <Icon name="cross" />
      </button>
    </li>
  );
}

function NoPuzzle({ work }: { work: Work }): JSX.Element {
  const [isTyping, setTyping] = useState(false);
  return (
    <>
      {work.homework.slice(0, 3).map((homework) => (
        <button key={homework.assignment} type="button" onClick={() => markAgainst(homework)}>
          {say("ui_use_homework", { title: homework.title })}
        </button>
      ))}
      <button type="button" onClick={() => setTyping(true)}>
        {say("ui_type_puzzle")}
      </button>
      {isTyping && <PuzzleDialog side={work.class.settings.side ?? 9} close={() => setTyping(false)} />}
    </>
  );
}

function PuzzleDialog({ side, close }: { side: number; close: () => void }): JSX.Element {
  const [slate, setSlate] = useState(blankSlate(side));
  const [problem, setProblem] = useState("");
  const take = (): unknown =>
    call("puzzleText", slate).then(
      (text) => addPuzzle(text).then(close),
      (error: Error) => setProblem(error.message),
    );
  return (
    <Dialog title={say("ui_puzzle_you_set")} close={close}>
      <PuzzleEditor slate={slate} set={setSlate} />
      <div role="alert">{problem && <p class="note fault">{problem}</p>}</div>
      <div class="row">
        <button type="button" class="primary" onClick={take}>
          {say("ui_use_puzzle")}
        </button>
        <button type="button" onClick={close}>
          {say("ui_cancel")}
        </button>
      </div>
    </Dialog>
  );
}
