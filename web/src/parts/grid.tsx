// A grid, drawn as the report draws it, with a field over each cell where it can be written in.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Sketch, UnsureCell } from "#core";
import { drawGrid, lightUp } from "../../../src/report/html/grid.js";
import { isLed, refuseKey } from "../focus";
import { language, say } from "../words";

const MOST_REASONS = 12;

export interface Writing {
  write: (index: number, number: number) => void;
  /** Enter was pressed on the cell. */
  confirm?: (index: number) => void;
  /** Whether typing goes on to the next cell. */
  advances?: boolean;
  unsure?: UnsureCell[];
  edited?: number[];
}

export const placeOf = (index: number, side: number): { row: number; column: number } => ({
  row: Math.floor(index / side) + 1,
  column: (index % side) + 1,
});

/** The digit of a key, with 0 for a blank. Many number pads have a comma in place of the point. */
export const digitOf = (key: string): number | undefined => (/^[\d., ]$/.test(key) ? Number(key) || 0 : undefined);

export const cellIn = (within: Element | null, index: number): HTMLElement | null =>
  within?.querySelectorAll<HTMLElement>(".cells input")[index] ?? null;

export function Grid({
  sketch,
  lights = "",
  writing,
}: {
  sketch: Sketch;
  lights?: string;
  writing?: Writing;
}): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const drawn = drawGrid(sketch);
    // The core wrote these lines, and escaped their text.
    drawn.insertAdjacentHTML("afterbegin", `<defs>${sketch.definitions}</defs>`);
    drawn.setAttribute("aria-label", say("ui_grid"));
    lightUp(drawn, lights);
    frame.current?.replaceChildren(drawn);
  }, [sketch, lights, language.value]);
  return (
    <div class="board" style={{ "--side": sketch.side, "--margin": sketch.margin }}>
      <div ref={frame} aria-hidden={writing !== undefined} />
      {writing && <Cells key={sketch.side} sketch={sketch} writing={writing} />}
    </div>
  );
}

function Cells({ sketch: { side, numbers, marks }, writing }: { sketch: Sketch; writing: Writing }): JSX.Element {
  const [active, setActive] = useState(0);
  const [cells, firstDigit] = [useRef<HTMLFieldSetElement>(null), useRef(0)];
  /** The first digit, where writing it would settle the cell before the second could come. */
  const [draft, setDraft] = useState(0);
  const move = (to: number): void => cellIn(cells.current, to)?.focus();
  const isUnsure = (index: number): boolean => Boolean(writing.unsure?.some((it) => it.index === index));
  const { write } = writing;
  const startNumber = (digit: number): void => {
    firstDigit.current = digit;
    setDraft(writing.advances ? 0 : digit);
  };
  const hasDraft = (): boolean => firstDigit.current > 0 && !writing.advances;
  const endNumber = (index: number): void => {
    const unwritten = hasDraft() ? firstDigit.current : 0;
    startNumber(0);
    if (unwritten) write(index, unwritten);
  };

  const type = (index: number, key: string): void => {
    const digit = digitOf(key);
    if (digit === undefined) return;
    const both = 10 * firstDigit.current + digit;
    const number = both <= side ? both : digit;
    if (number > side) return;
    if (key === " " && firstDigit.current > 0) endNumber(index);
    else {
      startNumber(10 * number <= side ? number : 0);
      if (!hasDraft()) write(index, number);
    }
    if (writing.advances && !firstDigit.current) move(index + 1);
  };
  const press = (index: number, event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
    const isErasing = event.key === "Backspace" || event.key === "Delete";
    if (step) move(index + step);
    else if (event.repeat && hasDraft()) refuseKey(event);
    else if (event.key === "Enter" && hasDraft()) endNumber(index);
    else if (event.key === "Enter") writing.confirm?.(index);
    else if (isErasing && hasDraft()) startNumber(0);
    else if (event.key === "Backspace" && isUnsure(index) && isLed()) refuseKey(event, say("ui_type_zero"));
    else if (event.key === "Backspace" && writing.advances && !numbers[index]) {
      move(index - 1);
      if (index > 0) write(index - 1, 0);
    } else if (isErasing) {
      startNumber(0);
      write(index, 0);
    } else return;
    event.preventDefault();
  };

  const cell = (number: number, index: number): JSX.Element => {
    const mark = Number(marks[index]);
    const notes = [
      mark & 1 && say("ui_cell_given"),
      mark & 2 && say("ui_cell_clashes"),
      isUnsure(index) && say("ui_cell_unsure"),
    ].filter(Boolean);
    const isDraft = draft > 0 && index === active;
    const shown = String((isDraft ? draft : number) || "");
    return (
      <input
        key={index}
        class={isDraft ? "draft" : isUnsure(index) ? "unsure" : writing.edited?.includes(index) ? "edited" : ""}
        aria-label={[say("ui_cell_place", placeOf(index, side)), ...notes].join(", ")}
        inputMode="numeric"
        autocomplete="off"
        tabIndex={index === active ? 0 : -1}
        value={shown}
        onFocus={() => setActive(index)}
        onBlur={() => endNumber(index)}
        onKeyDown={(event) => press(index, event)}
        onInput={(event) => {
          event.currentTarget.value = shown;
          type(index, event.inputType?.startsWith("delete") ? "." : (event.data?.at(-1) ?? ""));
        }}
      />
    );
  };
  return (
    <fieldset ref={cells} class="cells" aria-label={say("ui_grid_to_write_in")}>
      {numbers.map(cell)}
    </fieldset>
  );
}

/** Pointing at one lights up its cells. */
export function Reasons({ sketch, light }: { sketch: Sketch; light: (lights: string) => void }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const shown = sketch.sentences.slice(0, showsAll ? undefined : MOST_REASONS);
  const rest = sketch.sentences.length - shown.length;
  return (
    <ul class="reasons" onMouseLeave={() => light("")}>
      {shown.map(({ text, lights }) => (
        <li key={lights + text}>
          {lights ? (
            <button
              type="button"
              onMouseEnter={() => light(lights)}
              onFocus={() => light(lights)}
              onBlur={() => light("")}
              onClick={() => light(lights)}
            >
              {text}
            </button>
          ) : (
            <span>{text}</span>
          )}
        </li>
      ))}
      {rest > 0 && (
        <li>
          <button type="button" class="plain" onClick={() => setShowsAll(true)}>
            {say("ui_show_more", { count: rest })}
          </button>
        </li>
      )}
    </ul>
  );
}

interface UnsurePicturesProps {
  cells: UnsureCell[];
  sketch: Sketch;
  choose: (index: number) => void;
  confirmAll: () => void;
}

/** Each unsure cell as it was written, beside what it was read as. */
export function UnsurePictures({ cells, sketch, choose, confirmAll }: UnsurePicturesProps): JSX.Element | null {
  if (cells.length === 0) return null;
  return (
    <div class="unsure-pictures row">
      <ul>
        {cells.map(({ index, pngInBase64, isUnread }) => (
          <li key={index}>
            <button type="button" onClick={() => choose(index)}>
              <img src={`data:image/png;base64,${pngInBase64}`} width={56} height={56} alt="" />
              <span>
                {sketch.numbers[index]
                  ? say("ui_read_as", { number: sketch.numbers[index] })
                  : say(isUnread ? "ui_not_read" : "ui_read_as_blank")}
                <small>{say("ui_cell_place", placeOf(index, sketch.side))}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <p class="grow quiet">{say("ui_type_marked_cell")}</p>
      <button type="button" onClick={confirmAll}>
        {say("ui_keep_as_read")}
      </button>
    </div>
  );
}
