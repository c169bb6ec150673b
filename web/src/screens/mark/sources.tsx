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
import { counted } from "../../words";

const FILE_ROLES: [Role, string][] = [
  ["answer", "Students’ work"],
  ["responses", "A form’s responses"],
  ["puzzle", "The puzzle"],
  ["assignment", "The assignment"],
  ["roster", "The class list"],
  ["font", "A font for printed names"],
  ["unused", "Not used"],
];
const BUNDLE_ROLES: [Role, string][] = [
  ["download", "The class’s answers"],
  ["answer", "One student’s work"],
  ["unused", "Not used"],
];
/** With more, students' own files are folded away. */
const MOST_LISTED = 4;

export function AddButtons({ isPrimary }: { isPrimary?: boolean }): JSX.Element {
  return (
    <div class="row">
      <FileButton what="files" class={isPrimary ? "primary" : ""} take={addFiles}>
        Choose files
      </FileButton>
      <FileButton what="folder" take={addFiles}>
        Choose a folder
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
    <section class="card stack" aria-label="Your files">
      <div>
        <h2>Your files</h2>
        {found && <p class="quiet">Read as {found}.</p>}
      </div>
      {list(sources.filter((source) => !folds || source.role !== "answer"))}
      {folds && (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{counted(loose.length, "file")} of students’ work</summary>
          {isOpen && list(loose)}
        </details>
      )}
      {!sources.some(({ role }) => role === "puzzle" || role === "assignment") && <NoPuzzle work={work} />}
      <p class="quiet">
        {isSample(work.class)
          ? "Add your own files to leave this sample."
          : "Drop late work here at any time. Your changes are kept."}
      </p>
      <AddButtons />
      <div class="row">
        <button type="button" class="plain" onClick={startAfresh}>
          Start a new class
        </button>
        <button type="button" class="plain" disabled={history.value.length === 0} onClick={undo}>
          Undo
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
          {(source.kind === "file" ? FILE_ROLES : BUNDLE_ROLES).map(([role, words]) => (
            <option key={role} value={role}>
              {words}
            </option>
          ))}
        </select>
      </label>
      <button type="button" class="plain" aria-label={`Remove ${source.name}`} onClick={() => put()}>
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
          Use your homework “{homework.title}”
        </button>
      ))}
      <button type="button" onClick={() => setTyping(true)}>
        Type or photograph the puzzle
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
    <Dialog title="The puzzle that you set" close={close}>
      <PuzzleEditor slate={slate} set={setSlate} />
      <div role="alert">{problem && <p class="note fault">{problem}</p>}</div>
      <div class="row">
        <button type="button" class="primary" onClick={take}>
          Use this puzzle
        </button>
        <button type="button" onClick={close}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
