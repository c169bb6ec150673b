// The whole class's unclear cells, a group at a time: one key agrees to a group, and an odd one is typed over.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Marking, UnclearCell, UnclearGroup } from "#core";
import { useCore } from "../../core/use-core";
import { areKeysHeld, goTo, holdKeys, mayAgree, releaseKeys, resumeAt } from "../../focus";
import { digitOf, placeOf } from "../../parts/grid";
import { Keys } from "../../parts/keys";
import { useDraft } from "../../state/drafts";
import { useChanges } from "../../state/marking";
import { tell } from "../../state/messages";
import { changesUnderWay } from "../../state/turns";
import { say } from "../../words";

/** More could not be taken in at a glance, and might be agreed to unseen. */
const MOST_AT_ONCE = 18;

const keyOf = ({ place }: UnclearCell): string => JSON.stringify(place);
const inWords = (number: number): string => (number === 0 ? say("ui_blank") : String(number));

function question(number: number | null, count: number): string {
  if (number === null) return say("ui_what_did_they_mean");
  return number === 0 ? say("ui_are_these_blank", { count }) : say("ui_are_these", { count, number });
}

interface Props {
  work: Marking;
  isCurrent: boolean;
  next: () => void;
}

export function UnclearCells({ work, isCurrent, next }: Props): JSX.Element {
  const { undoInCase } = useChanges();
  const asked = useCore("unclear", work);
  const [skipped, setSkipped] = useState<string[]>([]);
  const isReady = isCurrent && asked.isCurrent && changesUnderWay.value === 0;
  const groups = (asked.value?.groups ?? [])
    .map((group) => ({ ...group, cells: group.cells.filter((cell) => !skipped.includes(keyOf(cell))) }))
    .filter(({ cells }) => cells.length > 0);
  const group = groups[0] && { ...groups[0], cells: groups[0].cells.slice(0, MOST_AT_ONCE) };
  const left = groups.reduce((count, { cells }) => count + cells.length, 0);

  useLayoutEffect(() => {
    holdKeys();
    return releaseKeys;
  }, []);
  useLayoutEffect(() => {
    if (!isReady || !asked.value) return;
    if (!group) next();
    else if (areKeysHeld()) resumeAt(document.querySelector(group.number === null ? ".group input" : "#agree"));
  });

  const skip = (): void => {
    holdKeys();
    setSkipped([...skipped, ...(group?.cells.map(keyOf) ?? [])]);
  };
  const undo = (): void => {
    holdKeys();
    undoInCase();
  };
  return (
    <section class="case stack" aria-label={say("ui_unclear_cells")} aria-busy={!isReady}>
      {asked.error && isCurrent && <p class="note fault">{asked.error.message || say("ui_stopped")}</p>}
      {group && asked.value && (
        <Group key={group.cells.map(keyOf).join()} {...{ group, left, skip, undo }} side={asked.value.side} />
      )}
    </section>
  );
}

interface GroupProps {
  group: UnclearGroup;
  side: number;
  left: number;
  skip: () => void;
  undo: () => void;
}

function Group({ group: { number: read, cells }, side, left, skip, undo }: GroupProps): JSX.Element {
  const { homework, last, settleCells } = useChanges();
  const [typed, setTyped] = useDraft<Record<string, number>>(`cells of ${homework}`);
  // The same place may hold another page by the time that she is back.
  const nameOf = (cell: UnclearCell): string => `${keyOf(cell)} ${cell.pngInBase64.length}`;
  const numbers = cells.map((cell) => typed?.[nameOf(cell)] ?? read);
  const list = useRef<HTMLUListElement>(null);
  const field = (index: number): HTMLElement | null => list.current?.querySelectorAll("input")[index] ?? null;

  const agree = (event: Event): void => {
    event.preventDefault();
    const open = numbers.indexOf(null);
    if (open >= 0) {
      tell(say("ui_type_each_first"));
      goTo(field(open));
    } else if (mayAgree()) {
      holdKeys();
      settleCells(cells.map((cell, index) => [cell.place, numbers[index] ?? 0])).then(
        (isMade) => isMade && setTyped(() => undefined),
      );
    }
  };
  const type = (index: number, key: string): void => {
    const number = digitOf(key);
    const cell = cells[index];
    if (!cell || number === undefined || number > side) return;
    setTyped((now) => ({ ...now, [nameOf(cell)]: number }));
    if (read === null) goTo(field(index + 1) ?? document.getElementById("agree"));
  };
  const move = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const at = cells.findIndex((_, index) => field(index) === document.activeElement);
    goTo(field(at < 0 ? (step > 0 ? 0 : cells.length - 1) : at + step));
  };

  const isChanged = numbers.some((number) => number !== read);
  return (
    <form class="stack" onSubmit={agree} onKeyDown={move}>
      <div class="row ends" role="status">
        <h2 class="grow">{question(read, cells.length)}</h2>
        <span class="tag">{say("ui_cells_left", { count: left })}</span>
      </div>
      <p class="quiet">{read === null ? say("ui_type_corrected") : say("ui_type_over")}</p>
      <ul ref={list} class="group">
        {cells.map((cell, index) => {
          const number = numbers[index] ?? null;
          const shown = number === null ? "" : inWords(number);
          return (
            <li key={keyOf(cell)}>
              <label class={number === read ? "" : "changed"}>
                <img src={`data:image/png;base64,${cell.pngInBase64}`} width={96} height={96} alt="" />
                <input
                  aria-label={say("ui_students_cell", { name: cell.name, ...placeOf(cell.place.index, side) })}
                  inputMode="numeric"
                  autocomplete="off"
                  value={shown}
                  onInput={(event) => {
                    event.currentTarget.value = shown;
                    type(index, event.inputType?.startsWith("delete") ? "." : (event.data?.at(-1) ?? ""));
                  }}
                />
                <small class="one-line quiet">{cell.name}</small>
              </label>
            </li>
          );
        })}
      </ul>
      <div class="row">
        <button id="agree" type="submit" class="primary">
          {isChanged || read === null ? say("ui_use_these") : say("ui_yes")}
        </button>
        <button type="button" onClick={skip}>
          {say("ui_skip")}
        </button>
        <button type="button" disabled={!last?.student} onClick={undo}>
          {say("ui_undo")}
        </button>
      </div>
      <Keys uses={{ [say("ui_enter_key")]: say("ui_key_agree"), "← →": say("ui_key_choose_cell") }} />
    </form>
  );
}
