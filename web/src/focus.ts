// When the app moves the focus, a key counts only once there has been time to see where it will land.

import { tell } from "./state/messages";
import { say } from "./words";

const MILLISECONDS_TO_SEE = 400;
/** Keys that are closer together than this may be one run, typed without looking. */
const MILLISECONDS_OF_A_PAUSE = 800;

/** Where the app put or left the focus, until a key is used there. */
let ledTo: Element | null = null;
/** It is infinite while the result of a change has yet to be shown. */
let shownAt = -Infinity;
let enterRefusedAt = -Infinity;
let keyRefusedAt = -Infinity;

const since = (time: number): number => performance.now() - time;
const isNowhere = (): boolean => document.activeElement?.matches("body, main") ?? true;

/** Whether the focus is where the app put it, and not where a person chose to. */
export const isLed = (): boolean => ledTo !== null && (document.activeElement === ledTo || isNowhere());

const hasBeenSeen = (): boolean => since(shownAt) >= MILLISECONDS_TO_SEE;

/** A button that agrees to what is shown must not agree to what a change is about to show, or has only just shown. */
export function mayAgree(): boolean {
  if (!hasBeenSeen()) tell(say("ui_press_too_soon"));
  return hasBeenSeen();
}

/** Once one key is lost, the rest of its run would land in the wrong places. */
export const isInARefusedRun = (): boolean => since(keyRefusedAt) < MILLISECONDS_OF_A_PAUSE;

export function leadTo(element: HTMLElement | null | undefined): void {
  element?.focus();
  ledTo = document.activeElement;
  shownAt = Math.max(shownAt, performance.now());
}

/** A change is under way, so keys have nowhere to go until `resumeAt`. */
export function holdKeys(): void {
  [ledTo, shownAt] = [document.activeElement, Infinity];
}

export const areKeysHeld = (): boolean => shownAt === Infinity;

/** The focus stays in a field that a person has chosen meanwhile, and in a list that they are going through. */
export function resumeAt(element: HTMLElement | null): void {
  shownAt = performance.now();
  if (document.activeElement?.matches(isLed() ? "select" : "input, textarea, select")) ledTo = null;
  else leadTo(element);
}

export function releaseKeys(): void {
  [ledTo, shownAt] = [null, -Infinity];
}

/** Moves the focus where a person has asked for it, so that keys count there at once. */
export function goTo(element: HTMLElement | null): void {
  element?.focus();
  ledTo = null;
}

export function refuseKey(event: Event, why = say("ui_key_too_soon")): void {
  event.preventDefault();
  event.stopImmediatePropagation();
  ledTo = document.activeElement;
  if (isEnter(event)) enterRefusedAt = performance.now();
  else keyRefusedAt = performance.now();
  tell(why);
}

const isEnter = (event: Event): boolean => event instanceof KeyboardEvent && event.key === "Enter";

function admit(event: KeyboardEvent | InputEvent): void {
  if (!isLed()) return;
  // Enter follows a digit out of habit, and needs no look at the screen, so it must wait longer.
  const isSeen =
    since(Math.max(shownAt, enterRefusedAt)) >= (isEnter(event) ? MILLISECONDS_OF_A_PAUSE : MILLISECONDS_TO_SEE);
  const isRepeated = event instanceof KeyboardEvent && event.repeat;
  if (isSeen && !isRepeated && !isInARefusedRun()) ledTo = null;
  else refuseKey(event);
}

addEventListener(
  "keydown",
  (event) => /^([\d., ]|Enter|Delete)$/.test(event.key) && !event.ctrlKey && !event.metaKey && admit(event),
  { capture: true },
);
// A phone's keyboard may not say which key is down.
addEventListener("beforeinput", admit, { capture: true });
addEventListener("pointerdown", ({ target }) => {
  if (target === ledTo && target instanceof HTMLInputElement) ledTo = null;
});
