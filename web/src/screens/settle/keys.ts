// Keys that work anywhere in a case.

import { useLayoutEffect } from "preact/hooks";

const MILLISECONDS_BETWEEN_KEYS = 700;

let digitLostAt = -Infinity;

addEventListener("keydown", ({ key, target }) => {
  const isInAField = target instanceof Element && target.matches("input, textarea, select");
  if (!isInAField && /^[\d.,]$/.test(key)) digitLostAt = performance.now();
});

/** Whether a number is being typed whose start went nowhere. */
export const hasJustLostADigit = (): boolean => performance.now() - digitLostAt < MILLISECONDS_BETWEEN_KEYS;

/** A letter is a key only where it could not be meant as text. */
export function useKeys(keys: Record<string, () => unknown>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const isText = event.target instanceof Element && event.target.closest("textarea, select, dialog");
      const isCommand = event.ctrlKey || event.metaKey;
      const act = isCommand ? event.key === "z" && keys.u : keys[event.key.toLowerCase()];
      if (isText || event.altKey || !act) return;
      event.preventDefault();
      // Leaving a field is what sets it.
      if (event.target instanceof HTMLElement && event.target.id === "mark") event.target.blur();
      act();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
