// The files in what was dropped, whole folders included.

import { say } from "../words";
import { chosen, type Picked, requireFew } from "./files";

/** A file, or the things in a folder. */
interface Thing {
  name: string;
  open: () => Promise<File | Thing[]>;
}

type Handle = FileSystemFileHandle | (FileSystemDirectoryHandle & { values(): AsyncIterable<Handle> });
type WithHandle = DataTransferItem & { getAsFileSystemHandle?: () => Promise<Handle> };

function ofHandle(handle: Handle): Thing {
  const open = async (): Promise<File | Thing[]> => {
    if (handle.kind === "file") return handle.getFile();
    const inside: Thing[] = [];
    for await (const it of handle.values()) inside.push(ofHandle(it as Handle));
    return inside;
  };
  return { name: handle.name, open };
}

function ofEntry(entry: FileSystemEntry): Thing {
  const open = async (): Promise<File | Thing[]> => {
    if (entry.isFile) return new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    const [reader, inside] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Thing[]];
    for (;;) {
      const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
      if (some.length === 0) return inside;
      inside.push(...some.map(ofEntry));
    }
  };
  return { name: entry.name, open };
}

/** It must be called during the drop's own event. */
export async function dropped(transfer: DataTransfer): Promise<Picked[]> {
  const items: WithHandle[] = Array.from(transfer.items).filter((item) => item.kind === "file");
  if (!items.some((item) => item.webkitGetAsEntry()?.isDirectory)) return chosen(transfer.files);
  // Chromium opens no entry for a page on the disk, and other browsers have no handles.
  const tops = items.map(
    (item) => item.getAsFileSystemHandle?.().then(ofHandle) ?? ofEntry(item.webkitGetAsEntry() as FileSystemEntry),
  );
  const [waiting, all] = [(await Promise.all(tops)).map((thing) => ({ thing, path: thing.name })), [] as Picked[]];
  // The list grows as its folders are opened.
  for (const { thing, path } of waiting) {
    const found = await thing.open().catch(() => {
      throw new Error(say("ui_folder_unreadable", { path, button: say("ui_choose_folder") }));
    });
    if (found instanceof File) all.push({ path, blob: found });
    else if (found.length === 0) all.push({ path: `${path}/`, blob: new Blob() });
    else for (const it of found) waiting.push({ thing: it, path: `${path}/${it.name}` });
    requireFew(waiting.length);
  }
  return all;
}
