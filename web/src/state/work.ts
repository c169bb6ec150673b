// The one copy of the work. `keeping.ts` stores it whenever it changes.

import { signal } from "@preact/signals";
import type { Added, Class, GridInput, Homework, Marking, Order, Work } from "#core";
import { language, say } from "../words";

/** The made-up class has this id. */
export const SAMPLE = "sample";

/** Absent until the core has started. Its own `drafts` are those that it was opened with. */
export const work = signal<Work | undefined>(undefined);
/** They are apart from the work, so that a key redraws only its own field. */
export const drafts = signal<Work["drafts"]>({});
/** It changes when the work is replaced by another. */
export const generation = signal(0);

/** Each earlier state of a homework, and the student whom the change was about. */
export const history = signal<{ homework: string; before: Marking; student?: string; passedOn: Added["forOthers"] }[]>(
  [],
);

export const today = (): string => new Date().toLocaleDateString("sv");

export const daysSince = (date: string): number => (Date.parse(today()) - Date.parse(date)) / 86_400_000;

/** A date that cannot be read stays as it is. */
export const shownDate = (date: string): string =>
  Number.isNaN(Date.parse(date))
    ? date
    : new Date(date).toLocaleDateString(language.value, { dateStyle: "medium", timeZone: "UTC" });

export function current(): Work {
  if (!work.value) throw new Error(say("ui_still_starting"));
  return work.value;
}

export const withDrafts = (): Work => ({ ...current(), drafts: drafts.value });

export function replace(other: Work): void {
  drafts.value = other.drafts;
  work.value = other;
  history.value = [];
  generation.value++;
}

export function update(change: Partial<Work>): void {
  work.value = { ...current(), ...change };
}

/** For what the teacher does, which a saved copy then lacks. */
export function edit(change: Partial<Work>): void {
  const hasOwn = (change.classes ?? current().classes).some(({ id }) => id !== SAMPLE);
  update({ unsavedSince: hasOwn ? (current().unsavedSince ?? today()) : null, ...change });
}

export const ownClasses = ({ classes }: Work): Class[] => classes.filter(({ id }) => id !== SAMPLE);

export const isBlank = (grid: GridInput | null | undefined): boolean => !grid?.rules && !grid?.numbers.some(Boolean);

/** Whether the form for homework holds more than a few choices. */
export const isFilledIn = ({ names, roster, ownPuzzle, puzzlePutAside }: Order): boolean =>
  names.trim() !== "" || roster !== null || !isBlank(ownPuzzle) || !isBlank(puzzlePutAside);

/** Whether losing it would cost the teacher anything. */
export function isWorthKeeping(it: Work): boolean {
  return isFilledIn(it.order) || ownClasses(it).length > 0 || it.deleted.some((gone) => gone.class.id !== SAMPLE);
}

export function findHomework(id: string | undefined, within = current()): [Class, Homework] | undefined {
  for (const owner of within.classes) {
    const homework = owner.homeworks.find((it) => it.id === id);
    if (homework) return [owner, homework];
  }
  return undefined;
}

/** On one date, their ids tell which was made first. */
export const inOrder = (homeworks: Homework[]): Homework[] =>
  homeworks.toSorted((a, b) => (`${a.date} ${a.id}` < `${b.date} ${b.id}` ? -1 : 1));

export const classesWith = (id: string, change: (now: Class) => Partial<Class>): Class[] =>
  current().classes.map((it) => (it.id === id ? { ...it, ...change(it) } : it));

export function classesWithHomework(id: string, change: Partial<Homework>): Class[] {
  return classesWith(findHomework(id)?.[0].id ?? "", ({ homeworks }) => ({
    homeworks: inOrder(homeworks.map((it) => (it.id === id ? { ...it, ...change } : it))),
  }));
}

/** Its title, with its date if that does not tell it from the class's others. */
export function titleOf({ homeworks }: Class, { id, title, date }: Homework): string {
  if (!title) return shownDate(date);
  return homeworks.some((it) => it.title === title && it.id !== id) ? `${title} (${shownDate(date)})` : title;
}

export const fullTitle = (owner: Class, homework: Homework): string =>
  say("labelled", { label: owner.name, text: titleOf(owner, homework) });
