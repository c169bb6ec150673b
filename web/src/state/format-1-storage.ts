// What the app kept in the browser in format 1, which was not sealed.

import { clear, joined, transact } from "./database";
import type { Bytes } from "./sealing";

const DATABASE = ["sudoku-check", "work", "files"] as const;

/** A file is a whole Blob under its id, or pieces under its id and their numbers. */
export async function loadFormat1(): Promise<
  { json: string; revision: string; files: Map<string, Bytes> } | undefined
> {
  const [work, stored] = await transact(DATABASE, "readonly", async (reading) => {
    const store = reading.objectStore("files");
    const piece = async (key: IDBValidKey) => ({ id: String([key].flat()[0]), value: await store.get(key) });
    return Promise.all([reading.objectStore("work").get("work"), Promise.all((await store.getAllKeys()).map(piece))]);
  });
  if (!work?.json) return undefined;
  const pieces = new Map<string, Uint8Array[]>();
  for (const { id, value } of stored) {
    const bytes = value instanceof Blob ? new Uint8Array(await value.arrayBuffer()) : value;
    pieces.set(id, [...(pieces.get(id) ?? []), bytes]);
  }
  return {
    json: work.json,
    revision: String(work.revision),
    files: new Map([...pieces].map(([id, all]) => [id, joined(all)])),
  };
}

export const wipeFormat1 = (): Promise<unknown> => clear(DATABASE);
