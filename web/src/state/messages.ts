// What the app says to a person, and what it must ask before it goes on.

import { signal } from "@preact/signals";

/** A person stopped it, so there is nothing to tell them. */
export class Stopped extends Error {}

export const message = signal<{ text: string; isAFault: boolean } | undefined>(undefined);

export function tell(text: string): void {
  message.value = { text, isAFault: false };
}

/** Runs what a person asked for, and tells them if it fails. */
export async function attempt(job: () => Promise<unknown>): Promise<void> {
  message.value = undefined;
  try {
    await job();
  } catch (error) {
    const text = error instanceof Error ? error.message : String(error);
    if (!(error instanceof Stopped)) message.value = { text, isAFault: true };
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
