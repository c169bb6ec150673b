// What the app says of itself: progress, messages, and work that is not being kept.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { progress, stop } from "../core/client";
import { inTurn } from "../state/class";
import { message } from "../state/messages";
import { saveWork } from "../state/saved-work";
import { kept, update, work } from "../state/work";
import { say } from "../words";
import { Icon } from "./icon";

/** A bar for anything quicker would only flicker. */
const MILLISECONDS_UNSHOWN = 400;
const MILLISECONDS_TO_READ = 8000;

export function Progress(): JSX.Element | null {
  const [isShown, setShown] = useState(false);
  const now = progress.value;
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
      <button type="button" onClick={stop}>
        {say("ui_stop")}
      </button>
    </section>
  );
}

function dismiss(): void {
  message.value = undefined;
}

export function Message(): JSX.Element {
  const shown = message.value;
  useEffect(() => {
    const timer = shown && !shown.isAFault ? setTimeout(dismiss, MILLISECONDS_TO_READ) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div role="alert">
      {shown && (
        <div class={shown.isAFault ? "toast fault" : "toast"}>
          <p class="grow">{shown.text}</p>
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
  unread: "ui_storage_unread",
  overtaken: "ui_storage_overtaken",
  unopened: "ui_storage_unopened",
} as const;

const MAY_PASS: (typeof kept.value)[] = ["noRoomForFiles", "filesFailed", "noRoom", "failed", "cleared"];

export function StorageWarning(): JSX.Element {
  return (
    <div role="alert">
      {kept.value !== "all" && (
        <div class="note fault row">
          <p class="grow">{say(NOT_KEPT[kept.value])}</p>
          {MAY_PASS.includes(kept.value) && (
            <button type="button" onClick={() => inTurn(() => update({}))}>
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
