// The work as a file: a zip of its JSON, and of each file under its id. This is stored data: formats 1 and 2.

import {
  BlobReader,
  BlobWriter,
  configure,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core.js";
import { go } from "../route";
import { say, someNames } from "../words";
import { removePlainCopy } from "./access";
import { download, filesIn, hasFile, inBatches, loadFiles, MOST_BYTES } from "./files";
import { ask, complain, tell } from "./messages";
import { addWork, openWork, rivalsOf } from "./opening";
import type { Bytes } from "./sealing";
import { current, isWorthKeeping, today, update, withDrafts } from "./work";

const WORK_ENTRY = "sudoku-check-work.json";
const FIRST_NAME_IN_A_ZIP = 30;

configure({ useWebWorkers: false });

export async function saveWork(): Promise<void> {
  const work = { ...withDrafts(), unsavedSince: null };
  const zip = new ZipWriter(new BlobWriter(), { level: 0, extendedTimestamp: false });
  await zip.add(WORK_ENTRY, new Uint8ArrayReader(new TextEncoder().encode(JSON.stringify(work))));
  const ids = [...new Set(filesIn(work).map(({ id }) => id))];
  await inBatches(ids, async (some) => {
    for (const [id, bytes] of await loadFiles(some)) await zip.add(`files/${id}`, new Uint8ArrayReader(bytes));
  });
  download(`${today()}.sudoku-work`, await zip.close());
  update({ unsavedSince: null });
  const lost = ids.filter((id) => !hasFile(id)).length;
  if (lost > 0) complain(say("ui_saved_without_files", { count: lost }));
  else await removePlainCopy();
}

export async function isSavedWork(blob: Blob): Promise<boolean> {
  const name = blob.slice(FIRST_NAME_IN_A_ZIP, FIRST_NAME_IN_A_ZIP + WORK_ENTRY.length);
  return (await name.text().catch(() => "")) === WORK_ENTRY;
}

/** There is nothing if it is damaged. Saved work is never packed, so no entry can be larger than the file. */
async function bytesOf(entry: FileEntry | undefined): Promise<Bytes | undefined> {
  if (!entry || entry.uncompressedSize > Math.min(MOST_BYTES, entry.compressedSize)) return undefined;
  return entry.getData(new Uint8ArrayWriter(), { checkSignature: true }).catch(() => undefined);
}

export async function openSavedWork(blob: Blob): Promise<void> {
  const all = (await isSavedWork(blob)) ? await new ZipReader(new BlobReader(blob)).getEntries().catch(() => []) : [];
  const entries = new Map(all.flatMap((it) => (it.directory ? [] : [[it.filename, it] as const])));
  const json = await bytesOf(entries.get(WORK_ENTRY));
  if (!json) throw new Error(say("ui_not_saved_work"));
  const { work, files } = await openWork(new TextDecoder().decode(json), (id) => bytesOf(entries.get(`files/${id}`)));
  const [names, wasEmpty] = [someNames(rivalsOf(work).map(({ name }) => name)), !isWorthKeeping(current())];
  const question = [say("ui_open_work_question", { names }), say("ui_open_work_explained")] as const;
  const choice = names ? await ask(...question, say("ui_use_saved"), say("ui_keep_both")) : 0;
  addWork(work, files, choice === 0 ? "useOther" : "keepBoth");
  if (wasEmpty) update({ unsavedSince: null });
  go({ at: work.classes.length > 0 ? "home" : "set" });
  const lost = new Set(filesIn(work).flatMap(({ id }) => (hasFile(id) ? [] : [id]))).size;
  if (lost > 0) complain(say("ui_opened_without_files", { count: lost }));
  else tell(say("ui_work_opened"));
}
