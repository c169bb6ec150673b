// Homeworks, each with what it is waiting for.

import type { JSX } from "preact";
import type { Class, Homework } from "#core";
import { hrefOf } from "../route";
import { shownDate } from "../state/work";
import { say } from "../words";

/** What the teacher has still to do about it, if anything. */
export function waitingFor({ summary }: Homework): string | undefined {
  if (!summary) return say("ui_not_marked_yet");
  if (summary.hasAQuestion) return say("ui_has_a_question");
  if (!summary.results) return say("ui_waiting_for_work");
  const { waiting, unnamed } = summary.results;
  if (waiting > 0) return say("ui_need_a_look", { count: waiting });
  return unnamed > 0 ? say("ui_need_a_name", { count: unnamed }) : undefined;
}

export function HomeworkList({ homeworks }: { homeworks: Class["homeworks"] }): JSX.Element {
  const row = (homework: Homework): JSX.Element => {
    const [{ id, title, date, summary }, waiting] = [homework, waitingFor(homework)];
    const missing = summary?.results?.pupils.filter(
      (it) => it.outcome === "missing" && !it.inGradebook && !it.mark,
    ).length;
    return (
      <li key={id}>
        <a class="grow" href={hrefOf({ at: "mark", id })}>
          {title || shownDate(date)} {title && <span class="quiet">{shownDate(date)}</span>}
        </a>
        {Boolean(missing) && <span class="tag">{say("ui_count_missing", { count: missing ?? 0 })}</span>}
        <span class={waiting ? "tag look" : "tag"}>{waiting ?? say("ui_is_marked")}</span>
      </li>
    );
  };
  return <ul class="homeworks">{homeworks.toReversed().map(row)}</ul>;
}
