// Keeps each homework's summary up to date, for the home screen and the register.

import { effect, signal, untracked } from "@preact/signals";
import type { Homework } from "#core";
import { call } from "../core/client";
import { queued } from "./turns";
import { classesWithHomework, findHomework, update, work } from "./work";

const MILLISECONDS_BEHIND = 50;

/** One that was stopped, or that failed, waits until it is opened. */
const tried = new WeakSet<Homework>();
export const isSummarising = signal(false);

export async function summarise(homework: Homework): Promise<void> {
  tried.add(homework);
  const { summary, upgraded } = await call("summary", homework.marking);
  const now = findHomework(homework.id)?.[1];
  if (now?.marking !== homework.marking) return;
  // It is the same work in a newer format, so there is nothing to undo.
  if (upgraded) {
    const isStillSo = (): boolean => findHomework(homework.id)?.[1].marking === homework.marking;
    queued(() => isStillSo() && update({ classes: classesWithHomework(homework.id, { marking: upgraded }) }));
  }
  // Marks stay in the register though the browser has lost their files.
  const isWorse = now.summary?.results && !summary.results;
  if (!isWorse && JSON.stringify(summary) !== JSON.stringify(now.summary))
    update({ classes: classesWithHomework(homework.id, { summary }) });
}

const waiting = (): Homework | undefined =>
  work.value?.classes.flatMap((it) => it.homeworks).find((it) => !it.summary && !tried.has(it));

async function catchUp(): Promise<void> {
  isSummarising.value = true;
  // The screen's own questions go first.
  await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BEHIND));
  const next = waiting();
  if (next) await summarise(next).catch(() => {});
  if (waiting()) catchUp();
  else isSummarising.value = false;
}

effect(() => {
  if (waiting() && !isSummarising.peek()) untracked(catchUp);
});
