// The bytes of every file that the work names, and how they come in and go out.

import type { StoredFile, Work } from "#core";
import { say } from "../words";

export const MOST_BYTES = 500 * 2 ** 20;
const MOST_FILES = 20_000;
const LONGEST_TITLE = 60;
export const READ_AT_ONCE = 64;

export type Bytes = Uint8Array<ArrayBuffer>;

/** They are not Blobs, which WebKit lets no worker read when the page is on the disk. */
export const files = new Map<string, Bytes>();

/** The path of an empty folder ends in `/`. */
export interface Picked {
  path: string;
  blob: Blob;
}

export const classFiles = ({ sources }: Work["class"]): StoredFile[] => sources.flatMap((source) => source.files);

export function filesIn(work: Work): StoredFile[] {
  return [...classFiles(work.class), ...(work.order.roster ? [work.order.roster] : [])];
}

export function requireFew(count: number): void {
  if (count <= MOST_FILES) return;
  throw new Error(say("ui_too_many_files", { most: MOST_FILES }));
}

/** Copies them, since what is on the disk may change or go. `beside` is what they will be kept with. */
export async function takeIn(picked: Picked[], beside: StoredFile[] = [], label = "file"): Promise<StoredFile[]> {
  requireFew(picked.length + beside.length);
  const total = [...picked.map(({ blob }) => blob), ...beside].reduce((sum, { size }) => sum + size, 0);
  if (total > MOST_BYTES) {
    const megabytes = (bytes: number): number => Math.ceil(bytes / 2 ** 20);
    throw new Error(say("ui_too_large", { size: megabytes(total), most: megabytes(MOST_BYTES) }));
  }
  const copy = async ({ path, blob }: Picked): Promise<StoredFile> => {
    const bytes = await blob.arrayBuffer().catch(() => {
      throw new Error(say("ui_file_unreadable", { path }));
    });
    const id = `${label}-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;
    files.set(id, new Uint8Array(bytes));
    return { id, path, size: bytes.byteLength };
  };
  const stored: StoredFile[] = [];
  for (let start = 0; start < picked.length; start += READ_AT_ONCE) {
    stored.push(...(await Promise.all(picked.slice(start, start + READ_AT_ONCE).map(copy))));
  }
  return stored;
}

export const chosen = (list: Iterable<File>): Picked[] =>
  Array.from(list, (file) => ({ path: file.webkitRelativePath || file.name, blob: file }));

/** Such as `Week 3 - marks.csv`. The browser replaces the characters that a file's name cannot have. */
export const fileName = (title: string, what: string, extension: string): string =>
  `${[...title.trim()].slice(0, LONGEST_TITLE).join("") || "Sudoku"} - ${what}.${extension}`;

/** No type is given, so that no browser shows a student's file as a page of the app. */
export function download(name: string, content: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
