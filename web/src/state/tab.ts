// One tab works at a time, and work that has no password belongs to that tab alone.

import { type Bytes, randomKey } from "./sealing";

const WORKING = "sudoku-check-working";
/** The working tab holds this too. Another tab steals it, to ask for its turn. */
const UNASKED = "sudoku-check-unasked";
/** The working tab holds this while it has work that no other tab could open. */
const TIED = "sudoku-check-tied";
const LEFT_AT = "sudoku-check-left-at";
/** After a reload, the page before may take a moment to let go. */
const MILLISECONDS_TO_LET_GO = 1000;
/** A tab that has not stored its work by then is asleep. */
const MILLISECONDS_TO_HAND_OVER = 8000;
/** A page that comes back later than this was closed and opened again, perhaps by the next person. */
const MILLISECONDS_OF_A_RELOAD = 60_000;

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

/** The key is in the page's own step of the history, which outlasts a reload, and which no other page can read. */
let tabKey: Bytes | undefined;

function noteInHistory(): void {
  history.replaceState(tabKey ? { tabKey } : null, "");
}

function tryStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** That of this tab before it was reloaded. */
export function earlierTabKey(): Bytes | undefined {
  const leftAt = Number(tryStorage((it) => it.getItem(LEFT_AT)) ?? Date.now());
  return Date.now() - leftAt < MILLISECONDS_OF_A_RELOAD ? history.state?.tabKey : undefined;
}

export function keepTabKey(key = randomKey()): Bytes {
  tabKey = key;
  noteInHistory();
  return key;
}

export function forgetTabKey(): void {
  tabKey = undefined;
  noteInHistory();
}

/** The stored work is now this tab's. */
export const noteReturn = (): void => tryStorage((it) => it.removeItem(LEFT_AT));

export const noteLeaving = (): void => tryStorage((it) => it.setItem(LEFT_AT, String(Date.now())));

addEventListener("hashchange", () => tabKey && noteInHistory());
