// The bytes of every file that the work names, and how they come in and go out.

import { signal } from "@preact/signals";
import type { Class, ListInput, Marking, StoredFile, Work } from "#core";
import { say } from "../words";
import type { Bytes } from "./sealing";
import type { Vault } from "./vault";

export const MOST_BYTES = 500 * 2 ** 20;
const MOST_FILES = 20_000;
const LONGEST_TITLE = 80;
const READ_AT_ONCE = 64;
/** Past this, those that the browser has stored leave the memory. */
const MOST_BYTES_HELD = 200 * 2 ** 20;

/** The least lately used is first. They are not Blobs, which WebKit lets no worker read when the page is on the disk. */
const held = new Map<string, Bytes>();
/** Those that the vault lacks, or has in an older form. */
const unstored = new Set<string>();
let vault: Vault | undefined;

/** It changes when the core has kept what it read on a file's pages. */
export const pagesKept = signal(0);

/** The path of an empty folder ends in `/`. */
export interface Picked {
  path: string;
  blob: Blob;
}

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";

/** What was read on a file's pages is kept as a file too. Another build may read them differently. */
export const pagesId = (id: string): string => `${id} ${BUILD}`;

export function startFiles(from: Vault | undefined): void {
  vault = from;
  held.clear();
  unstored.clear();
}

export const hasFile = (id: string): boolean => held.has(id) || (vault?.files.has(id) ?? false);

export function putFile(id: string, bytes: Bytes): void {
  held.set(id, bytes);
  unstored.add(id);
}

export function forgetFile(id: string): void {
  held.delete(id);
  unstored.delete(id);
}

/** Those of them that are not lost. */
export async function loadFiles(ids: string[]): Promise<Map<string, Bytes>> {
  const found = new Map(ids.flatMap((id) => (held.has(id) ? [[id, held.get(id) as Bytes] as const] : [])));
  const [from, lacking] = [vault, ids.filter((id) => !found.has(id) && hasFile(id))];
  const loading = from && lacking.length > 0 ? from.loadFiles(lacking) : Promise.resolve([]);
  const loaded = await loading.catch(() => {
    throw new Error(say("ui_files_not_loaded"));
  });
  for (const [id, bytes] of loaded) found.set(id, bytes);
  if (from !== vault) return found;
  for (const [id, bytes] of found) {
    held.delete(id);
    held.set(id, bytes);
  }
  ease();
  return found;
}

function ease(): void {
  let total = [...held.values()].reduce((sum, { length }) => sum + length, 0);
  for (const [id, { length }] of held) {
    if (total <= MOST_BYTES_HELD) return;
    if (unstored.has(id) || !vault?.files.has(id)) continue;
    held.delete(id);
    total -= length;
  }
}

/** Makes the vault hold just these files, as far as they are not lost. */
export async function storeFiles(into: Vault, ids: string[]): Promise<void> {
  const [wanted, pages] = [new Set(ids), new Set(ids.map(pagesId))];
  const spare = [...into.files].filter((id) => !wanted.has(id) && !pages.has(id));
  await into.dropFiles(spare);
  for (const id of spare) forgetFile(id);
  const put = async (some: Set<string>): Promise<void> => {
    const waiting = [...held].filter(([id]) => some.has(id) && (unstored.has(id) || !into.files.has(id)));
    await into.putFiles(waiting);
    for (const [id, bytes] of waiting) if (held.get(id) === bytes) unstored.delete(id);
  };
  await put(wanted);
  // Pages can be read again, so nothing is lost if they find no room.
  await put(pages).catch(() => {});
  ease();
}

export const markingFiles = ({ sources }: Marking): StoredFile[] => sources.flatMap((source) => source.files);

export const classFiles = ({ homeworks }: Class): StoredFile[] => homeworks.flatMap((it) => markingFiles(it.marking));

/** A draft under such a name is a `ListInput`. */
export const listField = (classId: string): string => `list of ${classId}`;

/** The class lists that are chosen, and still to be taken. */
export function listFiles({ classes, order, drafts }: Work): StoredFile[] {
  const typed = classes.map(({ id }): Partial<ListInput> => JSON.parse(drafts[listField(id)] ?? "{}"));
  return [order, ...typed].flatMap(({ roster }) => roster ?? []);
}

export function filesIn(work: Work): StoredFile[] {
  return [...[...work.classes, ...work.deleted.map((it) => it.class)].flatMap(classFiles), ...listFiles(work)];
}

/** Each file that is named anywhere in the value. */
export function namedFiles(value: unknown, found: StoredFile[] = []): StoredFile[] {
  if (typeof value !== "object" || value === null) return found;
  if ("id" in value && "path" in value && "size" in value) found.push(value as StoredFile);
  else for (const part of Object.values(value)) namedFiles(part, found);
  return found;
}

export function requireFew(count: number): void {
  if (count <= MOST_FILES) return;
  throw new Error(say("ui_too_many_files", { most: MOST_FILES }));
}

/** Refuses what would be too much for one homework. */
export function requireModest(files: { size: number }[]): void {
  requireFew(files.length);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const megabytes = (bytes: number): number => Math.ceil(bytes / 2 ** 20);
  if (total > MOST_BYTES) throw new Error(say("ui_too_large", { size: megabytes(total), most: megabytes(MOST_BYTES) }));
}

/** Present while many files are being copied: how much is done, from 0 to 1. */
export const copying = signal<number | undefined>(undefined);

export async function inBatches<T>(files: T[], job: (some: T[]) => Promise<unknown>): Promise<void> {
  try {
    for (let start = 0; start < files.length; start += READ_AT_ONCE) {
      copying.value = start / files.length;
      await job(files.slice(start, start + READ_AT_ONCE));
    }
  } finally {
    copying.value = undefined;
  }
}

/** Copies them, since what is on the disk may change or go. */
export async function takeIn(picked: Picked[]): Promise<StoredFile[]> {
  requireModest(picked.map(({ blob }) => blob));
  const copy = async ({ path, blob }: Picked): Promise<StoredFile> => {
    const bytes = await blob.arrayBuffer().catch(() => {
      throw new Error(say("ui_file_unreadable", { path }));
    });
    const id = `file-${newId()}`;
    putFile(id, new Uint8Array(bytes));
    return { id, path, size: bytes.byteLength };
  };
  const stored: StoredFile[] = [];
  await inBatches(picked, async (some) => stored.push(...(await Promise.all(some.map(copy)))));
  return stored;
}

export const chosen = (list: Iterable<File>): Picked[] =>
  Array.from(list, (file) => ({ path: file.webkitRelativePath || file.name, blob: file }));

/** Such as `7B - Week 3 - marks.csv`. The browser replaces the characters that a file's name cannot have. */
export const fileName = (titles: string[], what: string, extension: string): string =>
  `${[...titles.map((it) => [...it.trim()].slice(0, LONGEST_TITLE / titles.length).join("")), what].join(" - ")}.${extension}`;

/** No type is given, so that no browser shows a student's file as a page of the app. */
export function download(name: string, content: Uint8Array | Blob): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
