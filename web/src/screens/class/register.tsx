// Pupils by homeworks.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Class, Entry, RegisterLine, Term, Trend } from "#core";
import { call } from "../../core/client";
import { useCore } from "../../core/use-core";
import { Download } from "../../parts/download";
import { levelName, Select } from "../../parts/fields";
import { hrefOf } from "../../route";
import { findClass, pupilsOf, setPupils } from "../../state/classes";
import { fileName } from "../../state/files";
import { tell } from "../../state/messages";
import { isSummarising, summarise } from "../../state/summaries";
import { inTurn } from "../../state/turns";
import { shownDate, titleOf } from "../../state/work";
import { decimal, say, someNames } from "../../words";

const trends = (): Record<Trend, string> => ({
  rising: `↗ ${say("trend_rising")}`,
  steady: `→ ${say("trend_steady")}`,
  falling: `↘ ${say("trend_falling")}`,
});

/** It names no file, so none is loaded for it. */
const termOf = (of: Class): Term => ({
  pupils: pupilsOf(of),
  homeworks: of.homeworks.map((it) => ({
    title: titleOf(of, it),
    date: it.date,
    results: it.summary?.results ?? null,
  })),
});

async function spreadsheet(id: string): Promise<Uint8Array> {
  for (const homework of findClass(id)?.homeworks ?? []) if (!homework.summary) await summarise(homework);
  return call("registerFile", termOf(findClass(id) as Class));
}

export function Register({ shown, children }: { shown: Class; children: ComponentChildren }): JSX.Element {
  const term = useMemo(() => termOf(shown), [shown]);
  const { value, isCurrent, error } = useCore("register", term);
  // The lines and the columns must be of one term, or a mark would stand under another homework.
  const drawn = useRef<{ of: Class; lines: RegisterLine[] }>(undefined);
  if (isCurrent && value) drawn.current = { of: shown, lines: value.lines };
  const { of = shown, lines = [] } = drawn.current ?? {};
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => frame.current?.scrollTo(frame.current.scrollWidth, 0), [lines.length > 0]);
  return (
    <div class="stack" aria-busy={!isCurrent || isSummarising.value}>
      <div class="row ends">
        {children}
        {lines.length > 0 && (
          <Download name={fileName([shown.name], say("ui_file_register"), "xlsx")} make={() => spreadsheet(shown.id)}>
            {say("ui_download_register")}
          </Download>
        )}
      </div>
      {error && <p class="note fault">{error.message || say("ui_stopped")}</p>}
      {drawn.current && (lines.length === 0 || of.homeworks.length === 0) && (
        <p class="empty quiet">{say("ui_register_to_come")}</p>
      )}
      {lines.length > 0 && of.homeworks.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keys
        <section ref={frame} class="register" tabIndex={0} aria-label={say("ui_register")}>
          <table>
            <thead>
              <tr>
                <th>{say("ui_student")}</th>
                {of.homeworks.map(({ id, title, date, summary }) => (
                  <th key={id} class="number">
                    <a href={hrefOf({ at: "mark", id })}>{title || shownDate(date)}</a>
                    <small>{title && shownDate(date)}</small>
                    <small>
                      {summary?.results
                        ? say("ui_out_of", { full: decimal(String(summary.results.fullMarks)) })
                        : say("ui_not_marked_yet")}
                    </small>
                  </th>
                ))}
                <th class="number">{say("ui_average")}</th>
                <th>{say("ui_trend")}</th>
              </tr>
            </thead>
            <tbody>
              {lines.map((line, at) => (
                <Line key={at} line={line} of={of} />
              ))}
            </tbody>
          </table>
        </section>
      )}
      {lines.some(({ average }) => average !== null) && <p class="quiet">{say("ui_average_explained")}</p>}
      <Advice lines={lines} of={of} />
    </div>
  );
}

function Line({ line: { label, entries, average, trend, pupil }, of }: { line: RegisterLine; of: Class }): JSX.Element {
  const former = pupilsOf(of)?.all[pupil ?? -1]?.formerNames;
  const cell = (entry: Entry | null, at: number): JSX.Element => (
    <td key={at} class={`number ${entry?.needsALook ? "look" : entry?.isMissing ? "missing" : ""}`}>
      {decimal(String(entry?.mark ?? ""))}
      {Boolean(entry?.notes.length) && <small>{entry?.notes.join(", ")}</small>}
    </td>
  );
  return (
    <tr>
      <th scope="row">
        {label}
        {Boolean(former?.length) && <small>{say("ui_also_known_as", { names: someNames(former ?? []) })}</small>}
        {pupil === null && Boolean(pupilsOf(of)?.all.length) && <small>{say("ui_not_in_class")}</small>}
      </th>
      {entries.map(cell)}
      <td class="number average">{average === null ? "" : `${average}%`}</td>
      <td data-trend={trend}>{trend && trends()[trend]}</td>
    </tr>
  );
}

/** Who may be ready for the next level, and who has marks but is not in the class. */
function Advice({ lines, of }: { lines: RegisterLine[]; of: Class }): JSX.Element | null {
  const pupils = pupilsOf(of) ?? { all: [], system: null };
  // A line names its pupil by their place, which holds only for the class that it was drawn from.
  const change = (make: () => Promise<typeof pupils>, said: string): unknown =>
    inTurn(async () => {
      if (findClass(of.id) !== of) return;
      setPupils(of.id, await make());
      tell(said, () => inTurn(() => setPupils(of.id, of.pupils)));
    });
  const ready = lines.flatMap(({ pupil, nextLevel: level, label: name }) => {
    const own = pupils.all[pupil ?? -1];
    if (!own || !level) return [];
    const moveUp = async () => ({ ...pupils, all: pupils.all.with(pupil ?? -1, { ...own, level }) });
    const words = { name, level: levelName(level) };
    return (
      <li key={pupil}>
        <span class="grow">{say("ui_may_be_ready", words)}</span>
        <button
          type="button"
          aria-label={say("ui_move_up_name", { name })}
          onClick={() => change(moveUp, say("ui_moved_up", words))}
        >
          {say("ui_move_up")}
        </button>
      </li>
    );
  });
  const stranger = ({ who, label: name, entries }: RegisterLine, at: number): JSX.Element => {
    const add = (): unknown => change(() => call("withPupil", pupils, who), say("ui_student_added", { name }));
    // Two lines can be one pupil's only if no homework has both.
    const mayBe = lines.filter(
      (it) => it.pupil !== null && !who.key && it.entries.every((entry, at) => !entry || !entries[at]),
    );
    const merge = (line: RegisterLine | null): unknown => {
      const [place, own] = [line?.pupil ?? -1, pupils.all[line?.pupil ?? -1]];
      const known = own && {
        ...pupils,
        all: pupils.all.with(place, { ...own, formerNames: [...own.formerNames, who.name] }),
      };
      return line && known && change(async () => known, say("ui_same_student", { name, other: line.label }));
    };
    return (
      <li key={`${name} ${at}`}>
        <span class="grow">{name}</span>
        {mayBe.length > 0 && (
          <Select
            label={say("ui_same_as", { name })}
            value={null}
            options={[[null, say("ui_choose_student")], ...mayBe.map((it) => [it, it.label] as const)]}
            set={merge}
          />
        )}
        <button type="button" aria-label={say("ui_add_stranger_name", { name })} onClick={add}>
          {say("ui_add_stranger")}
        </button>
      </li>
    );
  };
  const strangers = lines.filter(({ pupil }) => pupil === null);
  const addAll = async (): Promise<typeof pupils> => {
    let all = pupils;
    for (const { who } of strangers) all = await call("withPupil", all, who);
    return all;
  };
  return (
    <>
      {ready.length > 0 && (
        <section class="card stack no-print" aria-label={say("ui_next_level")}>
          <h2>{say("ui_next_level")}</h2>
          <p class="quiet">{say("ui_next_level_explained")}</p>
          <ul class="homeworks">{ready}</ul>
        </section>
      )}
      {strangers.length > 0 && (
        <div class="stack no-print">
          <div class="row">
            <p class="quiet">{say("ui_strangers", { count: strangers.length })}</p>
            <button type="button" class="plain" onClick={() => change(addAll, say("ui_students_added"))}>
              {say("ui_add_strangers")}
            </button>
          </div>
          {pupils.all.length > 0 && <ul class="homeworks strangers">{strangers.map(stranger)}</ul>}
        </div>
      )}
    </>
  );
}
