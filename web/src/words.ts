// The app's language, and its messages in that language. They are in `src/messages`.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { signal } from "@preact/signals";
import { CATALOGUES, type Messages } from "#messages";

const ENGLISH = "en";
const STORAGE_KEY = "sudoku-check-language";
const MOST_NAMES = 8;

const BUNDLES = new Map(
  Object.entries(CATALOGUES).map(([tag, text]) => {
    // The marks that isolate a variable would end up in the names of files.
    const bundle = new FluentBundle(tag, { useIsolating: false });
    bundle.addResource(new FluentResource(text));
    return [tag, bundle];
  }),
);

function firstLanguage(): string {
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
  try {
    wanted.unshift(localStorage.getItem(STORAGE_KEY) ?? "");
  } catch {
    // The browser's storage is switched off.
  }
  return wanted.find((tag) => BUNDLES.has(tag)) ?? ENGLISH;
}

/** A tag, such as `de`. */
export const language = signal(firstLanguage());

export function chooseLanguage(tag: string): void {
  language.value = tag;
  try {
    localStorage.setItem(STORAGE_KEY, tag);
  } catch {
    // The choice then lasts until the page is closed.
  }
}

function sayIn(tag: string, id: keyof Messages, values?: Record<string, string | number>): string {
  const bundle = BUNDLES.get(tag);
  const pattern = bundle?.getMessage(id)?.value;
  return bundle && pattern ? bundle.formatPattern(pattern, values) : id;
}

/** A component that calls it is drawn again when the language changes, so no constant may hold its result. */
export const say = <Id extends keyof Messages>(id: Id, ...[values]: Messages[Id]): string =>
  sayIn(language.value, id, values);

/** Each tag, with the language's name for itself. */
export const LANGUAGES = [...BUNDLES.keys()]
  .map((tag) => [tag, sayIn(tag, "ui_language_name")] as const)
  .sort(([, a], [, b]) => a.localeCompare(b, ENGLISH));

export function someNames(names: string[], most = MOST_NAMES): string {
  const shown = names.slice(0, most).join("; ");
  return names.length > most ? say("list_more", { shown, count: names.length - most }) : shown;
}

/** The core writes marks with a point. */
export const decimal = (number: string): string => number.replace(".", say("decimal_example").replace(/\d/g, ""));
