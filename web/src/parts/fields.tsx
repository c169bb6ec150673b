// Labelled controls.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Paper, Scoring } from "#core";
import { say } from "../words";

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
      {label}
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

interface TextProps extends Field<string> {
  placeholder?: string;
  isNumber?: boolean;
  /** With several, Shift and Enter starts a new line. */
  lines?: number;
  id?: string;
  /** Called on Enter, to take the focus elsewhere. */
  entered?: () => void;
}

/** It is set on Enter or on leaving it, not at each key. */
export function Text({ label, value, set, placeholder, isNumber, lines, id, entered }: TextProps): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const frame = useRef<HTMLLabelElement>(null);
  const [typed, beingSet] = [useRef<string | undefined>(undefined), useRef<string | undefined>(undefined)];
  const commit = useRef(async (): Promise<void> => {});
  commit.current = async () => {
    const text = typed.current;
    if (text === undefined) return;
    typed.current = undefined;
    if (text !== (beingSet.current ?? value)) {
      beingSet.current = text;
      await set(text);
    }
    if (beingSet.current === text) beingSet.current = undefined;
    setDraft((now) => (now === text ? undefined : now));
  };
  useLayoutEffect(() => {
    const listening = new AbortController();
    const early = { capture: true, signal: listening.signal };
    // A drop, a tap on a button and the browser's Back button need not take the focus from the field.
    addEventListener("click", ({ target }) => frame.current?.contains(target as Node) || commit.current(), early);
    addEventListener("drop", () => commit.current(), early);
    addEventListener("beforeunload", (event) => typed.current !== undefined && event.preventDefault(), early);
    return () => {
      listening.abort();
      commit.current();
    };
  }, []);
  type Of<E> = E & { currentTarget: HTMLInputElement | HTMLTextAreaElement };
  const shared = {
    id,
    placeholder,
    value: draft ?? value,
    autocomplete: "off",
    onInput: (event: Of<Event>) => {
      typed.current = event.currentTarget.value;
      setDraft(typed.current);
    },
    onBlur: () => commit.current(),
    onKeyDown: (event: Of<KeyboardEvent>) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      if (entered) entered();
      else commit.current();
    },
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is its control
    <label ref={frame} class="field">
      {label}
      {lines ? <textarea rows={lines} {...shared} /> : <input inputMode={isNumber ? "decimal" : "text"} {...shared} />}
    </label>
  );
}
