// Asking for a new password, once there is something to keep.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { route } from "../route";
import { hasPlainCopy, needsPassword, SHORTEST_PASSWORD, setPassword } from "../state/access";
import { CAN_BE_STORED_AGAIN, kept } from "../state/keeping";
import { textOf } from "../state/messages";
import { work } from "../state/work";
import { say } from "../words";

interface FieldProps {
  label: string;
  name: string;
  isNew?: boolean;
}

export function PasswordField({ label, name, isNew }: FieldProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input type="password" name={name} autocomplete={isNew ? "new-password" : "current-password"} />
    </label>
  );
}

/** Runs a form's job once at a time, and keeps what was wrong with the last try. */
export function useSubmit(job: (value: (name: string) => string) => Promise<unknown>) {
  const [state, setState] = useState<{ isBusy?: boolean; problem?: string }>({});
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (state.isBusy) return;
    const values = new FormData(event.currentTarget as HTMLFormElement);
    setState({ isBusy: true });
    job((name) => String(values.get(name))).then(
      () => setState({}),
      (error) => setState({ problem: textOf(error) }),
    );
  };
  return { form: { onSubmit, "aria-busy": state.isBusy ?? false }, problem: state.problem };
}

/** `other` is what the button that sets none says. */
export function NewPassword({ other, close }: { other: string; close: () => void }): JSX.Element {
  const { form, problem } = useSubmit(async (value) => {
    const password = value("password");
    if ([...password].length < SHORTEST_PASSWORD)
      throw new Error(say("ui_password_short", { count: SHORTEST_PASSWORD }));
    if (password !== value("again")) throw new Error(say("ui_passwords_differ"));
    await setPassword(password);
    close();
  });
  return (
    <form class="stack" {...form}>
      <div class="row password">
        <PasswordField isNew name="password" label={say("ui_new_password")} />
        <PasswordField isNew name="again" label={say("ui_password_again")} />
        <button type="submit" class="primary">
          {say("ui_keep_my_work")}
        </button>
        <button type="button" onClick={close}>
          {other}
        </button>
      </div>
      <div role="alert">{problem && <p class="refusal">{problem}</p>}</div>
      <p class="quiet">{say("ui_password_is_final")}</p>
    </form>
  );
}

export function PasswordNotice(): JSX.Element | null {
  const [choice, choose] = useState<"now" | "later">();
  if (!needsPassword.value || !["all", ...CAN_BE_STORED_AGAIN].includes(kept.value)) return null;
  // A list that is being typed must not be pushed down the screen, nor a case out of sight.
  const isAMoment = Boolean(work.value?.classes.length) && route.value.at !== "settle";
  const isAsking = choice === "now" || (choice === undefined && isAMoment);
  if (!isAsking && route.value.at === "set" && !work.value?.classes.length) return null;
  return (
    <section class="note stack no-print keep" aria-label={say("ui_keeping_work")}>
      <div class="row">
        <p class="grow">
          <strong>{say("ui_only_this_tab")}</strong> {isAsking && say("ui_password_explained")}{" "}
          {hasPlainCopy.value && say("ui_plain_copy_remains")}
        </p>
        {!isAsking && (
          <button type="button" class="plain" onClick={() => choose("now")}>
            {say("ui_set_password")}
          </button>
        )}
      </div>
      {isAsking && <NewPassword other={say("ui_not_now")} close={() => choose("later")} />}
    </section>
  );
}
