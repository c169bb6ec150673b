// Keeps the work in the browser. This is stored data: format 1.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

interface Stores extends DBSchema {
  /** Under the key `work`. Each write has a new revision, by which another window's is noticed. */
  work: { key: "work"; value: { json: string; revision: number } };
  files: { key: string; value: Blob };
}

export type Kept = "all" | "changesOnly" | "nothing" | "overtaken";

let opened: Promise<IDBPDatabase<Stores>> | undefined;
let revision: number | undefined;

function database(): Promise<IDBPDatabase<Stores>> {
  opened ??= openDB<Stores>("sudoku-check", 1, {
    upgrade(created) {
      created.createObjectStore("work");
      created.createObjectStore("files");
    },
  });
  return opened;
}

export async function load(): Promise<{ json?: string; files: [string, Blob][] }> {
  const reading = (await database()).transaction(["work", "files"]);
  const [work, files] = [reading.objectStore("work"), reading.objectStore("files")];
  const [stored, ids, blobs] = await Promise.all([work.get("work"), files.getAllKeys(), files.getAll()]);
  revision = stored?.revision;
  return { json: stored?.json, files: blobs.map((blob, index) => [ids[index] ?? "", blob]) };
}

export async function isOvertaken(): Promise<boolean> {
  return (await (await database()).get("work", "work"))?.revision !== revision;
}

/** False if another window has written since this one did. */
async function putWork(json: string): Promise<boolean> {
  const { store, done } = (await database()).transaction("work", "readwrite");
  const next = Math.random();
  const put = async (): Promise<boolean> =>
    (await store.get("work"))?.revision === revision && Boolean(await store.put({ json, revision: next }, "work"));
  const [isPut] = await Promise.all([put(), done]);
  if (isPut) revision = next;
  return isPut;
}

async function putFiles(files: Map<string, Blob>): Promise<void> {
  const db = await database();
  const stored = new Set(await db.getAllKeys("files"));
  const unwanted = [...stored].filter((id) => !files.has(id));
  const missing = [...files].filter(([id]) => !stored.has(id));
  // What is deleted must stay deleted, even if there is no room for the rest.
  const deleting = db.transaction("files", "readwrite");
  await Promise.all([deleting.done, ...unwanted.map((id) => deleting.store.delete(id))]);
  const adding = db.transaction("files", "readwrite");
  await Promise.all([adding.done, ...missing.map(async ([id, blob]) => adding.store.put(blob, id))]);
}

/** The work goes first: files can be added again, and a teacher's decisions cannot. */
export async function keep(json: string, files: Map<string, Blob>): Promise<Kept> {
  try {
    if (!(await putWork(json))) return "overtaken";
  } catch {
    return "nothing";
  }
  return putFiles(files).then(
    () => "all",
    () => "changesOnly",
  );
}

export async function wipe(): Promise<void> {
  const wiping = (await database()).transaction(["work", "files"], "readwrite");
  await Promise.all([wiping.objectStore("work").clear(), wiping.objectStore("files").clear(), wiping.done]);
  revision = undefined;
}
