// Keys that work anywhere in a case.

import { useLayoutEffect } from "preact/hooks";
import { isInARefusedRun, isLed, refuseKey } from "../../focus";
import { say } from "../../words";

/** The mark's field takes shortcuts only while it is the app that put the focus there, and nothing is typed. */
function isText({ target, shiftKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  return target.id === "mark"
    ? shiftKey || !isLed()
    : target.closest("textarea, select, dialog, .whose, .keep") !== null;
}

/** Letters name the shortcuts. `takeBack` is for a Backspace that cannot be meant for the place in focus. */
export function useKeys(shortcuts: Record<string, (() => unknown) | undefined>, takeBack: () => unknown): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (isText(event) || event.altKey) return;
      const isInMark = event.target instanceof Element && event.target.id === "mark";
      const run = (shortcut: () => unknown): void => {
        event.preventDefault();
        event.stopPropagation();
        if (event.repeat) return;
        // Leaving a cell is what ends a number that could have had a second digit.
        document.querySelector<HTMLElement>(".cells .draft")?.blur();
        shortcut();
      };
      const shortcut = event.shiftKey ? undefined : shortcuts[event.key.toLowerCase()];
      if (event.ctrlKey || event.metaKey) {
        if (event.key === "z" && shortcuts.u) run(shortcuts.u);
      } else if (event.key === "Backspace") {
        if (isLed() && !isInMark) run(takeBack);
      } else if (shortcut) {
        if (isInARefusedRun()) refuseKey(event);
        else run(shortcut);
      } else if (/^\p{L}$/u.test(event.key) && !isInMark) {
        // It starts a sentence, whose other letters must not run as shortcuts.
        refuseKey(event, say("ui_not_a_shortcut", { key: "C" }));
      }
    };
    addEventListener("keydown", press, { capture: true });
    return () => removeEventListener("keydown", press, { capture: true });
  });
}
