// The one copy of the work, which is stored whenever it changes.

import { signal } from "@preact/signals";
import type { Work } from "#core";
import { call, stop } from "../core/client";
import { say } from "../words";
import { files, filesIn } from "./files";
import { Stopped } from "./messages";
import * as storage from "./storage";

/** Absent until the core has started. */
export const work = signal<Work | undefined>(undefined);
/** With `unopened`, the browser holds work that this version cannot read, and must not replace. */
export const kept = signal<storage.Kept | "unopened">("all");
export const isStoring = signal(false);
/** It changes when the work is replaced by another. */
export const generation = signal(0);

let lastUse: Promise<unknown> = Promise.resolve();
/** The work as it was last read or written, whether or not the writing succeeded. */
let stored: Work | undefined;
/** Whether the work differs from what was found when the page read the storage. */
let isChanged = false;

/** Reading, writing and wiping must not overtake each other. */
function withStorage(job: () => Promise<void>): Promise<void> {
  const use = lastUse.then(job);
  lastUse = use.catch(() => {});
  return use;
}

export function current(): Work {
  if (!work.value) throw new Error(say("ui_still_starting"));
  return work.value;
}

export function update(change: Partial<Work>): void {
  work.value = { ...current(), ...change };
  isChanged = isStoring.value = true;
  withStorage(async () => {
    if (current() !== stored) await store();
    isStoring.value = current() !== stored;
  });
}

async function store(): Promise<void> {
  const latest = current();
  if (kept.value !== "unopened") {
    const named = new Map(filesIn(latest).map(({ id }) => [id, files.get(id)]));
    kept.value = await storage.keep(JSON.stringify(latest), named);
  }
  stored = latest;
}

export function replace(other: Work): void {
  stored = work.value = other;
  isChanged = false;
  generation.value++;
}

/** Shows what was found in the storage, unless the work here changes meanwhile. */
async function takeUp(found: storage.Found): Promise<void> {
  const before = work.value;
  const opened = await call("openWork", found.json).catch((error) => {
    if (error instanceof Stopped) throw error;
  });
  const next = opened ?? (await call("openWork"));
  const lacking = filesIn(next).filter(({ id }) => !files.has(id));
  const loaded = lacking.length > 0 ? await storage.loadFiles(lacking.map(({ id }) => id)) : [];
  if (work.value !== before) return;
  for (const [id, bytes] of loaded) files.set(id, bytes);
  storage.adopt(found);
  kept.value = opened ? "all" : "unopened";
  replace(next);
}

export const resume = (): Promise<void> =>
  withStorage(async () => {
    const [blank, found] = await Promise.all([call("openWork"), storage.loadWork().catch(() => undefined)]);
    if (found) await takeUp(found).catch(() => {});
    if (work.value) return;
    kept.value = "failed";
    replace(blank);
  });

/**
 * With no unkept changes of its own, this window takes up what another has done, or wiped.
 * It never writes: whoever cleared the storage may have meant the work to go, and only a new change says otherwise.
 */
export const catchUp = (): Promise<void> =>
  withStorage(async () => {
    if (!work.value || kept.value === "unopened") return;
    const found = await storage.loadWork();
    if (storage.isOwn(found)) return;
    if (storage.isUnused(found) && storage.hasBeenRead()) {
      if (!storage.isWiped()) kept.value = "cleared";
    } else if (isChanged && (kept.value !== "all" || current() !== stored)) {
      kept.value = storage.obstacle(found) ?? kept.value;
    } else await takeUp(found);
  });

export const wipe = (): Promise<void> =>
  withStorage(async () => {
    const isWiped = await storage.wipe().then(
      () => true,
      () => false,
    );
    // An empty screen would look wiped. But where the storage has never answered, none of this work is in it.
    if (!isWiped && storage.hasBeenRead()) throw new Error(say("ui_not_wiped"));
    stop();
    const blank = await call("openWork");
    files.clear();
    kept.value = isWiped ? "all" : "failed";
    replace(blank);
    if (!isWiped) throw new Error(say("ui_only_page_wiped"));
  });
