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
import { fileName } from "../../state/files";
import { say } from "../../words";

export function Handouts({ all }: { all: SetHomework[] }): JSX.Element {
  const [chosen, choose] = useState(0);
  const homework = all[chosen];
  if (!homework) {
    return (
      <div class="empty">
        <Icon name="sheet" />
        <p class="quiet">{say("ui_worksheets_to_come")}</p>
      </div>
    );
  }
  const file = (which: HomeworkFile) => () => call("homeworkFile", homework, which);
  const named = (what: string, extension: string): string => fileName(homework.title, what, extension);
  const options = all.map(
    ({ title, summary }, index) =>
      [index, `${all.length - index}. ${say("labelled", { label: title, text: summary })}`] as const,
  );
  return (
    <section class="card stack" aria-label={say("ui_the_homework")}>
      {all.length > 1 && <Select label={say("ui_homework_made")} value={chosen} options={options} set={choose} />}
      <div>
        <h2>{homework.title}</h2>
        <p class="quiet">{homework.summary}</p>
      </div>
      {homework.warnings.map((warning) => (
        <p key={warning} class="note">
          {warning}
        </p>
      ))}
      <h3>{say("ui_hand_out")}</h3>
      <div class="row">
        <Download isPrimary name={named(say("file_worksheets"), "pdf")} make={file("worksheets")}>
          {say("ui_worksheets")}
        </Download>
        <Download name={named(say("file_forms"), "zip")} make={file("forms")}>
          {say("ui_forms")}
        </Download>
        <Download name={named(say("file_spreadsheets"), "zip")} make={file("spreadsheets")}>
          {say("ui_spreadsheets")}
        </Download>
      </div>
      <h3>{say("ui_keep_for_yourself")}</h3>
      <div class="row">
        <Download name={named(say("ui_file_assignment"), "toml")} make={async () => homework.assignment}>
          {say("ui_assignment_download")}
        </Download>
        <Download name={named(say("file_key"), "pdf")} make={file("key")}>
          {say("ui_answer_key")}
        </Download>
        <Download name={named(say("file_puzzles"), "csv")} make={file("puzzles")}>
          {say("ui_list_of_puzzles")}
        </Download>
      </div>
      <p class="quiet">{say("ui_keep_assignment")}</p>
      <button type="button" onClick={async () => (await startMarking(homework)) && go("mark")}>
        {say("ui_mark_this_homework")}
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
      <div class="sheet" lang={preview.language}>
        <p>
          <strong>{homework.title}</strong>
        </p>
        <p>{preview.name}</p>
        <p class="quiet">{preview.instructions}</p>
        <div class={preview.puzzles.length > 2 ? "puzzles two-across" : "puzzles"}>
          {preview.puzzles.map(({ title, sketch }, place) => (
            <div key={place}>
              {title && <p class="quiet">{title}</p>}
              <Grid sketch={sketch} />
            </div>
          ))}
        </div>
      </div>
      <div class="row ends">
        <button type="button" onClick={turn(-1)}>
          {say("ui_previous_page")}
        </button>
        <p class="quiet" role="status">
          {say("ui_page_of", { number: page + 1, count: preview.pages })}
        </p>
        <button type="button" onClick={turn(1)}>
          {say("ui_next_page")}
        </button>
      </div>
    </>
  );
}
