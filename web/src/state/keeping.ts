// Stores the work whenever it changes, and says how that went.

import { effect, signal, untracked } from "@preact/signals";
import type { Work } from "#core";
import { isFull } from "./database";
import { filesIn, listFiles, markingFiles, pagesKept, storeFiles } from "./files";
import { Overtaken, readHeader, type Vault } from "./vault";
import { drafts, history, withDrafts, work } from "./work";

export type Kept =
  | "all"
  | "noRoomForFiles"
  | "noRoom"
  | "filesFailed"
  | "failed"
  /** The browser has cleared its storage while the page was open. */
  | "cleared"
  /** Another tab took over before this one had stored all. */
  | "overtaken"
  /** The storage failed when the page was opened, so it may hold work that this page never read. */
  | "unread"
  /** It holds work that is damaged, or of a newer format, and must not be replaced. */
  | "unopened"
  | "insecureHost";

export const CAN_BE_STORED_AGAIN: Kept[] = ["noRoomForFiles", "filesFailed", "noRoom", "failed", "cleared"];

export const kept = signal<Kept>("all");
export const isStoring = signal(false);

/** What is changed key by key. */
export type Typing = Pick<Work, "order" | "answer" | "puzzle" | "drafts">;

let vault: Vault | undefined;
let lastUse: Promise<unknown> = Promise.resolve();
let isWaiting = false;
/** All that was last written, or was tried to be, apart from the typing. */
let written: unknown[] = [];
/** Until something changes, nothing is written: a visit must not replace what another tab may come back for. */
let untouched: Work | undefined;

const stateOf = (it: Work): unknown[] => [
  it.classes,
  it.deleted,
  it.unsavedSince,
  pagesKept.value,
  listFiles({ ...it, drafts: drafts.value })
    .map(({ id }) => id)
    .join(),
];

/** With none, nothing is stored. `found` is the work as the vault has it. */
export function keepIn(next: Vault | undefined, found?: Work): void {
  vault = next;
  untouched = found;
  written = found ? stateOf(found) : [];
}

/** Resolves once all that has changed so far is stored, or has failed to be. */
export const whenStored = (): Promise<unknown> => lastUse;

/** Writing and wiping must not overtake each other. */
export function withStorage<T>(job: () => Promise<T>): Promise<T> {
  const use = lastUse.then(job);
  lastUse = use.catch(() => {});
  return use;
}

/** Changes that come while one is being written are written together. */
export function store(): Promise<unknown> {
  if (isWaiting) return lastUse;
  isWaiting = isStoring.value = true;
  return withStorage(async () => {
    isWaiting = false;
    const into = vault;
    const result = into && (await write(into, withDrafts()));
    if (result && into === vault) kept.value = result;
    isStoring.value = isWaiting;
  });
}

/** The work goes first: files can be added again, and a teacher's decisions cannot. */
async function write(into: Vault, latest: Work): Promise<Kept> {
  const json = JSON.stringify(latest);
  const undoable = history.value.flatMap(({ before }) => markingFiles(before));
  const ids = [...new Set([...filesIn(latest), ...undoable].map(({ id }) => id))];
  try {
    await into.putWork(json).catch(async (error) => {
      if (!isFull(error)) throw error;
      const needed = new Set(ids);
      await into.dropFiles([...into.files].filter((id) => !needed.has(id)));
      await into.putWork(json);
    });
  } catch (error) {
    return error instanceof Overtaken ? "overtaken" : isFull(error) ? "noRoom" : "failed";
  }
  return storeFiles(into, ids).then(
    () => "all",
    (error) => (isFull(error) ? "noRoomForFiles" : "filesFailed"),
  );
}

const isWritten = (part: unknown, at: number): boolean => part === written[at];

effect(() => {
  if (!work.value) return;
  const [{ order, answer, puzzle }, state] = [work.value, stateOf(work.value)];
  const typing: Typing = { order, answer, puzzle, drafts: drafts.value };
  if (!vault || (work.value === untouched && typing.drafts === untouched.drafts && state.every(isWritten))) return;
  const isTyped = vault.putTyping(JSON.stringify(typing));
  if (isTyped && state.every(isWritten) && kept.peek() !== "cleared") return;
  written = state;
  untracked(store);
});

// It is not stored again unasked, since whoever cleared the storage may have meant the work to go.
addEventListener("focus", () =>
  withStorage(async () => {
    if (vault?.isStored && !(await readHeader())) kept.value = "cleared";
  }).catch(() => {}),
);
