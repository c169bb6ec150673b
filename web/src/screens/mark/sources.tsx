// What was added, and what each thing was taken for.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GridInput, Marking, Role, Source } from "#core";
import { call } from "../../core/client";
import { Dialog } from "../../parts/dialog";
import { FileButton } from "../../parts/file-input";
import { blankGrid, PuzzleEditor } from "../../parts/grid-editor";
import { Icon } from "../../parts/icon";
import { addFiles, typedSource } from "../../state/adding";
import { resumed, useDraft } from "../../state/drafts";
import type { Picked } from "../../state/files";
import { useChanges } from "../../state/marking";
import { tell } from "../../state/messages";
import { say } from "../../words";

const fileRoles = (): [Role, string][] => [
  ["answer", say("ui_role_answers")],
  ["responses", say("ui_role_responses")],
  ["puzzle", say("ui_the_puzzle")],
  ["assignment", say("ui_role_assignment")],
  ["roster", say("ui_class_list")],
  ["unused", say("ui_role_unused")],
];
const bundleRoles = ({ code }: Source): [Role, string][] => [
  ["download", say("ui_role_download")],
  ["answer", say("ui_role_one_answer")],
  ...(code ? [["assignment", say("ui_role_assignment")] as [Role, string]] : []),
  ["unused", say("ui_role_unused")],
];
/** With more, students' own files are folded away. */
const MOST_LISTED = 4;

export function AddButtons({ isPrimary }: { isPrimary?: boolean }): JSX.Element {
  const { homework } = useChanges();
  const take = (picked: Picked[]): unknown => addFiles(picked, homework ? { homework } : {});
  return (
    <div class="row">
      <FileButton what="files" class={isPrimary ? "primary" : ""} take={take}>
        {say("ui_choose_files")}
      </FileButton>
      <FileButton what="folder" take={take}>
        {say("ui_choose_folder")}
      </FileButton>
    </div>
  );
}

export function Sources({ work, found, isSample }: { work: Marking; found?: string; isSample: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [{ sources }, { last, undo }] = [work, useChanges()];
  const loose = sources.filter((source) => source.role === "answer");
  const folds = loose.length > MOST_LISTED;
  const list = (some: Source[]): JSX.Element => (
    <ul class="sources">
      {some.map((source) => (
        <SourceRow key={source.files[0]?.id} source={source} work={work} />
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
      <p class="quiet">{isSample ? say("ui_leave_sample") : say("ui_drop_late_work")}</p>
      <AddButtons />
      <button type="button" class="plain" disabled={!last} onClick={undo}>
        {say("ui_undo")}
      </button>
    </section>
  );
}

function SourceRow({ source, work }: { source: Source; work: Marking }): JSX.Element {
  const changes = useChanges();
  const setRole = (role: Role): unknown =>
    changes.reply(work, { kind: "role", source: work.sources.indexOf(source), role });
  const remove = async (): Promise<void> => {
    const isOther = ({ files }: Source): boolean => files[0]?.id !== source.files[0]?.id;
    const putBack = (now: Marking): Marking =>
      now.sources.every(isOther)
        ? { ...now, sources: now.sources.toSpliced(work.sources.indexOf(source), 0, source) }
        : now;
    if (await changes.change((now) => ({ ...now, sources: now.sources.filter(isOther) })))
      tell(say(source.passedOn?.length ? "ui_removed_but_pages" : "ui_removed", { name: source.name }), () =>
        changes.change(putBack),
      );
  };
  return (
    <li>
      <label class="field grow">
        <span class="one-line" title={source.name}>
          {source.name} {source.onlyPagesOf && <span class="quiet">{say("ui_from_other_homework")}</span>}
        </span>
        <select value={source.role} onChange={(event) => setRole(event.currentTarget.value as Role)}>
          {(source.kind === "file" ? fileRoles() : bundleRoles(source)).map(([role, words]) => (
            <option key={role} value={role}>
              {words}
            </option>
          ))}
        </select>
      </label>
      <button type="button" class="plain" aria-label={say("ui_remove_file", { name: source.name })} onClick={remove}>
        <Icon name="cross" />
      </button>
    </li>
  );
}

const puzzleField = (homework: string): string => `puzzle of ${homework}`;

function NoPuzzle({ work }: { work: Marking }): JSX.Element {
  const [isTyping, setTyping] = useState(resumed.field === puzzleField(useChanges().homework));
  return (
    <>
      <button type="button" onClick={() => setTyping(true)}>
        {say("ui_type_puzzle")}
      </button>
      {isTyping && <PuzzleDialog side={work.settings.side ?? 9} close={() => setTyping(false)} />}
    </>
  );
}

function PuzzleDialog({ side, close }: { side: number; close: () => void }): JSX.Element {
  const { homework, changeOrFail } = useChanges();
  const [draft, setDraft] = useDraft<GridInput>(puzzleField(homework));
  const input = useMemo(() => draft ?? blankGrid(side), [draft, side]);
  const [refused, setRefused] = useState<{ input: GridInput; text: string }>();
  const problem = refused?.input === input && refused.text;
  const add = async (now: Marking): Promise<Marking> => {
    if (now.sources.some(({ role }) => role === "puzzle")) return now;
    const puzzle = await typedSource(`${say("ui_file_puzzle")}.txt`, await call("puzzleText", input), "puzzle");
    return { ...now, sources: [...now.sources, puzzle] };
  };
  const take = (): unknown =>
    changeOrFail(add).then(close, (error: Error) => setRefused({ input, text: error.message }));
  return (
    <Dialog title={say("ui_puzzle_you_set")} close={close}>
      <PuzzleEditor field={puzzleField(homework)} input={input} set={(next) => setDraft(() => next)} />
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
