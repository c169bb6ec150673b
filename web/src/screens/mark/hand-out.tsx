// Homework that has been made: a look at its pages, and its files.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Homework, HomeworkFile, Preview, Source } from "#core";
import { call } from "../../core/client";
import { useCore } from "../../core/use-core";
import { Download } from "../../parts/download";
import { Grid } from "../../parts/grid";
import { hrefOf } from "../../route";
import { fileName } from "../../state/files";
import { say } from "../../words";

interface Props {
  assignment: Source;
  homework: Homework;
  /** The class's name and the homework's. */
  titles: string[];
}

export function HandOut({ assignment, homework: { id, warnings }, titles }: Props): JSX.Element {
  const [page, setPage] = useState(0);
  const { value: preview, error } = useCore("preview", assignment, page);
  const button = (file: HomeworkFile, what: string, extension: string, label: string): JSX.Element => (
    <Download
      isPrimary={file === "everything"}
      name={fileName(titles, what, extension)}
      make={() => call("homeworkFile", assignment, file)}
    >
      {label}
    </Download>
  );
  return (
    <div class="halves">
      <section class="card stack" aria-label={say("ui_the_homework")}>
        <p>{say("ui_about_homework_zip")}</p>
        {button("everything", say("ui_file_homework"), "zip", say("ui_download_homework"))}
        <details>
          <summary>{say("ui_single_files")}</summary>
          <div class="stack">
            <h3>{say("ui_for_students")}</h3>
            <div class="row">
              {button("worksheets", say("file_worksheets"), "pdf", say("ui_worksheets"))}
              {button("forms", say("file_forms"), "zip", say("ui_forms"))}
              {button("spreadsheets", say("file_spreadsheets"), "zip", say("ui_spreadsheets"))}
            </div>
            <h3>{say("ui_keep_for_yourself")}</h3>
            <div class="row">
              {button("assignment", say("ui_file_assignment"), "toml", say("ui_assignment_download"))}
              {button("key", say("file_key"), "pdf", say("ui_answer_key"))}
              {button("puzzles", say("file_puzzles"), "csv", say("ui_list_of_puzzles"))}
            </div>
          </div>
        </details>
        {warnings.map((warning) => (
          <p key={warning} class="note">
            {warning}
          </p>
        ))}
        <p class="quiet">{say("ui_when_work_is_back")}</p>
        <div class="row">
          <a class="button" href={hrefOf({ at: "mark", id })}>
            {say("ui_mark_this_homework")}
          </a>
        </div>
      </section>
      <div class="stack">
        {error?.message && <p class="note fault">{error.message}</p>}
        {preview && <Pages {...{ preview, page, setPage }} />}
      </div>
    </div>
  );
}

function Pages({
  preview,
  page,
  setPage,
}: {
  preview: Preview;
  page: number;
  setPage: (page: number) => void;
}): JSX.Element {
  const turn = (by: number) => () => setPage((page + by + preview.pages) % preview.pages);
  return (
    <>
      <p class="quiet">{preview.summary}</p>
      <div class="sheet" lang={preview.language}>
        <p>
          <strong>{preview.title}</strong>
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
