// The form for new homework.

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Class, ListView, Order, Work } from "#core";
import { call } from "../../core/client";
import { useCore } from "../../core/use-core";
import { levels, type Options, papers, Select, scorings, sizes, Text, Tick } from "../../parts/fields";
import { DropAnywhere } from "../../parts/file-input";
import { blankGrid, PuzzleEditor, readGridFile } from "../../parts/grid-editor";
import { LevelColumn, ListFields, takeRoster } from "../../parts/list-fields";
import { ListTaken } from "../../parts/list-taken";
import { go, hrefOf } from "../../route";
import { blankList, typedSource } from "../../state/adding";
import { addClass, addHomework, blankMarking, findClass, newClassName, pupilsOf, setPupils } from "../../state/classes";
import { typedIsTaken } from "../../state/drafts";
import type { Picked } from "../../state/files";
import { whenStored } from "../../state/keeping";
import { Stopped, tell, textOf } from "../../state/messages";
import { inTurn, queued } from "../../state/turns";
import { current, ownClasses, update } from "../../state/work";
import { LANGUAGES, language, say, someNames } from "../../words";

const counts = (...all: number[]): Options<number> => all.map((count) => [count, String(count)]);

const change = (changes: Partial<Order>): void => update({ order: { ...current().order, ...changes } });

const setter =
  <K extends keyof Order>(key: K) =>
  (value: Order[K]): void =>
    change({ [key]: value });

/** With `least`, it may not be left empty. */
function wholeNumber(text: string, least?: number): number | null {
  const number = /^\d{1,9}$/.test(text.trim()) ? Number(text) : undefined;
  if (least === undefined && !text.trim()) return null;
  if (number === undefined || number < (least ?? 0)) throw new Error(say("ui_whole_number", { least: least ?? 0 }));
  return number;
}

async function make(): Promise<void> {
  const { order } = current();
  const chosen = findClass(order.class);
  const { pupils = null } = blankMarking(chosen);
  const made = await call("makeHomework", order, pupils, crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
  const assignment = { ...(await typedSource("assignment.toml", made.assignment, "assignment")), code: made.code };
  const classId = chosen?.id ?? addClass(order.className);
  if (!pupils && made.pupils) setPupils(classId, made.pupils);
  const marking = { ...blankMarking(), pupils: made.pupils, sources: [assignment] };
  go({ at: "out", id: addHomework(classId, { title: made.title, warnings: made.warnings, marking }) });
  await whenStored();
  // With the same seed, next week's puzzles and codes would be this week's.
  change({ ...(!pupils && blankList()), class: classId, className: "", seed: null });
}

const isAPicture = ({ blob }: Picked): boolean => /^image\/|\/pdf$/.test(blob.type);

export function SetHomework({ work }: { work: Work }): JSX.Element {
  const [{ order }, classes] = [work, ownClasses(work)];
  const chosen = classes.find(({ id }) => id === order.class);
  const hasPupils = Boolean(chosen && pupilsOf(chosen)?.all.length);
  const [own, { names, roster, nameColumns, levelColumn }] = [order.ownPuzzle, order];
  const input = useMemo(
    () =>
      hasPupils ? blankList() : { names, roster, nameColumns, levelColumn: own ? ("none" as const) : levelColumn },
    [hasPupils, names, roster, nameColumns, levelColumn, own === null],
  );
  // A list that cannot be read is told of when the homework is made.
  const { value: list } = useCore("classList", input);
  // A refusal is about the form as it was, and goes when that changes.
  const [refused, setRefused] = useState<{ order: Order; text: string }>();
  const isMaking = useRef(false);
  const makeOnce = async (): Promise<void> => {
    if (isMaking.current) return;
    isMaking.current = true;
    try {
      if (!(await typedIsTaken())) throw new Error(say("ui_mend_fields_first"));
      await queued(make);
    } catch (error) {
      if (!(error instanceof Stopped)) setRefused({ order: current().order, text: textOf(error) });
    }
    isMaking.current = false;
  };
  const takeDropped = (picked: Picked[], target: EventTarget | null): unknown => {
    const isOnTheGrid = target instanceof Element && target.closest(".grid-editor");
    if (!isOnTheGrid && !hasPupils && !picked.some(isAPicture)) return takeRoster(picked, change);
    return inTurn(async () => {
      const { ownPuzzle, puzzlePutAside } = current().order;
      change({ ownPuzzle: await readGridFile(picked, own?.side ?? order.side, true) });
      tell(say("ui_puzzle_was_read"), () => change({ ownPuzzle, puzzlePutAside }));
    });
  };
  return (
    <>
      <h1>{say("ui_set_homework")}</h1>
      <DropAnywhere take={takeDropped} text={say("ui_drop_list_or_puzzle")} />
      <div class="halves">
        <div class="stack">
          <div class="fields">
            {classes.length > 0 && (
              <Select
                label={say("ui_for_class")}
                value={chosen?.id ?? null}
                options={[...classes.map(({ id, name }) => [id, name] as const), [null, say("ui_a_new_class")]]}
                set={setter("class")}
              />
            )}
            {!chosen && (
              <Text
                field="class name"
                label={say("ui_class_name")}
                placeholder={newClassName()}
                value={order.className ?? ""}
                set={setClassName}
              />
            )}
          </div>
          {chosen && hasPupils ? (
            <ClassPupils of={chosen} />
          ) : (
            <ListFields input={order} change={change}>
              <Text
                field="copies"
                label={say("ui_numbered_copies")}
                isNumber
                value={String(order.copies)}
                set={(text) => change({ copies: wholeNumber(text, 1) ?? 1 })}
              />
            </ListFields>
          )}
          {list && <ListTaken list={list} isChosen={Boolean(nameColumns?.length)} choose={setter("nameColumns")} />}
        </div>
        <div class="stack">
          <div class="fields">
            <Text field="title" label={say("ui_homework_title")} value={order.title} set={setter("title")} />
            <Select
              label={say("ui_sheets_language")}
              value={order.language ?? language.value}
              options={LANGUAGES}
              set={(tag) => change({ language: tag === language.value ? null : tag })}
            />
          </div>
          <div class="switch">
            <button
              type="button"
              aria-pressed={!own}
              onClick={() => own && change({ ownPuzzle: null, puzzlePutAside: own })}
            >
              {say("ui_new_puzzles")}
            </button>
            <button
              type="button"
              aria-pressed={Boolean(own)}
              onClick={() => change({ ownPuzzle: own ?? order.puzzlePutAside ?? blankGrid(order.side) })}
            >
              {say("ui_my_own_puzzle")}
            </button>
          </div>
          {own ? (
            <PuzzleEditor field="own puzzle" input={own} set={setter("ownPuzzle")} />
          ) : (
            <NewPuzzles order={order} list={list} />
          )}
          <Tick
            label={say("ui_different_versions")}
            value={!order.isSame}
            set={(differs) => change({ isSame: !differs })}
          />
          <MoreChoices order={order} hasNames={hasPupils || Boolean(roster || names.trim())} />
          <div role="alert">{refused?.order === order && <p class="note fault">{refused.text}</p>}</div>
          <button type="button" class="primary" onClick={makeOnce}>
            {say("ui_make_homework")}
          </button>
        </div>
      </div>
    </>
  );
}

function setClassName(className: string): void {
  if (current().classes.some(({ name }) => name === className.trim())) throw new Error(say("ui_class_name_taken"));
  change({ className });
}

function ClassPupils({ of }: { of: Class }): JSX.Element {
  const all = pupilsOf(of)?.all ?? [];
  const levelled = all.filter(({ level }) => level !== null).length;
  return (
    <div class="card stack">
      <p>
        {say("labelled", {
          label: say("students", { count: all.length }),
          text: someNames(all.map((it) => it.nameParts.join(" ") || it.id)),
        })}
      </p>
      {levelled > 0 && <p class="quiet">{say("ui_have_own_level", { count: levelled })}</p>}
      <a href={hrefOf({ at: "pupils", id: of.id })}>{say("ui_change_pupils")}</a>
    </div>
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
      {list && <LevelColumn list={list} change={change} />}
    </>
  );
}

function MoreChoices({ order, hasNames }: { order: Order; hasNames: boolean }): JSX.Element {
  const perPage: Options<number | null> = [[null, say("ui_per_page_usual")], ...counts(1, 2, 3, 4)];
  return (
    <details>
      <summary>{say("ui_more_homework_choices")}</summary>
      <div class="stack">
        <Text
          field="instructions"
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
          {hasNames && (
            <Text
              field="spares"
              label={say("ui_spares")}
              isNumber
              value={String(order.spares ?? 0)}
              set={(text) => change({ spares: wholeNumber(text) ?? 0 })}
            />
          )}
        </div>
        <Select label={say("ui_how_marked")} value={order.scoring} options={scorings()} set={setter("scoring")} />
        <Text
          field="points"
          label={say("ui_full_marks")}
          isNumber
          placeholder={say("ui_decide_later")}
          value={order.points}
          set={(points) => queued(() => call("checkFullMarks", points)).then(() => change({ points }))}
        />
        <Text
          field="seed"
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
