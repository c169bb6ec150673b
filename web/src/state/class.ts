// Changes to the class that is being marked. They are made in turn, and each can be undone.

import { effect, signal } from "@preact/signals";
import type { Action, ClassWork, Reply, SetHomework, SettledCells, Source, StoredFile } from "#core";
import { fromBase85 } from "../base85";
import { call } from "../core/client";
import { say } from "../words";
import { classFiles, files, type Picked, takeIn } from "./files";
import { ask, attempt, message, tell } from "./messages";
import { isSavedWork, openSavedWork } from "./saved-work";
import { current, generation, update } from "./work";

const SAMPLE = "sample";

/** Each earlier state, and the student whom the change was about. */
export const history = signal<{ before: ClassWork; student?: string }[]>([]);
/** No student has this key. It stands for the unclear cells of all of them. */
export const WHOLE_CLASS = " ";
/** The key of the student whose case is open. */
export const openStudent = signal<string | undefined>(undefined);

effect(() => {
  generation.value;
  history.value = [];
  openStudent.value = undefined;
});

let changes = Promise.resolve();
export const changesUnderWay = signal(0);

/**
 * Whatever reads or replaces the work goes through here, so that it comes after all that was typed before it.
 * The message is cleared now and not at its turn, or else a refusal of what was typed would go unseen.
 */
export function inTurn(job: () => unknown): Promise<void> {
  changesUnderWay.value++;
  const earlier = changes;
  changes = attempt(() => earlier.then(job)).then(() => void changesUnderWay.value--);
  return changes;
}

/** Resolves to whether it was made. */
export async function change(
  make: (now: ClassWork) => ClassWork | Promise<ClassWork>,
  student?: string,
): Promise<boolean> {
  let isMade = false;
  await inTurn(async () => {
    const before = current().class;
    const after = await make(before);
    if (current().class !== before) throw new Error(say("ui_changed_elsewhere"));
    update({ class: after });
    history.value = [...history.value, { before, student }];
    isMade = true;
  });
  return isMade;
}

/** It is the same work in a newer format, so there is nothing to undo. */
export const keepUpgraded = (old: ClassWork, upgraded: ClassWork): Promise<void> =>
  inTurn(() => current().class === old && update({ class: upgraded }));

/** Once those under way are done, whether nothing stands refused. */
export const lastChange = (): Promise<boolean> => changes.then(() => !message.value?.isAFault);

function undoLast(): void {
  const last = history.value.at(-1);
  if (!last) return;
  history.value = history.value.slice(0, -1);
  update({ class: last.before });
  openStudent.value = last.student ?? openStudent.value;
}

export const undo = (): Promise<void> => inTurn(undoLast);

/** A change of files or settings is left, since a case would not show that it was undone. */
export const undoInCase = (): Promise<void> => inTurn(() => history.value.at(-1)?.student && undoLast());

export const decide = (student: string, action: Action): Promise<boolean> =>
  change((now) => call("decide", now, student, action), student);

export const settleCells = (cells: SettledCells): Promise<boolean> =>
  change((now) => call("settle", now, cells), WHOLE_CLASS);

/** A reply names things by their places, so it holds only for the files and decisions that were asked about. */
export const reply = (to: ClassWork, given: Reply): Promise<boolean> =>
  change((now) => (now.sources === to.sources && now.decisions === to.decisions ? call("reply", now, given) : now));

export const isSample = (work: ClassWork): boolean => classFiles(work).some(({ id }) => id.startsWith(SAMPLE));

/** Whether the browser did not keep it. */
export const isLost = (source: Source): boolean => source.files.some(({ id }) => !files.has(id));

export const holdsAnswers = ({ role }: Source): boolean => ["download", "answer", "responses"].includes(role);

const blank = async (): Promise<ClassWork> => (await call("openWork")).class;

function whatWouldGo(work: ClassWork): string {
  const count = work.decisions.length;
  return count === 0 ? say("ui_new_class_replaces") : say("ui_new_class_replaces_changes", { count });
}

async function afresh(now: ClassWork): Promise<ClassWork> {
  if (now.sources.some(holdsAnswers) && !isSample(now))
    await ask(say("ui_new_class_question"), whatWouldGo(now), say("ui_new_class"));
  openStudent.value = undefined;
  return blank();
}

export const startAfresh = (): Promise<boolean> => change(afresh);

export async function addFiles(picked: Picked[]): Promise<void> {
  const [first] = picked;
  if (first && picked.length === 1 && (await isSavedWork(first.blob))) return inTurn(() => openSavedWork(first.blob));
  let arrivals: StoredFile[] = [];
  await change(async (now) => {
    const here = isSample(now) ? await blank() : { ...now, sources: now.sources.filter((it) => !isLost(it)) };
    arrivals = await takeIn(picked, classFiles(here));
    const { class: added, remark } = await call("add", here, arrivals);
    const [fresh, lost] = [added.sources.slice(here.sources.length), now.sources.filter(isLost)];
    if (fresh.length === 0) throw new Error(remark ?? say("ui_only_hidden_files"));
    if (
      lost.length === 0 &&
      here.sources.some(holdsAnswers) &&
      fresh.some((it) => holdsAnswers(it) && !(it.isUnclear && it.kind === "file"))
    ) {
      const choice = await ask(
        say("ui_same_class_question"),
        whatWouldGo(now),
        say("ui_add_to_class"),
        say("ui_new_class"),
      );
      if (choice === 1) return (await call("add", await blank(), arrivals)).class;
    }
    if (remark) tell(remark);
    return lost.length > 0 && !isSample(now) ? restored(now, fresh) : added;
  });
  if (arrivals.length === 0) return;
  // What was left out would fill the memory until the page is closed.
  const used = new Set(classFiles(current().class).map(({ id }) => id));
  for (const { id } of arrivals) if (!used.has(id)) files.delete(id);
}

/** What was lost and is added again gets back its place and its role. */
function restored(work: ClassWork, fresh: Source[]): ClassWork {
  const unplaced = new Map(fresh.map((source) => [source.name, source]));
  const sources = work.sources.map((source) => {
    const again = isLost(source) ? unplaced.get(source.name) : undefined;
    if (again) unplaced.delete(source.name);
    return again ? { ...source, files: again.files } : source;
  });
  return { ...work, sources: [...sources, ...unplaced.values()] };
}

async function withFiles(work: ClassWork, picked: Picked[], label?: string): Promise<ClassWork> {
  return (await call("add", work, await takeIn(picked, [], label))).class;
}

export function openSample(): Promise<boolean> {
  const picked = Object.entries(SAMPLE_FILES).map(([path, text]) => ({ path, blob: new Blob([fromBase85(text)]) }));
  return change(async (now) => {
    const work = await withFiles(await afresh(now), picked, SAMPLE);
    const sources = work.sources.map((source) => ({ ...source, isUnclear: false }));
    return { ...work, sources, settings: { ...work.settings, column: "Sudoku 3", scoring: "cells" } };
  });
}

const assignmentOf = (homework: SetHomework): Picked[] => [
  { path: "assignment.toml", blob: new Blob([homework.assignment]) },
];

export const markAgainst = (homework: SetHomework): Promise<boolean> =>
  change((now) => withFiles(now, assignmentOf(homework)));

export const startMarking = (homework: SetHomework): Promise<boolean> =>
  change(async (now) => withFiles(await afresh(now), assignmentOf(homework)));

export const addPuzzle = (text: string): Promise<boolean> =>
  change(async (now) => {
    const { sources } = await withFiles({ ...now, sources: [] }, [
      { path: `${say("ui_file_puzzle")}.txt`, blob: new Blob([text]) },
    ]);
    return { ...now, sources: [...now.sources, ...sources.map((it) => ({ ...it, role: "puzzle" as const }))] };
  });
