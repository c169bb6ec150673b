// Labelled controls.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Paper, Scoring } from "#core";

interface Field<T> {
  label: string;
  value: T;
  set: (value: T) => unknown;
}

export type Options<T> = readonly (readonly [T, string])[];

export const SCORINGS: Options<Scoring> = [
  ["pass", "Right or wrong"],
  ["cells", "A share for each right cell"],
  ["units", "A share for each right row, column and box"],
];

export const PAPERS: Options<Paper> = [
  ["a4", "A4"],
  ["letter", "US Letter"],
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
          <option key={words} value={index}>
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
  const commit = async (text: string): Promise<void> => {
    if (text !== value) await set(text);
    setDraft((now) => (now === text ? undefined : now));
  };
  const isUnset = draft !== undefined;
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (isUnset) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isUnset]);
  type Of<E> = E & { currentTarget: HTMLInputElement | HTMLTextAreaElement };
  const shared = {
    id,
    placeholder,
    value: draft ?? value,
    autocomplete: "off",
    onInput: (event: Of<Event>) => setDraft(event.currentTarget.value),
    onBlur: (event: Of<Event>) => commit(event.currentTarget.value),
    onKeyDown: (event: Of<KeyboardEvent>) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      if (entered) entered();
      else commit(event.currentTarget.value);
    },
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is its control
    <label class="field">
      {label}
      {lines ? <textarea rows={lines} {...shared} /> : <input inputMode={isNumber ? "decimal" : "text"} {...shared} />}
    </label>
  );
}
