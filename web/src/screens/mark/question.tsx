import type { JSX } from "preact";
import type { ClassWork, Question } from "#core";
import { reply } from "../../state/class";
import { say } from "../../words";

interface Props {
  question: Question;
  work: ClassWork;
  /** Whether it was asked about this very work. */
  isCurrent: boolean;
  /** Nothing is marked until it is answered. */
  isMain?: boolean;
}

export function QuestionCard({ question: { text, isAFault, choices }, work, isCurrent, isMain }: Props): JSX.Element {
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
