// The bytes of every file that the work names, and how they come in and go out.

import type { StoredFile, Work } from "#core";
import { counted } from "../words";

export const MOST_BYTES = 500 * 2 ** 20;
const MOST_FILES = 20_000;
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
  const others = [work.order.roster, work.order.font, ...work.homework.map((homework) => homework.font)];
  return [...classFiles(work.class), ...others.filter((file) => file !== null)];
}

export function requireFew(count: number): void {
  if (count <= MOST_FILES) return;
  throw new Error(`That is more than ${counted(MOST_FILES, "file")}. Choose only the folder that has the answers.`);
}

/** Copies them, since what is on the disk may change or go. `beside` is what they will be kept with. */
export async function takeIn(picked: Picked[], beside: StoredFile[] = [], label = "file"): Promise<StoredFile[]> {
  requireFew(picked.length + beside.length);
  const total = [...picked.map(({ blob }) => blob), ...beside].reduce((sum, { size }) => sum + size, 0);
  if (total > MOST_BYTES) {
    const megabytes = (bytes: number): string => `${Math.ceil(bytes / 2 ** 20).toLocaleString("en")} MB`;
    throw new Error(
      `That comes to ${megabytes(total)}, and a class can have ${megabytes(MOST_BYTES)}. Nothing was added. ` +
        "Mark it in parts, or leave out the videos and other large files.",
    );
  }
  const copy = async ({ path, blob }: Picked): Promise<StoredFile> => {
    const bytes = await blob.arrayBuffer().catch(() => {
      throw new Error(`${path} cannot be read, so nothing was added. If it is in the cloud, download it first.`);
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

/** No type is given, so that no browser shows a student's file as a page of the app. */
export function download(name: string, content: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
