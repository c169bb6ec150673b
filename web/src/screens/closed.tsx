// What is shown while this tab does not have the work.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { stop } from "../core/client";
import { Icon } from "../parts/icon";
import { PasswordField, useSubmit } from "../parts/password";
import { go } from "../route";
import { takeOver, unlock, wipe } from "../state/access";
import { ask, tell } from "../state/messages";
import { inTurn } from "../state/turns";
import { say } from "../words";

export async function wipeEverything(): Promise<void> {
  await ask(say("ui_wipe_question"), say("ui_wipe_explained"), say("ui_wipe_confirm"));
  // A change that is under way must neither hold the wipe up, nor land after it.
  stop();
  await inTurn(async () => {
    await wipe();
    go({ at: "home" });
    tell(say("ui_wiped"));
  });
}

export function Locked(): JSX.Element {
  const { form, problem } = useSubmit((value) => unlock(value("password")));
  const frame = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => frame.current?.querySelector("input")?.select(), [problem]);
  useLayoutEffect(() => frame.current?.querySelector("input")?.focus(), []);
  return (
    <form ref={frame} class="empty closed" {...form}>
      <Icon name="lock" />
      <h1>{say("ui_locked")}</h1>
      <div class="row password">
        <PasswordField name="password" label={say("ui_password")} />
        <button type="submit" class="primary">
          {say("ui_unlock")}
        </button>
      </div>
      <div role="alert">{problem && <p class="note fault">{problem}</p>}</div>
      <p class="quiet">{say("ui_forgot_password", { wipe: say("ui_wipe"), open: say("ui_open_work") })}</p>
    </form>
  );
}

export function Elsewhere(): JSX.Element {
  const { form, problem } = useSubmit(takeOver);
  return (
    <form class="empty closed" {...form}>
      <Icon name="lock" />
      <h1>{say("ui_open_elsewhere")}</h1>
      <p class="quiet">{say("ui_one_tab")}</p>
      <button type="submit" class="primary">
        {say("ui_take_over")}
      </button>
      <div role="alert">{problem && <p class="note fault">{problem}</p>}</div>
    </form>
  );
}
