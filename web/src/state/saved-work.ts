// The work as a file: a zip of its JSON, and of each file under its id. This is stored data: format 1.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { call } from "../core/client";
import { say } from "../words";
import { type Bytes, download, files, filesIn, MOST_BYTES } from "./files";
import { ask, tell } from "./messages";
import { current, replace, update } from "./work";

const WORK_ENTRY = "sudoku-check-work.json";
const FIRST_NAME_IN_A_ZIP = 30;

export function saveWork(): void {
  const work = current();
  const entries: Record<string, Uint8Array> = { [WORK_ENTRY]: strToU8(JSON.stringify(work)) };
  for (const { id } of filesIn(work)) {
    const bytes = files.get(id);
    if (bytes) entries[`files/${id}`] = bytes;
  }
  download(`${new Date().toLocaleDateString("sv")}.sudoku-work`, zipSync(entries, { level: 0 }));
}

export async function isSavedWork(blob: Blob): Promise<boolean> {
  const name = blob.slice(FIRST_NAME_IN_A_ZIP, FIRST_NAME_IN_A_ZIP + WORK_ENTRY.length);
  return (await name.text().catch(() => "")) === WORK_ENTRY;
}

async function entriesOf(blob: Blob): Promise<Record<string, Uint8Array>> {
  let room = 2 * MOST_BYTES;
  if (blob.size > room || !(await isSavedWork(blob))) throw new Error(say("ui_not_saved_work"));
  try {
    const fits = ({ originalSize }: { originalSize: number }): boolean => {
      room -= originalSize;
      return room >= 0;
    };
    return unzipSync(new Uint8Array(await blob.arrayBuffer()), { filter: fits });
  } catch {
    throw new Error(say("ui_not_saved_work"));
  }
}

export async function openSavedWork(blob: Blob): Promise<void> {
  const entries = await entriesOf(blob);
  const opened = await call("openWork", strFromU8(entries[WORK_ENTRY] ?? new Uint8Array()));
  if (current().class.sources.length + current().homework.length > 0) {
    await ask(say("ui_open_work_question"), say("ui_open_work_explained"), say("ui_open_work_confirm"));
  }
  for (const { id } of filesIn(opened)) {
    const bytes = entries[`files/${id}`];
    if (bytes) files.set(id, bytes as Bytes);
  }
  replace(opened);
  update({});
  location.hash = opened.class.sources.length > 0 ? "mark" : "set";
  tell(say("ui_work_opened"));
}
