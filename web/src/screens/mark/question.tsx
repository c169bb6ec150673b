import type { JSX } from "preact";
import type { Marking, Question } from "#core";
import { useChanges } from "../../state/marking";
import { say } from "../../words";

interface Props {
  question: Question;
  work: Marking;
  /** Whether it was asked about this very work. */
  isCurrent: boolean;
  /** Nothing is marked until it is answered. */
  isMain?: boolean;
}

export function QuestionCard({ question: { text, isAFault, choices }, work, isCurrent, isMain }: Props): JSX.Element {
  const { reply } = useChanges();
  return (
    <div
      class={`note stack ${isAFault ? "fault" : ""} ${isMain ? "question" : ""}`}
      role={isMain ? "alert" : undefined}
    >
      <p>{text}</p>
      {choices.length > 0 && (
        <div class="row">
          {choices.map((choice) => (
            <button
              key={JSON.stringify(choice)}
              type="button"
              disabled={!isCurrent}
              onClick={() => reply(work, choice.reply)}
            >
              {choice.label}
            </button>
          ))}
        </div>
      )}
      {isMain && choices.length === 0 && (
        <p class="quiet">{say("ui_change_files_under", { heading: say("ui_your_files") })}</p>
      )}
    </div>
  );
}
