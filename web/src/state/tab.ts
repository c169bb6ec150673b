// One tab works at a time, and work that has no password belongs to that tab alone.

import { fromBase85, toBase85 } from "../base85";
import { type Bytes, randomKey, seal, unseal } from "./sealing";

const WORKING = "sudoku-check-working";
/** The working tab holds this too. Another tab steals it, to ask for its turn. */
const UNASKED = "sudoku-check-unasked";
/** The working tab holds this while it has work that no other tab could open. */
const TIED = "sudoku-check-tied";
const LEFT = "sudoku-check-left";
/** After a reload, the page before may take a moment to let go. */
const MILLISECONDS_TO_LET_GO = 1000;
/** A tab that has not stored its work by then is asleep. */
const MILLISECONDS_TO_HAND_OVER = 8000;
/** A page that comes back later than this was closed and opened again, perhaps by the next person. */
const MILLISECONDS_OF_A_RELOAD = 60_000;
const MILLISECONDS_BETWEEN_LOOKS = 250;

/** Resolves, once it is held, to what lets it go. `onStolen` is called if another tab takes it. */
function hold(name: string, options: LockOptions, onStolen = (): void => {}): Promise<() => void> {
  return new Promise((resolve, reject) => {
    let isHeld = false;
    const keep = (): Promise<void> =>
      new Promise((release) => {
        isHeld = true;
        resolve(release);
      });
    navigator.locks.request(name, options, keep).catch((error) => (isHeld ? onStolen() : reject(error)));
  });
}

/** Browsers give locks only to a page from the disk or from a secure host. */
export const canKeepTabsApart = (): boolean => "locks" in navigator;

/** Whether this tab now works. When another wants to, `leave` is to store all and stop. */
export async function claim(takesOver: boolean, leave: () => Promise<void>): Promise<boolean> {
  if (takesOver) (await hold(UNASKED, { steal: true }))();
  let release: (() => void) | undefined;
  let isLeaving = false;
  const yieldTurn = (): void => {
    if (!isLeaving) leave().finally(() => release?.());
    isLeaving = true;
  };
  const signal = AbortSignal.timeout(takesOver ? MILLISECONDS_TO_HAND_OVER : MILLISECONDS_TO_LET_GO);
  release = await hold(WORKING, { signal }, yieldTurn).catch((error) => {
    if (!signal.aborted) throw error;
    return takesOver ? hold(WORKING, { steal: true }, yieldTurn) : undefined;
  });
  if (release) await hold(UNASKED, { steal: true }, yieldTurn);
  return release !== undefined;
}

/** Gives what ends it. */
export function tieWorkToTab(): () => void {
  const held = hold(TIED, {});
  return () => void held.then((release) => release());
}

export const isWorkTiedElsewhere = async (): Promise<boolean> =>
  (await navigator.locks.query()).held?.some(({ name }) => name === TIED) ?? false;

/**
 * The key is in the page's own step of the history, which outlasts a reload, and which no other page can read. Browsers
 * also bring that back with a closed tab, so the key counts only beside a fresh note from the page that had it.
 */
let tabKey: Bytes | undefined;

interface Note {
  leftAt: number;
  /** Only the key's own page can have written it. */
  proof: string;
  hadWork: boolean;
}

function noteInHistory(): void {
  history.replaceState(tabKey ? { tabKey } : null, "");
}

export function noteLeaving(hadWork: boolean): void {
  if (!tabKey) return;
  const leftAt = Date.now();
  const note: Note = { leftAt, hadWork, proof: toBase85(seal(tabKey, String(leftAt), new Uint8Array())) };
  try {
    sessionStorage.setItem(LEFT, JSON.stringify(note));
  } catch {
    // The browser's storage is switched off, so there is nothing to come back to.
  }
}

/** What this tab had before the page was loaded. `isJustLeft` without a key means that the page before has it. */
export function earlierVisit(): { key?: Bytes; isJustLeft: boolean; hadWork: boolean } {
  const { leftAt = 0, proof = "", hadWork = false }: Partial<Note> = JSON.parse(sessionStorage.getItem(LEFT) ?? "{}");
  const key: Bytes | undefined = history.state?.tabKey;
  // A browser that is short of memory may unload a tab that nobody has left.
  const isJustLeft = Date.now() - leftAt < MILLISECONDS_OF_A_RELOAD || Reflect.get(document, "wasDiscarded") === true;
  const isOwn = key && isJustLeft && unseal(key, String(leftAt), fromBase85(proof));
  return { key: isOwn ? key : undefined, isJustLeft, hadWork };
}

export function keepTabKey(key = randomKey()): Bytes {
  tabKey = key;
  noteInHistory();
  return key;
}

export function forgetTabKey(): void {
  tabKey = undefined;
  noteInHistory();
  sessionStorage.removeItem(LEFT);
}

function keepInHistory(): void {
  if (tabKey && !history.state) noteInHistory();
}

// Each link makes a new step. One to the same address empties this step, and Firefox has no event for that.
addEventListener("hashchange", () => tabKey && noteInHistory());
addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.closest("a")?.href === location.href) event.preventDefault();
});
setInterval(keepInHistory, MILLISECONDS_BETWEEN_LOOKS);
