// Labelled controls.

import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Level, Paper, Scoring } from "#core";
import { refusals, resumed, setDraft, typeIn, whileTaking } from "../state/drafts";
import { whenStored } from "../state/keeping";
import { complain, Stopped, textOf } from "../state/messages";
import { drafts, generation } from "../state/work";
import { language, say } from "../words";

interface Field<T> {
  label: string;
  value: T;
  set: (value: T) => unknown;
}

export type Options<T> = readonly (readonly [T, string])[];

export const scorings = (): Options<Scoring> => [
  ["pass", say("ui_scoring_pass")],
  ["cells", say("ui_scoring_cells")],
  ["units", say("ui_scoring_units")],
];

const LEVELS = {
  beginner: "level_beginner",
  easy: "level_easy",
  medium: "level_medium",
  hard: "level_hard",
  fiendish: "level_fiendish",
} as const;

export const levelName = (level: Level): string => say(LEVELS[level]);

const capital = (text: string): string => text.replace(/^./u, (first) => first.toLocaleUpperCase(language.value));

export const levels = (): Options<Level> => (Object.keys(LEVELS) as Level[]).map((it) => [it, capital(levelName(it))]);

export const papers = (): Options<Paper> => [
  ["a4", "A4"],
  ["letter", say("ui_us_letter")],
];

export function sizes(...more: number[]): Options<number> {
  const sides = [...new Set([4, 6, 8, 9, 12, 16, ...more])].sort((a, b) => a - b);
  return sides.map((side) => [side, `${side}×${side}`]);
}

export function Select<T>({ label, value, set, options }: Field<T> & { options: Options<T> }): JSX.Element {
  const choose = (index: number): unknown => options[index] && set(options[index][0]);
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={options.findIndex(([it]) => it === value)}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map(([, words], index) => (
          <option key={index} value={index}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Tick({ label, value, set }: Field<boolean>): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={(event) => set(event.currentTarget.checked)} /> {label}
    </label>
  );
}

/** For a grid as text. It is set at each key. */
export function GridText({ label, value, set, lines }: Field<string> & { lines: number }): JSX.Element {
  return (
    <label class="field">
      {label}
      <textarea
        autocomplete="off"
        class="code"
        rows={lines}
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
}

interface TextProps extends Field<string> {
  /** What its draft is kept under. No other field has the same. */
  field: string;
  placeholder?: string;
  isNumber?: boolean;
  /** With several, Shift and Enter starts a new line. */
  lines?: number;
  id?: string;
  /** Whose it is, for a refusal that comes once the field has gone. */
  owner?: string;
  /** Called on Enter, to take the focus elsewhere. */
  entered?: () => void;
}

/** It is set on Enter or on leaving it, not at each key. `set` refuses by throwing, and the text then stays. */
export function Text({
  field,
  label,
  value,
  set,
  placeholder,
  isNumber,
  lines,
  id,
  owner,
  entered,
}: TextProps): JSX.Element {
  const [frame, beingSet, refusalId] = [useRef<HTMLDivElement>(null), useRef<string>(undefined), useId()];
  const [refusal, ofWork] = [refusals.value[field], useRef(generation.peek()).current];
  const isTyped = (text: string): boolean => generation.peek() === ofWork && drafts.peek()[field] === text;
  const giveUp = (text: string, cause: string): void => {
    setDraft(field, undefined);
    complain(say("ui_field_refused", { label: owner ? `${label}, ${owner}` : label, text, cause }));
  };
  const take = async (text: string): Promise<void> => {
    const isChanged = text !== (beingSet.current ?? value);
    beingSet.current = text;
    try {
      if (isChanged) await set(text);
      // Until then, only the draft would outlast the page.
      await whenStored();
      if (isTyped(text)) setDraft(field, undefined);
    } catch (error) {
      const cause = error instanceof Stopped ? say("ui_stopped") : textOf(error);
      if (isTyped(text) && frame.current?.isConnected) refusals.value = { ...refusals.peek(), [field]: cause };
      else if (isTyped(text)) giveUp(text, cause);
    }
    if (beingSet.current === text) beingSet.current = undefined;
  };
  const commit = useRef((_isGoing?: boolean): void => {});
  commit.current = (isGoing) => {
    const [text, cause] = [drafts.peek()[field], refusals.peek()[field]];
    if (text === undefined || !isTyped(text) || text === beingSet.current) return;
    if (cause === undefined) whileTaking(take(text));
    else if (isGoing) giveUp(text, cause);
  };
  useLayoutEffect(() => {
    const listening = new AbortController();
    const early = { capture: true, signal: listening.signal };
    // A drop, a tap on a button and the browser's Back button need not take the focus from the field.
    addEventListener("click", ({ target }) => frame.current?.contains(target as Node) || commit.current(), early);
    addEventListener("drop", () => commit.current(), early);
    if (resumed.field === field) {
      resumed.field = undefined;
      frame.current?.closest("details")?.setAttribute("open", "");
      frame.current?.querySelector<HTMLElement>("input, textarea")?.focus();
    }
    return () => {
      listening.abort();
      commit.current(true);
    };
  }, []);
  // A refusal must not be hidden in a part that is folded away.
  useLayoutEffect(() => void (refusal && frame.current?.closest("details")?.setAttribute("open", "")), [refusal]);
  type Of<E> = E & { currentTarget: HTMLInputElement | HTMLTextAreaElement };
  const shared = {
    id,
    placeholder,
    value: drafts.value[field] ?? value,
    autocomplete: "off",
    "aria-invalid": refusal !== undefined,
    "aria-describedby": refusal && refusalId,
    onInput: (event: Of<Event>) => typeIn(field, event.currentTarget.value),
    // Turning to another window is no end to the typing.
    onBlur: (event: Of<Event>) => document.activeElement === event.currentTarget || commit.current(),
    onKeyDown: (event: Of<KeyboardEvent>) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      commit.current();
      entered?.();
    },
  };
  return (
    <div ref={frame} class="text">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: either branch is its control */}
      <label class="field">
        <span>{label}</span>
        {lines ? (
          <textarea rows={lines} {...shared} />
        ) : (
          <input inputMode={isNumber ? "decimal" : "text"} {...shared} />
        )}
      </label>
      {refusal && (
        <p id={refusalId} class="refusal" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}
