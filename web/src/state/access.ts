// How this tab comes by the work: its turn among the tabs, the password, and older storage.

import { batch, computed, effect, signal } from "@preact/signals";
import type { Work } from "#core";
import { call, stop } from "../core/client";
import { say } from "../words";
import { forgetOldDeleted } from "./classes";
import { refusals, resumeTyping, setDraft, typedIsTaken } from "./drafts";
import { startFiles } from "./files";
import { loadFormat1, wipeFormat1 } from "./format-1-storage";
import { type Kept, keepIn, kept, store, type Typing, whenStored, withStorage } from "./keeping";
import { complain, prompt, tell, textOf } from "./messages";
import { addWork, openWork } from "./opening";
import { keyFrom, randomKey } from "./sealing";
import * as tab from "./tab";
import { queued } from "./turns";
import { FORMAT, type Header, readHeader, Vault, wipeVault } from "./vault";
import { current, drafts, isBlank, isWorthKeeping, replace, today, work } from "./work";

export const SHORTEST_PASSWORD = 8;
/** Under this name among the drafts is the revision of the older storage that has been taken in. */
const FORMAT_1_TAKEN = "format 1";

/** Unless it is open, the work is a blank one that is not stored, in which one grid can still be checked. */
export const access = signal<"starting" | "open" | "locked" | "elsewhere">("starting");
export const hasPassword = signal(false);
/** Whether the browser still has the plain copy of what was taken over from format 1. */
export const hasPlainCopy = signal(false);
/** Whether the browser has promised not to clear its storage by itself. */
export const isPersistent = signal(false);

export const needsPassword = computed(
  () => access.value === "open" && !hasPassword.value && work.value !== undefined && isWorthKeeping(work.value),
);

let vault: Vault | undefined;
let lockedHeader: Header | undefined;
let blank: Work;
let revisionTaken: string | undefined;

function show(state: typeof access.value, next: Work, from?: Vault, why: Kept = "all"): void {
  batch(() => {
    vault = from;
    startFiles(from);
    keepIn(from, next);
    hasPassword.value = from?.header.salt !== undefined;
    [access.value, kept.value] = [state, why];
    refusals.value = {};
    replace(next);
  });
}

/** A grid that is being checked is no teacher's secret, and stays. */
const withoutClasses = (): Work => ({
  ...blank,
  ...(work.value && { answer: current().answer, puzzle: current().puzzle }),
});

export async function start(): Promise<void> {
  const claiming = tab.canKeepTabsApart() ? tab.claim(false, leave) : Promise.resolve(undefined);
  // A browser whose storage is switched off gives no locks either.
  const claimed = claiming.catch(() => null);
  blank = (await call("openWork", undefined, today(), [])).work;
  navigator.storage?.persisted?.().then((it) => (isPersistent.value = it), ignore);
  const isWorking = await claimed;
  if (isWorking) await enter();
  else if (isWorking === false) show("elsewhere", blank);
  else {
    show("open", blank, undefined, isWorking === null ? "unread" : "insecureHost");
    await takeInFormat1();
  }
}

const ignore = (): void => {};

async function enter(): Promise<void> {
  const header = await readHeader().catch(() => null);
  if (header === null) return show("open", withoutClasses(), undefined, "unread");
  if (header && header.format !== FORMAT) return show("open", withoutClasses(), undefined, "unopened");
  if (header?.salt) {
    lockedHeader = header;
    return show("locked", withoutClasses());
  }
  const { key, isJustLeft, hadWork } = tab.earlierVisit();
  const earlier = header && key && Vault.unlock(header, key);
  if (earlier) {
    tab.keepTabKey(key);
    await load(earlier).catch(() => show("open", withoutClasses(), undefined, "unread"));
    return;
  }
  // Work without a password does not outlast its page.
  if (header && !isJustLeft) await wipeVault().catch(ignore);
  if (!isJustLeft) tab.forgetTabKey();
  show("open", withoutClasses(), Vault.create(tab.keepTabKey()));
  if (header && hadWork) complain(isJustLeft ? say("ui_work_is_behind") : say("ui_work_went"));
  await takeInFormat1();
}

async function load(from: Vault): Promise<void> {
  const json = await from.takeWork();
  const found = json && (await call("openWork", json, today(), []).catch(ignore));
  if (!found) return show("open", withoutClasses(), undefined, "unopened");
  const typing: Partial<Typing> = JSON.parse(from.loadTyping() ?? "{}");
  // A grid that was typed while the work was locked is the newer.
  const { answer, puzzle } = withoutClasses();
  if (!isBlank(answer) || !isBlank(puzzle)) Object.assign(typing, { answer, puzzle });
  batch(() => {
    show("open", { ...found.work, ...typing }, from);
    forgetOldDeleted();
    resumeTyping();
  });
  await takeInFormat1();
}

async function takeInFormat1(): Promise<void> {
  try {
    const old = await loadFormat1();
    if (!old) return;
    if (drafts.value[FORMAT_1_TAKEN] !== old.revision) {
      const { work: opened, files } = await openWork(old.json, async (id) => old.files.get(id));
      addWork(opened, files, "keepBoth");
      await whenStored();
      if (kept.value === "all") setDraft(FORMAT_1_TAKEN, old.revision);
    }
    [hasPlainCopy.value, revisionTaken] = [true, old.revision];
    if (hasPassword.value && kept.value === "all") await removePlainCopy();
  } catch (error) {
    complain(say("ui_older_work_unopened", { cause: textOf(error) }));
  }
}

/** For when the work is safe under a password, or in a saved copy. */
export async function removePlainCopy(): Promise<void> {
  const old = hasPlainCopy.value ? await loadFormat1().catch(ignore) : undefined;
  // The older app may still be open, and have been used since.
  if (old && old.revision !== revisionTaken) await takeInFormat1();
  else if (old) await wipeFormat1().then(() => (hasPlainCopy.value = false), ignore);
}

export async function unlock(password: string): Promise<void> {
  const header = lockedHeader;
  if (!header?.salt) return;
  const opened = Vault.unlock(header, await keyFrom(password, header.salt));
  if (!opened) throw new Error(say("ui_wrong_password"));
  if (access.value !== "locked") return;
  await load(opened).catch(() => {
    throw new Error(say("ui_files_not_loaded"));
  });
}

export async function setPassword(password: string): Promise<void> {
  const [into, salt] = [vault, randomKey()];
  if (!into) return;
  const [before, key] = [into.header, await keyFrom(password, salt)];
  await whenStored();
  into.lockUnder(key, salt);
  await store();
  if (!["all", "noRoomForFiles", "filesFailed"].includes(kept.value)) {
    into.header = before;
    throw new Error(say("ui_password_not_stored"));
  }
  tab.forgetTabKey();
  hasPassword.value = true;
  if (kept.value === "all") await removePlainCopy();
  navigator.storage?.persist?.().then((it) => (isPersistent.value = it), ignore);
  tell(say("ui_password_set"));
}

/** Gives whether all that was typed is stored. */
async function finishUp(): Promise<boolean> {
  prompt.value?.choose(undefined);
  await typedIsTaken();
  // The browser may have cleared its storage since the last change.
  await queued(() => isWorthKeeping(current()) && store());
  await whenStored();
  return kept.value === "all";
}

export async function lock(): Promise<void> {
  if (!(await finishUp())) throw new Error(say("ui_not_locked"));
  stop();
  lockedHeader = vault?.header;
  show("locked", blank);
}

async function leave(): Promise<void> {
  const isStored = await finishUp();
  if (needsPassword.value || (!isStored && isWorthKeeping(current()))) {
    // Only this page has it, so it stays, to be saved as a file.
    keepIn(undefined);
    [vault, kept.value] = [undefined, "overtaken"];
    return;
  }
  stop();
  tab.forgetTabKey();
  show("elsewhere", hasPassword.value ? blank : withoutClasses());
}

export async function takeOver(): Promise<void> {
  // Its key would have to pass between the tabs, where any other local page could ask for it too.
  if (await tab.isWorkTiedElsewhere()) throw new Error(say("ui_tied_elsewhere"));
  await tab.claim(true, leave);
  await enter();
}

export const wipe = (): Promise<void> =>
  withStorage(async () => {
    const mayStore = tab.canKeepTabsApart() && kept.value !== "overtaken";
    const wiping = Promise.all([mayStore && wipeVault(), wipeFormat1()]);
    const isWiped = await wiping.then(() => true, ignore);
    // An empty screen would look wiped. But where the storage has never answered, none of this work is in it.
    if (!isWiped && kept.value !== "unread") throw new Error(say("ui_not_wiped"));
    stop();
    hasPlainCopy.value = false;
    if (isWiped) tab.forgetTabKey();
    if (isWiped && mayStore) show("open", blank, Vault.create(tab.keepTabKey()));
    else
      show(
        kept.value === "overtaken" ? "elsewhere" : "open",
        blank,
        undefined,
        kept.value === "overtaken" ? "all" : kept.value,
      );
    if (!isWiped) throw new Error(say("ui_only_page_wiped"));
  });

effect(() =>
  needsPassword.value && tab.canKeepTabsApart() && !["overtaken", "unread"].includes(kept.value)
    ? tab.tieWorkToTab()
    : undefined,
);

const noteLeaving = (): unknown => vault?.isStored && tab.noteLeaving(needsPassword.value);
addEventListener("pagehide", noteLeaving);
// A phone may end a hidden page without a word.
document.addEventListener("visibilitychange", noteLeaving);
// A page that the browser kept whole for its Back button would show the work without its password.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
