// What the app says of itself: progress, messages, and work that is not being kept.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { progress, stop } from "../core/client";
import { inTurn } from "../state/class";
import { message } from "../state/messages";
import { saveWork } from "../state/saved-work";
import { kept, update, work } from "../state/work";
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
    <section class="toast" aria-label="Progress">
      <div class="grow">
        <span class="one-line">{now.name ? `Reading ${now.name}` : "Working…"}</span>
        <progress key={now.done === undefined} aria-label="How much is done" value={now.done} />
      </div>
      <button type="button" onClick={stop}>
        Stop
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
          <button type="button" class="plain" aria-label="Close this message" onClick={dismiss}>
            <Icon name="cross" />
          </button>
        </div>
      )}
    </div>
  );
}

const WITHOUT_FILES =
  "Your marks and comments are kept, but after you close this page you would have to add the files again.";
const NOT_KEPT = {
  noRoomForFiles: `This browser has no room for the files. ${WITHOUT_FILES}`,
  filesFailed: `This browser’s storage failed to take the files. ${WITHOUT_FILES}`,
  noRoom: "This browser is full. Your work is all here, but only until you close this page.",
  failed:
    "This browser’s storage is not answering, or is switched off. What you do here lasts only until you close this page.",
  cleared:
    "This browser’s storage was cleared, so your work is only on this page. It is stored again if you change anything.",
  unread:
    "This browser holds earlier work, which could not be read when this page opened. It is left as it is, so what you do now is not being kept. Reload the page to see it.",
  overtaken: "The work was changed in another window, so what you do in this one is not being kept.",
  unopened:
    "This browser holds work that this version of the app cannot open. It is left as it is, so what you do now is not being kept.",
};

const MAY_PASS: (typeof kept.value)[] = ["noRoomForFiles", "filesFailed", "noRoom", "failed", "cleared"];

export function StorageWarning(): JSX.Element {
  return (
    <div role="alert">
      {kept.value !== "all" && (
        <div class="note fault row">
          <p class="grow">{NOT_KEPT[kept.value]}</p>
          {MAY_PASS.includes(kept.value) && (
            <button type="button" onClick={() => inTurn(() => update({}))}>
              Store it again
            </button>
          )}
          <button type="button" onClick={() => inTurn(saveWork)}>
            Save it as a file
          </button>
        </div>
      )}
    </div>
  );
}
