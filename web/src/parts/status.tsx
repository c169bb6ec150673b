// What the app says of itself: progress, messages, and work that is not being kept.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { progress, stop } from "../core/client";
import { isPersistent, needsPassword } from "../state/access";
import { copying } from "../state/files";
import { CAN_BE_STORED_AGAIN, kept, store } from "../state/keeping";
import { message } from "../state/messages";
import { saveWork } from "../state/saved-work";
import { inTurn } from "../state/turns";
import { daysSince, shownDate, work } from "../state/work";
import { say } from "../words";
import { Icon } from "./icon";

/** A bar for anything quicker would only flicker. */
const MILLISECONDS_UNSHOWN = 400;
const MILLISECONDS_TO_READ = 8000;
/** Even where the browser has promised to keep the work, a disk may fail. */
const DAYS_BETWEEN_COPIES = 7;

export function Progress(): JSX.Element | null {
  const [isShown, setShown] = useState(false);
  const now: typeof progress.value =
    progress.value ?? (copying.value === undefined ? undefined : { done: copying.value });
  const isRunning = now !== undefined && work.value !== undefined;
  useEffect(() => {
    const timer = setTimeout(() => setShown(isRunning), isRunning ? MILLISECONDS_UNSHOWN : 0);
    return () => clearTimeout(timer);
  }, [isRunning]);
  if (!isShown || !now) return null;
  return (
    <section class="toast" aria-label={say("ui_progress")}>
      <div class="grow">
        <span class="one-line">{now.name ? say("ui_reading_file", { name: now.name }) : say("ui_working")}</span>
        <progress key={now.done === undefined} aria-label={say("ui_how_much_is_done")} value={now.done} />
      </div>
      {progress.value && (
        <button type="button" onClick={stop}>
          {say("ui_stop")}
        </button>
      )}
    </section>
  );
}

function dismiss(): void {
  message.value = undefined;
}

export function Message(): JSX.Element {
  const shown = message.value;
  useEffect(() => {
    const timer = shown && !shown.isAFault && !shown.undo ? setTimeout(dismiss, MILLISECONDS_TO_READ) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div role="alert">
      {shown && (
        <div class={shown.isAFault ? "toast fault" : "toast"}>
          <p class="grow">{shown.text}</p>
          {shown.undo && (
            <button
              type="button"
              onClick={() => {
                dismiss();
                shown.undo?.();
              }}
            >
              {say("ui_undo")}
            </button>
          )}
          <button type="button" class="plain" aria-label={say("ui_close_message")} onClick={dismiss}>
            <Icon name="cross" />
          </button>
        </div>
      )}
    </div>
  );
}

const NOT_KEPT = {
  noRoomForFiles: "ui_no_room_for_files",
  filesFailed: "ui_files_not_stored",
  noRoom: "ui_storage_full",
  failed: "ui_storage_failed",
  cleared: "ui_storage_cleared",
  insecureHost: "ui_insecure_host",
  unread: "ui_storage_unread",
  overtaken: "ui_storage_overtaken",
  unopened: "ui_storage_unopened",
} as const;

export function StorageWarning(): JSX.Element {
  return (
    <div role="alert">
      {kept.value !== "all" && (
        <div class="note fault row">
          <p class="grow">{say(NOT_KEPT[kept.value])}</p>
          {CAN_BE_STORED_AGAIN.includes(kept.value) && (
            <button type="button" onClick={() => inTurn(store)}>
              {say("ui_store_again")}
            </button>
          )}
          <button type="button" onClick={() => inTurn(saveWork)}>
            {say("ui_save_as_file")}
          </button>
        </div>
      )}
    </div>
  );
}

/** A browser that has not promised to keep its storage may clear it before she is next here, so then any change counts. */
export function CopyDue(): JSX.Element | null {
  const since = work.value?.unsavedSince;
  if (!since || needsPassword.value || (isPersistent.value && daysSince(since) < DAYS_BETWEEN_COPIES)) return null;
  return (
    <div class="note row no-print">
      <p class="grow">
        {say("ui_copy_due", { date: shownDate(since) })} {!isPersistent.value && say("ui_browser_may_clear")}
      </p>
      <button type="button" onClick={() => inTurn(saveWork)}>
        {say("ui_save_a_copy")}
      </button>
    </div>
  );
}
