// The form for new homework, beside what it has made.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Level, Order, Work } from "#core";
import { call } from "../../core/client";
import { useCore } from "../../core/use-core";
import { type Options, papers, Select, scorings, sizes, Text, Tick } from "../../parts/fields";
import { DropAnywhere, FileButton } from "../../parts/file-input";
import { ListTaken } from "../../parts/list-taken";
import { blankSlate, PuzzleEditor } from "../../parts/slate";
import { inTurn } from "../../state/class";
import { type Picked, takeIn } from "../../state/files";
import { current, update } from "../../state/work";
import { Handouts } from "./handouts";

const LEVELS: Options<Level> = [
  ["beginner", "Beginner"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
  ["fiendish", "Fiendish"],
];
const COUNTS: Options<number> = [1, 2, 3, 4, 5, 6].map((count) => [count, String(count)]);

const setter =
  <K extends keyof Order>(key: K) =>
  (value: Order[K]): void =>
    update({ order: { ...current().order, [key]: value } });

/** The columns that were named are another list's. */
const takeRoster = (picked: Picked[]): Promise<void> =>
  inTurn(async () => setter("roster")((await takeIn(picked.slice(0, 1)))[0] ?? null)).then(() =>
    setter("nameColumns")([]),
  );

const wholeNumber = (text: string): number | null => (/^\d{1,9}$/.test(text.trim()) ? Number(text) : null);

export function SetHomework({ work: { order, homework } }: { work: Work }): JSX.Element {
  const made = useRef<HTMLDivElement>(null);
  const make = async (): Promise<void> => {
    const set = await call("makeHomework", current().order, crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
    update({ homework: [set, ...current().homework.filter((it) => it.assignment !== set.assignment)] });
    made.current?.focus();
  };
  const own = order.ownPuzzle;
  return (
    <>
      <h1>Set homework</h1>
      <DropAnywhere take={takeRoster} text="Drop the class list" />
      <div class="halves">
        <div class="stack no-print">
          <Text label="Title" value={order.title} set={setter("title")} />
          <Students order={order} />
          <div class="switch">
            <button type="button" aria-pressed={!own} onClick={() => setter("ownPuzzle")(null)}>
              New puzzles
            </button>
            <button
              type="button"
              aria-pressed={Boolean(own)}
              onClick={() => setter("ownPuzzle")(own ?? blankSlate(order.side))}
            >
              My own puzzle
            </button>
          </div>
          {own ? (
            <PuzzleEditor slate={own} set={setter("ownPuzzle")} />
          ) : (
            <div class="fields">
              <Select label="Size" value={order.side} options={sizes()} set={setter("side")} />
              <Select label="Difficulty" value={order.level} options={LEVELS} set={setter("level")} />
              <Select label="Puzzles each" value={order.count} options={COUNTS} set={setter("count")} />
            </div>
          )}
          <Tick
            label="Give each student a different version, to stop copying"
            value={!order.isSame}
            set={(differs) => setter("isSame")(!differs)}
          />
          <MoreChoices order={order} />
          <button type="button" class="primary" onClick={() => inTurn(make)}>
            Make the homework
          </button>
        </div>
        <div class="stack">
          <List order={order} />
          <div ref={made} tabIndex={-1}>
            <Handouts key={homework[0]?.assignment} all={homework} />
          </div>
        </div>
      </div>
    </>
  );
}

function Students({ order }: { order: Order }): JSX.Element {
  if (order.roster) return <ChosenFile label="Students from" name={order.roster.path} remove={() => takeRoster([])} />;
  return (
    <>
      <label class="field">
        Students, a name on each line
        <textarea rows={6} value={order.names} onInput={(event) => setter("names")(event.currentTarget.value)} />
      </label>
      <div class="row ends">
        <FileButton take={takeRoster}>Use a class list file</FileButton>
        {!order.names.trim() && (
          <Text
            label="Or, with no names, this many copies"
            isNumber
            value={String(order.copies)}
            set={(text) => setter("copies")(wholeNumber(text) || 1)}
          />
        )}
      </div>
    </>
  );
}

/** A list that cannot be read is told of when the homework is made. */
function List({ order }: { order: Order }): JSX.Element | null {
  const { value: list } = useCore("classList", order);
  if (!list) return null;
  return <ListTaken list={list} isChosen={Boolean(order.nameColumns?.length)} choose={setter("nameColumns")} />;
}

function ChosenFile({ label, name, remove }: { label: string; name: string; remove: () => void }): JSX.Element {
  return (
    <div class="row card">
      <p class="grow">
        {label} <strong>{name}</strong>
      </p>
      <button type="button" onClick={remove}>
        Remove
      </button>
    </div>
  );
}

function MoreChoices({ order }: { order: Order }): JSX.Element {
  return (
    <details>
      <summary>More choices</summary>
      <div class="stack">
        <Select label="How answers are marked" value={order.scoring} options={scorings()} set={setter("scoring")} />
        <div class="fields">
          <Text label="Full marks" isNumber placeholder="Decide later" value={order.points} set={setter("points")} />
          <Select label="Paper" value={order.paper} options={papers()} set={setter("paper")} />
        </div>
        <Text
          label="A number that gives the same puzzles every time"
          isNumber
          placeholder="None: new puzzles each time"
          value={String(order.seed ?? "")}
          set={(text) => setter("seed")(wholeNumber(text))}
        />
      </div>
    </details>
  );
}
