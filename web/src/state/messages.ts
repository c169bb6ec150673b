// What the app says to a person, and what it must ask before it goes on.

import { signal } from "@preact/signals";
import { afterPress } from "../press";

/** A person stopped it, so there is nothing to tell them. */
export class Stopped extends Error {}

export const message = signal<{ text: string; isAFault: boolean; undo?: () => unknown } | undefined>(undefined);

export function tell(text: string, undo?: () => unknown): void {
  message.value = { text, isAFault: false, undo };
}

/** Nothing is drawn while a control is pressed, so its click must not clear a fault that came meanwhile. */
let isUnseen = false;

export function clearMessage(): void {
  if (!isUnseen) message.value = undefined;
}

export const textOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function complain(text: string): void {
  message.value = { text, isAFault: true };
  isUnseen = true;
  afterPress(() => {
    isUnseen = false;
  });
}

/** Runs what a person asked for, and tells them if it fails. Resolves to whether it was done. */
export async function attempt(job: () => unknown): Promise<boolean> {
  clearMessage();
  try {
    await job();
    return true;
  } catch (error) {
    if (!(error instanceof Stopped)) complain(textOf(error));
    return false;
  }
}

interface Prompt {
  title: string;
  text: string;
  choices: string[];
  choose: (choice: number | undefined) => void;
}

export const prompt = signal<Prompt | undefined>(undefined);

/** The place of the choice among those offered. */
export function ask(title: string, text: string, ...choices: string[]): Promise<number> {
  prompt.value?.choose(undefined);
  return new Promise((resolve, reject) => {
    const choose = (choice: number | undefined): void => {
      prompt.value = undefined;
      if (choice === undefined) reject(new Stopped());
      else resolve(choice);
    };
    prompt.value = { title, text, choices, choose };
  });
}
