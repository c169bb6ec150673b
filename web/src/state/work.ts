// The one copy of the work, which is stored whenever it changes.

import { signal } from "@preact/signals";
import type { Work } from "#core";
import { call, stop } from "../core/client";
import { files, filesIn } from "./files";
import * as storage from "./storage";

/** Absent until the core has started. */
export const work = signal<Work | undefined>(undefined);
/** With `unopened`, the browser holds work that this version cannot read, and must not replace. */
export const kept = signal<storage.Kept | "unopened">("all");
export const isStoring = signal(false);
/** It changes when the work is replaced by another. */
export const generation = signal(0);

let storing = Promise.resolve();
let stored: Work | undefined;

export function current(): Work {
  if (!work.value) throw new Error("The app is still starting.");
  return work.value;
}

export function update(change: Partial<Work>): void {
  work.value = { ...current(), ...change };
  isStoring.value = true;
  storing = storing.then(store);
}

async function store(): Promise<void> {
  const latest = current();
  if (latest !== stored && kept.value !== "unopened") {
    const named = filesIn(latest).flatMap(({ id }) => {
      const blob = files.get(id);
      return blob ? [[id, blob] as const] : [];
    });
    kept.value = await storage.keep(JSON.stringify(latest), new Map(named));
    stored = latest;
  }
  isStoring.value = work.value !== latest;
}

export function replace(other: Work): void {
  stored = work.value = other;
  generation.value++;
}

export async function resume(): Promise<void> {
  const starting = call("openWork");
  const found = await storage.load().catch(() => undefined);
  const blank = await starting;
  for (const [id, blob] of found?.files ?? []) files.set(id, blob);
  const earlier = found?.json === undefined ? blank : await call("openWork", found.json).catch(() => undefined);
  kept.value = !earlier ? "unopened" : found ? "all" : "nothing";
  replace(earlier ?? blank);
}

/** Takes up what another window has done, or wiped, unless this one has changes of its own. */
export async function catchUp(): Promise<void> {
  const isSettled = (): boolean => work.value !== undefined && kept.value === "all" && !isStoring.value;
  if (isSettled() && (await storage.isOvertaken()) && isSettled()) await resume();
}

export async function wipe(): Promise<void> {
  stop();
  await storing;
  files.clear();
  // A browser that stores nothing has nothing to wipe.
  const canStore = await storage.load().then(Boolean, () => false);
  if (canStore) await storage.wipe();
  await resume();
}
