// Whatever reads or changes the work takes its turn, so that it comes after all that was typed before it.

import { signal } from "@preact/signals";
import { attempt } from "./messages";

let last: Promise<unknown> = Promise.resolve();
export const changesUnderWay = signal(0);

/** It fails if the job does. */
export function queued<T>(job: () => T | Promise<T>): Promise<T> {
  changesUnderWay.value++;
  const done = last.then(job).finally(() => void changesUnderWay.value--);
  last = done.catch(() => {});
  return done;
}

/**
 * Resolves to whether it was done, and tells the person if not. The message is cleared now and not at its turn,
 * or else a refusal of what was typed would go unseen.
 */
export const inTurn = (job: () => unknown): Promise<boolean> => attempt(() => queued(job));
