// What is typed and does not count yet. It is stored key by key, so that a reload or a closed tab loses none of it.

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { go, routeOf } from "../route";
import { drafts } from "./work";

/** Under this name is the place of the field that was last typed in. */
const PLACE = "place";

interface Place {
  field: string;
  hash: string;
}

/** By field, why its draft was refused. */
export const refusals = signal<Record<string, string>>({});
/** The field that was being typed in when the work was last open, until it has had the focus again. */
export const resumed: { field?: string } = {};

const beingTaken = new Set<Promise<unknown>>();

const without = <T>({ ...all }: Record<string, T>, key: string): Record<string, T> => {
  delete all[key];
  return all;
};

export function setDraft(field: string, text: string | undefined): void {
  drafts.value = text === undefined ? without(drafts.peek(), field) : { ...drafts.peek(), [field]: text };
  if (field in refusals.peek()) refusals.value = without(refusals.peek(), field);
}

/** Where the work is opened again, it goes back to this field. */
export function typeIn(field: string, text: string): void {
  const place: Place = { field, hash: location.hash };
  drafts.value = { ...drafts.peek(), [field]: text, [PLACE]: JSON.stringify(place) };
  if (field in refusals.peek()) refusals.value = without(refusals.peek(), field);
}

const lastPlace = (): Partial<Place> => JSON.parse(drafts.peek()[PLACE] ?? "{}");

function leaveField(field: string): void {
  if (lastPlace().field === field) setDraft(PLACE, undefined);
}

export function resumeTyping(): void {
  const { field, hash } = lastPlace();
  if (!field || !hash || !(field in drafts.peek())) return;
  resumed.field = field;
  go(routeOf(hash));
}

export function whileTaking(taking: Promise<unknown>): void {
  beingTaken.add(taking);
  taking.finally(() => beingTaken.delete(taking));
}

/** Once what was just typed has been dealt with, whether none of it stands refused. */
export async function typedIsTaken(): Promise<boolean> {
  await Promise.all(beingTaken);
  return Object.keys(refusals.peek()).length === 0;
}

/** A value that is built up key by key, such as a grid. The setter sees changes that have not been drawn yet. */
export function useDraft<T>(field: string): [T | undefined, (change: (now: T | undefined) => T | undefined) => void] {
  const read = (text: string | undefined): T | undefined => (text === undefined ? undefined : JSON.parse(text));
  const write = (change: (now: T | undefined) => T | undefined): void => {
    const next = change(read(drafts.peek()[field]));
    if (next === undefined) setDraft(field, undefined);
    else typeIn(field, JSON.stringify(next));
  };
  const text = drafts.value[field];
  // Once she has left it, the work no longer opens at this field.
  useLayoutEffect(() => () => leaveField(field), [field]);
  return [useMemo(() => read(text), [text]), write];
}
