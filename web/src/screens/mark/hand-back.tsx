// The gradebook, the feedback and the report, each with what to do with it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassFile, Marking, Overview, Paper, Steps } from "#core";
import { call } from "../../core/client";
import { Download } from "../../parts/download";
import { papers, Select } from "../../parts/fields";
import { hasSentNothing, nameOf } from "../../parts/result";
import { CopyDue } from "../../parts/status";
import { hrefOf } from "../../route";
import { fileName } from "../../state/files";
import { forgetOpenCase, useChanges } from "../../state/marking";
import { current } from "../../state/work";
import { LANGUAGES, language, say, someNames } from "../../words";

interface Props {
  work: Marking;
  overview: Overview;
  /** The class's name and the homework's. */
  titles: string[];
}

export function HandBack({ work, overview, titles }: Props): JSX.Element {
  const { marking } = useChanges();
  const file =
    (which: ClassFile, tag = language.value) =>
    () =>
      call("classFile", marking(), which, tag);
  const { hasGradebook, gradebook, feedback, feedbackWarnings } = overview.handBack;
  const [paper, setPaper] = useState<Paper>(overview.handBack.paper ?? current().order.paper);
  const [chosenLanguage, chooseLanguage] = useState(overview.handBack.language);
  const forStudents = chosenLanguage ?? language.value;
  const named = (what: string, extension: string): string => fileName(titles, what, extension);
  return (
    <div class="stack">
      <LooseEnds overview={overview} />
      <CopyDue />
      <div class="jobs">
        <section class="card stack">
          <h2>{say("ui_marks")}</h2>
          {hasGradebook ? (
            <>
              <p>{say("ui_about_gradebook")}</p>
              <Download isPrimary name={named(say("ui_file_gradebook"), "csv")} make={file("gradebook", forStudents)}>
                {say("ui_gradebook")}
              </Download>
              <UploadSteps of={gradebook} />
            </>
          ) : (
            <p>{say("ui_about_table")}</p>
          )}
          <Download isPrimary={!hasGradebook} name={named(say("ui_file_marks"), "csv")} make={file("table")}>
            {say("ui_table_of_marks")}
          </Download>
        </section>
        <section class="card stack">
          <h2>{say("ui_feedback")}</h2>
          <p>{say("ui_about_feedback")}</p>
          <Select label={say("ui_feedback_language")} value={forStudents} options={LANGUAGES} set={chooseLanguage} />
          <Download
            isPrimary={feedback !== null}
            name={named(say("ui_file_feedback"), "zip")}
            make={file("feedbackLetters", forStudents)}
          >
            {say("ui_letters")}
          </Download>
          <UploadSteps of={feedback} />
          {feedbackWarnings.map((warning) => (
            <p key={warning} class="quiet">
              {warning}
            </p>
          ))}
          <div class="row ends">
            <Download
              isPrimary={feedback === null}
              name={named(say("ui_file_feedback"), "pdf")}
              make={file(paper === "a4" ? "feedbackOnA4" : "feedbackOnLetter", forStudents)}
            >
              {say("ui_pages_to_print")}
            </Download>
            <Select label={say("ui_paper")} value={paper} options={papers()} set={setPaper} />
          </div>
        </section>
        <section class="card stack">
          <h2>{say("ui_for_you")}</h2>
          <p>{say("ui_about_report")}</p>
          <Download name={named(say("ui_file_report"), "html")} make={file("page")}>
            {say("ui_class_report")}
          </Download>
          {work.decisions.length > 0 && (
            <Download name={named(say("ui_file_corrections"), "csv")} make={file("corrections")}>
              {say("ui_list_of_changes")}
            </Download>
          )}
        </section>
      </div>
    </div>
  );
}

function LooseEnds({ overview: { students, doubts } }: { overview: Overview }): JSX.Element {
  const { homework: id } = useChanges();
  const unmarked = students.filter((student) => student.score === null && !hasSentNothing(student));
  const waiting = students.filter((student) => student.needsALook && !unmarked.includes(student));
  return (
    <>
      {unmarked.length + waiting.length > 0 && (
        <div class="note row">
          <div class="grow">
            {unmarked.length > 0 && (
              <p>
                <strong>{say("ui_no_mark_yet")}</strong> {someNames(unmarked.map(nameOf))}
              </p>
            )}
            {waiting.length > 0 && (
              <p>
                <strong>{say("ui_still_to_look_at")}</strong> {someNames(waiting.map(nameOf))}
              </p>
            )}
          </div>
          <a class="button" href={hrefOf({ at: "settle", id })} onClick={forgetOpenCase}>
            {say("ui_settle_them")}
          </a>
        </div>
      )}
      {doubts.map(({ text, isAFault }) => (
        <p key={text} class={isAFault ? "note fault" : "note"}>
          {text}
        </p>
      ))}
    </>
  );
}

function UploadSteps({ of }: { of: Steps | null }): JSX.Element | null {
  if (!of) return null;
  return (
    <div>
      <h3>{say("ui_then_in_system", { system: of.system })}</h3>
      <ol>
        {of.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </div>
  );
}
