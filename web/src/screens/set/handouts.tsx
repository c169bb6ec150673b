// Homework that has been made: a look at its pages, and its files.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HomeworkFile, SetHomework } from "#core";
import { call } from "../../core/client";
import { useCore } from "../../core/use-core";
import { Download } from "../../parts/download";
import { Select } from "../../parts/fields";
import { Grid } from "../../parts/grid";
import { Icon } from "../../parts/icon";
import { go } from "../../route";
import { startMarking } from "../../state/class";

export function Handouts({ all }: { all: SetHomework[] }): JSX.Element {
  const [chosen, choose] = useState(0);
  const homework = all[chosen];
  if (!homework) {
    return (
      <div class="empty">
        <Icon name="sheet" />
        <p class="quiet">The worksheets will appear here, ready to print.</p>
      </div>
    );
  }
  const file = (which: HomeworkFile) => () => call("homeworkFile", homework, which);
  const options = all.map(
    ({ title, summary }, index) => [index, `${all.length - index}. ${title}: ${summary}`] as const,
  );
  return (
    <section class="card stack" aria-label="The homework">
      {all.length > 1 && <Select label="Homework that you have made" value={chosen} options={options} set={choose} />}
      <div>
        <h2>{homework.title}</h2>
        <p class="quiet">{homework.summary}</p>
      </div>
      {homework.warnings.map((warning) => (
        <p key={warning} class="note">
          {warning}
        </p>
      ))}
      <h3>Hand out</h3>
      <div class="row">
        <Download isPrimary name="worksheets.pdf" make={file("worksheets")}>
          Worksheets
        </Download>
        <Download name="sheets.zip" make={file("spreadsheets")}>
          Spreadsheets
        </Download>
      </div>
      <h3>Keep for yourself</h3>
      <div class="row">
        <Download name="assignment.toml" make={async () => homework.assignment}>
          Assignment file
        </Download>
        <Download name="key.pdf" make={file("key")}>
          Answer key
        </Download>
        <Download name="puzzles.csv" make={file("puzzles")}>
          List of puzzles
        </Download>
      </div>
      <p class="quiet">
        The assignment file says who got which puzzle. You need it to mark on another computer, or after a wipe.
      </p>
      <button type="button" onClick={async () => (await startMarking(homework)) && go("mark")}>
        Mark this homework
      </button>
      {/* Last, since it arrives late and would move whatever is under it. */}
      <Pages key={chosen} homework={homework} />
    </section>
  );
}

function Pages({ homework }: { homework: SetHomework }): JSX.Element | null {
  const [page, setPage] = useState(0);
  const { value: preview } = useCore("preview", homework, page);
  if (!preview) return null;
  const turn = (by: number) => () => setPage((page + by + preview.pages) % preview.pages);
  return (
    <>
      <div class="sheet">
        <p>
          <strong>{preview.name ?? "Name: ______________"}</strong>
        </p>
        <p class="quiet">{preview.instructions}</p>
        <Grid sketch={preview.sketch} />
      </div>
      <div class="row ends">
        <button type="button" onClick={turn(-1)}>
          Previous
        </button>
        <p class="quiet" role="status">
          Page {page + 1} of {preview.pages}
        </p>
        <button type="button" onClick={turn(1)}>
          Next
        </button>
      </div>
    </>
  );
}
