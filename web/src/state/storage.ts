// Keeps the work in the browser. This is stored data: format 1.

import { type DBSchema, type IDBPTransaction, openDB } from "idb";
import { type Bytes, READ_AT_ONCE } from "./files";

/** A whole file under its id, or one piece of it under its id and the piece's number. */
type FileKey = string | [id: string, piece: number];

interface Stores extends DBSchema {
  /** Each write has a new revision, by which another window's is noticed. A wipe leaves nothing here. */
  work: { key: "work"; value: { json?: string; revision: number } };
  /** Only pieces are written, since WebKit stores no Blob in a private window. Whole Blobs are still read. */
  files: { key: FileKey; value: Blob | Bytes };
}

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Stores, ["work", "files"], Mode>;

/** Browsers limit the size of one value, and copy all that is waiting to be written. */
const BYTES_A_PIECE = 8 * 2 ** 20;
/** The revision of a database that was just made. It tells one that the browser has cleared from a wiped one. */
const UNUSED = -1;
const TRIES = 2;

export type Kept =
  | "all"
  | "noRoomForFiles"
  | "noRoom"
  | "filesFailed"
  | "failed"
  /** The browser has cleared its storage since this window wrote there. */
  | "cleared"
  /** Another window has written or wiped since this one did. */
  | "overtaken"
  /** There is work that this window never read, since the storage failed when the page was opened. */
  | "unread";

export interface Found {
  json?: string;
  revision?: number;
}

/** The revisions that this window may write over. A write that seemed to fail may have left its own. */
const ownRevisions = new Set<number | undefined>();

const isFull = (error: unknown): boolean => error instanceof DOMException && error.name === "QuotaExceededError";
const idOf = (key: FileKey): string => (typeof key === "string" ? key : key[0]);

/** All of the job is done, or none. It has a connection of its own, since a browser may close one at any time. */
async function transact<Mode extends "readonly" | "readwrite", T>(
  mode: Mode,
  job: (transaction: Transaction<Mode>) => Promise<T>,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await transactOnce(mode, job);
    } catch (error) {
      if (isFull(error) || tries === TRIES) throw error;
    }
  }
}

async function transactOnce<Mode extends "readonly" | "readwrite", T>(
  mode: Mode,
  job: (transaction: Transaction<Mode>) => Promise<T>,
): Promise<T> {
  const database = await openDB<Stores>("sudoku-check", 1, {
    upgrade(created, _from, _to, upgrading) {
      created.createObjectStore("files");
      const marking = created.createObjectStore("work").put({ revision: UNUSED }, "work");
      // The opening fails with them, and is what reports it.
      Promise.allSettled([marking, upgrading.done]);
    },
  });
  let transaction: Transaction<Mode> | undefined;
  try {
    transaction = database.transaction(["work", "files"], mode);
    return (await Promise.all([job(transaction), transaction.done]))[0];
  } catch (error) {
    // Once a transaction has failed, its requests say only that they were aborted.
    const cause = transaction?.error ?? error;
    try {
      transaction?.abort();
    } catch {
      // It has ended already.
    }
    throw cause;
  } finally {
    database.close();
  }
}

export async function loadWork(): Promise<Found> {
  return (await transact("readonly", (reading) => reading.objectStore("work").get("work"))) ?? {};
}

/** Those of them that are stored, and can be read. */
export async function loadFiles(ids: string[]): Promise<Map<string, Bytes>> {
  const wanted = new Set(ids);
  const stored = await transact("readonly", async (reading) => {
    const store = reading.objectStore("files");
    // Keys come in order. Firefox limits the size of one answer, so each is asked for by itself.
    const keys = (await store.getAllKeys()).filter((key) => wanted.has(idOf(key)));
    return Promise.all(keys.map(async (key) => ({ id: idOf(key), value: await store.get(key) })));
  });
  const [files, pieces] = [new Map<string, Bytes>(), new Map<string, Bytes[]>()];
  const take = async ({ id, value }: (typeof stored)[number]): Promise<void> => {
    if (value instanceof Blob) files.set(id, new Uint8Array(await value.arrayBuffer()));
    else if (value) pieces.set(id, [...(pieces.get(id) ?? []), value]);
  };
  for (let start = 0; start < stored.length; start += READ_AT_ONCE) {
    await Promise.allSettled(stored.slice(start, start + READ_AT_ONCE).map(take));
  }
  for (const [id, all] of pieces) files.set(id, joined(all));
  return files;
}

function joined(pieces: Bytes[]): Bytes {
  if (pieces.length === 1 && pieces[0]) return pieces[0];
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let start = 0;
  for (const piece of pieces) {
    whole.set(piece, start);
    start += piece.length;
  }
  return whole;
}

/** From now on, this window's work follows from what was found. */
export function adopt({ revision }: Found): void {
  ownRevisions.clear();
  ownRevisions.add(revision);
}

export const hasBeenRead = (): boolean => ownRevisions.size > 0;

/** Whether it is what this window last read or wrote. */
export const isOwn = ({ revision }: Found): boolean => ownRevisions.has(revision);

/** Whether this window last found or left the storage wiped. */
export const isWiped = (): boolean => isOwn({});

/** Whether nothing was written or wiped since the browser made the database, as it does after clearing it. */
export const isUnused = ({ revision }: Found): boolean => revision === UNUSED;

/** Whether it may be written over. */
const isFree = (found: Found): boolean =>
  isOwn(found) || isUnused(found) || (!hasBeenRead() && found.json === undefined);

/** Why this window's work cannot be kept, given what is there. */
export function obstacle(found: Found): Kept | undefined {
  if (isFree(found)) return undefined;
  return hasBeenRead() ? "overtaken" : "unread";
}

/** False if what is there must not be written over. */
async function putWork(json: string): Promise<boolean> {
  const revision = Math.random();
  const isPut = await transact("readwrite", async (writing) => {
    const store = writing.objectStore("work");
    const found: Found = (await store.get("work")) ?? {};
    if (!isFree(found)) return false;
    adopt(found);
    ownRevisions.add(revision);
    await store.put({ json, revision }, "work");
    return true;
  });
  if (isPut) adopt({ revision });
  return isPut;
}

/** It is a transaction by itself, since a browser that is over its limit refuses any that adds something. */
const dropFiles = (): Promise<void> =>
  transact("readwrite", async (dropping) => {
    if (isFree((await dropping.objectStore("work").get("work")) ?? {})) await dropping.objectStore("files").clear();
  });

async function putWorkBeforeFiles(json: string): Promise<boolean> {
  try {
    return await putWork(json);
  } catch (error) {
    if (!isFull(error)) throw error;
    await dropFiles();
    return putWork(json);
  }
}

async function putFiles(files: Map<string, Bytes | undefined>): Promise<void> {
  // What is deleted must stay deleted, even if there is no room for the rest.
  const stored = await transact("readwrite", async (deleting) => {
    const store = deleting.objectStore("files");
    const keys = await store.getAllKeys();
    await Promise.all(keys.filter((key) => !files.has(idOf(key))).map(async (key) => store.delete(key)));
    return new Set(keys.map(idOf));
  });
  const missing = [...files].flatMap(([id, bytes]) => (bytes && !stored.has(id) ? [{ id, bytes }] : []));
  if (missing.length === 0) return;
  await transact("readwrite", async (adding) => {
    const put = async (piece: Bytes, key: FileKey): Promise<unknown> => adding.objectStore("files").put(piece, key);
    let [waiting, bytesWaiting] = [[] as Promise<unknown>[], 0];
    for (const { id, bytes } of missing) {
      const count = Math.max(1, Math.ceil(bytes.length / BYTES_A_PIECE));
      for (let number = 0; number < count; number++) {
        const piece = bytes.slice(number * BYTES_A_PIECE, (number + 1) * BYTES_A_PIECE);
        waiting.push(put(piece, [id, number]));
        bytesWaiting += piece.length;
        if (bytesWaiting < BYTES_A_PIECE) continue;
        await Promise.all(waiting);
        [waiting, bytesWaiting] = [[], 0];
      }
    }
    await Promise.all(waiting);
  });
}

/**
 * The work goes first: files can be added again, and a teacher's decisions cannot.
 * A file whose bytes this window lacks stays as it is stored.
 */
export async function keep(json: string, files: Map<string, Bytes | undefined>): Promise<Kept> {
  try {
    if (!(await putWorkBeforeFiles(json))) return hasBeenRead() ? "overtaken" : "unread";
  } catch (error) {
    return isFull(error) ? "noRoom" : "failed";
  }
  return putFiles(files).then(
    () => "all",
    (error) => (isFull(error) ? "noRoomForFiles" : "filesFailed"),
  );
}

export async function wipe(): Promise<void> {
  await transact("readwrite", async (wiping) =>
    Promise.all([...wiping.objectStoreNames].map(async (name) => wiping.objectStore(name).clear())),
  );
  adopt({});
}
