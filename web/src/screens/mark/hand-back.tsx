// The gradebook, the feedback and the report, each with what to do with it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassFile, ClassWork, Overview, Paper, Steps } from "#core";
import { call } from "../../core/client";
import { Download } from "../../parts/download";
import { PAPERS, Select } from "../../parts/fields";
import { nameOf } from "../../parts/result";
import { current } from "../../state/work";
import { someNames } from "../../words";

const file = (which: ClassFile) => () => call("classFile", current().class, which);

export function HandBack({ work, overview }: { work: ClassWork; overview: Overview }): JSX.Element {
  const { hasGradebook, gradebook, feedback, feedbackWarnings } = overview.handBack;
  const [paper, setPaper] = useState<Paper>(overview.handBack.paper ?? current().order.paper);
  return (
    <div class="stack">
      <LooseEnds overview={overview} />
      <div class="jobs">
        <section class="card stack">
          <h2>Marks</h2>
          {hasGradebook ? (
            <>
              <p>Your class list, with the marks filled in.</p>
              <Download isPrimary name="gradebook.csv" make={file("gradebook")}>
                Gradebook
              </Download>
              <UploadSteps of={gradebook} />
            </>
          ) : (
            <p>A spreadsheet with a row for each student. Add your gradebook’s export to get that back filled in.</p>
          )}
          <Download isPrimary={!hasGradebook} name="marks.csv" make={file("table")}>
            Table of marks
          </Download>
        </section>
        <section class="card stack">
          <h2>Feedback</h2>
          <p>Each student is shown what is wrong, but not the solution.</p>
          <Download isPrimary={feedback !== null} name="feedback.zip" make={file("feedbackLetters")}>
            A letter for each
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
              name="feedback.pdf"
              make={file(paper === "a4" ? "feedbackOnA4" : "feedbackOnLetter")}
            >
              Pages to print
            </Download>
            <Select label="Paper" value={paper} options={PAPERS} set={setPaper} />
          </div>
        </section>
        <section class="card stack">
          <h2>For you</h2>
          <p>
            One page with every grid, the spread of marks, and the mistakes that were made most. It shows solutions.
          </p>
          <Download name="class.html" make={file("page")}>
            Class report
          </Download>
          {work.decisions.length > 0 && (
            <Download name="corrections.csv" make={file("corrections")}>
              List of your changes
            </Download>
          )}
        </section>
      </div>
    </div>
  );
}

function LooseEnds({ overview: { students, doubts } }: { overview: Overview }): JSX.Element {
  const unmarked = students.filter((student) => student.score === null && student.outcome !== "missing");
  const waiting = students.filter((student) => student.needsALook && !unmarked.includes(student));
  return (
    <>
      {unmarked.length + waiting.length > 0 && (
        <div class="note row">
          <div class="grow">
            {unmarked.length > 0 && (
              <p>
                <strong>No mark yet:</strong> {someNames(unmarked.map(nameOf))}
              </p>
            )}
            {waiting.length > 0 && (
              <p>
                <strong>Still to look at:</strong> {someNames(waiting.map(nameOf))}
              </p>
            )}
          </div>
          <a class="button" href="#settle">
            Settle them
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
      <h3>Then, in {of.system}</h3>
      <ol>
        {of.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </div>
  );
}
