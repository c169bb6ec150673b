// The form for new homework, beside what it has made.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Level, ListView, Order, Work } from "#core";
import { call } from "../../core/client";
import { useCore } from "../../core/use-core";
import { type Options, papers, Select, scorings, sizes, Text, Tick } from "../../parts/fields";
import { DropAnywhere, FileButton } from "../../parts/file-input";
import { ListTaken } from "../../parts/list-taken";
import { blankSlate, PuzzleEditor } from "../../parts/slate";
import { inTurn } from "../../state/class";
import { type Picked, takeIn } from "../../state/files";
import { current, update } from "../../state/work";
import { LANGUAGES, language, say } from "../../words";
import { Handouts } from "./handouts";

const capital = (text: string): string => text.replace(/^./u, (first) => first.toLocaleUpperCase(language.value));

const levels = (): Options<Level> => [
  ["beginner", capital(say("level_beginner"))],
  ["easy", capital(say("level_easy"))],
  ["medium", capital(say("level_medium"))],
  ["hard", capital(say("level_hard"))],
  ["fiendish", capital(say("level_fiendish"))],
];

const counts = (...all: number[]): Options<number> => all.map((count) => [count, String(count)]);

const change = (changes: Partial<Order>): void => update({ order: { ...current().order, ...changes } });

const setter =
  <K extends keyof Order>(key: K) =>
  (value: Order[K]): void =>
    change({ [key]: value });

/** The columns that were named are another list's. */
const takeRoster = (picked: Picked[]): Promise<void> =>
  inTurn(async () => {
    const [roster = null] = await takeIn(picked.slice(0, 1));
    change({ roster, nameColumns: [], levelColumn: "any" });
  });

const wholeNumber = (text: string): number | null => (/^\d{1,9}$/.test(text.trim()) ? Number(text) : null);

export function SetHomework({ work: { order, homework } }: { work: Work }): JSX.Element {
  const made = useRef<HTMLDivElement>(null);
  const make = async (): Promise<void> => {
    const set = await call("makeHomework", current().order, crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
    update({ homework: [set, ...current().homework.filter((it) => it.assignment !== set.assignment)] });
    made.current?.focus();
  };
  // A list that cannot be read is told of when the homework is made.
  const { value: list } = useCore("classList", order);
  const own = order.ownPuzzle;
  return (
    <>
      <h1>{say("ui_set_homework")}</h1>
      <DropAnywhere take={takeRoster} text={say("ui_drop_class_list")} />
      <div class="halves">
        <div class="stack no-print">
          <div class="fields">
            <Text label={say("ui_homework_title")} value={order.title} set={setter("title")} />
            <Select
              label={say("ui_sheets_language")}
              value={order.language ?? language.value}
              options={LANGUAGES}
              set={(tag) => change({ language: tag === language.value ? null : tag })}
            />
          </div>
          <Students order={order} />
          <div class="switch">
            <button type="button" aria-pressed={!own} onClick={() => change({ ownPuzzle: null })}>
              {say("ui_new_puzzles")}
            </button>
            <button
              type="button"
              aria-pressed={Boolean(own)}
              onClick={() => change({ ownPuzzle: own ?? blankSlate(order.side) })}
            >
              {say("ui_my_own_puzzle")}
            </button>
          </div>
          {own ? <PuzzleEditor slate={own} set={setter("ownPuzzle")} /> : <NewPuzzles order={order} list={list} />}
          <Tick
            label={say("ui_different_versions")}
            value={!order.isSame}
            set={(differs) => change({ isSame: !differs })}
          />
          <MoreChoices order={order} />
          <button type="button" class="primary" onClick={() => inTurn(make)}>
            {say("ui_make_homework")}
          </button>
        </div>
        <div class="stack">
          {list && (
            <ListTaken list={list} isChosen={Boolean(order.nameColumns?.length)} choose={setter("nameColumns")} />
          )}
          <div ref={made} tabIndex={-1}>
            <Handouts key={homework[0]?.assignment} all={homework} />
          </div>
        </div>
      </div>
    </>
  );
}

function Students({ order }: { order: Order }): JSX.Element {
  if (order.roster) {
    return (
      <div class="row card">
        <p class="grow">{say("ui_students_from", { file: order.roster.path })}</p>
        <button type="button" onClick={() => takeRoster([])}>
          {say("ui_remove_list")}
        </button>
      </div>
    );
  }
  return (
    <>
      <label class="field">
        {say("ui_names_typed")}
        <textarea rows={6} value={order.names} onInput={(event) => change({ names: event.currentTarget.value })} />
      </label>
      <div class="row ends">
        <FileButton take={takeRoster}>{say("ui_use_list_file")}</FileButton>
        {!order.names.trim() && (
          <Text
            label={say("ui_numbered_copies")}
            isNumber
            value={String(order.copies)}
            set={(text) => change({ copies: wholeNumber(text) || 1 })}
          />
        )}
      </div>
    </>
  );
}

function NewPuzzles({ order, list }: { order: Order; list: ListView | undefined }): JSX.Element {
  return (
    <>
      <div class="fields">
        <Select label={say("ui_puzzle_size")} value={order.side} options={sizes()} set={setter("side")} />
        <Select label={say("ui_difficulty")} value={order.level} options={levels()} set={setter("level")} />
        <Select
          label={say("ui_puzzles_each")}
          value={order.count}
          options={counts(1, 2, 3, 4, 5, 6)}
          set={setter("count")}
        />
      </div>
      {list && <OwnLevels list={list} />}
    </>
  );
}

function OwnLevels({ list: { columns, hasHeader, levelColumn, levelProblem } }: { list: ListView }): JSX.Element {
  const others = columns.filter((column) => !column.saysWho);
  if (others.length === 0 && !levelProblem) {
    return <p class="quiet">{say("ui_levels_hint")}</p>;
  }
  const options: Options<string | null | undefined> = [
    ...(levelProblem ? [[undefined, say("ui_levels_choose")] as const] : []),
    [null, say("ui_levels_none")],
    ...others.map(({ name }) => [name, hasHeader ? name : say("ui_column", { name })] as const),
  ];
  return (
    <>
      <Select
        label={say("ui_level_column")}
        value={levelProblem ? undefined : (levelColumn ?? null)}
        options={options}
        set={(named) => change({ levelColumn: named ? { named } : "none" })}
      />
      {levelProblem && <p class="note">{levelProblem}</p>}
      {levelColumn && <p class="quiet">{say("ui_levels_default")}</p>}
    </>
  );
}

function MoreChoices({ order }: { order: Order }): JSX.Element {
  const perPage: Options<number | null> = [[null, say("ui_per_page_usual")], ...counts(1, 2, 3, 4)];
  return (
    <details>
      <summary>{say("ui_more_homework_choices")}</summary>
      <div class="stack">
        <Text
          label={say("ui_instructions")}
          lines={2}
          placeholder={say("ui_instructions_none")}
          value={order.instructions ?? ""}
          set={setter("instructions")}
        />
        <div class="fields">
          <Select label={say("ui_paper")} value={order.paper} options={papers()} set={setter("paper")} />
          {!order.ownPuzzle && order.count > 1 && (
            <Select
              label={say("ui_per_page")}
              value={order.perPage ?? null}
              options={perPage}
              set={setter("perPage")}
            />
          )}
          {(order.roster || order.names.trim()) && (
            <Text
              label={say("ui_spares")}
              isNumber
              value={String(order.spares ?? 0)}
              set={(text) => change({ spares: wholeNumber(text) ?? 0 })}
            />
          )}
        </div>
        <Select label={say("ui_how_marked")} value={order.scoring} options={scorings()} set={setter("scoring")} />
        <Text
          label={say("ui_full_marks")}
          isNumber
          placeholder={say("ui_decide_later")}
          value={order.points}
          set={setter("points")}
        />
        <Text
          label={say("ui_seed")}
          isNumber
          placeholder={say("ui_seed_none")}
          value={String(order.seed ?? "")}
          set={(text) => change({ seed: wholeNumber(text) })}
        />
      </div>
    </details>
  );
}
