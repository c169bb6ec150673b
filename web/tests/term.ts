// Three classes through four weeks, for any browser.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { type App, made } from "./driver";
import type { WebKit } from "./webkit";

type Browser = App | WebKit;

/** A pupil's answers, week by week: right, wrong, absent, or late. */
const CLASSES: Record<string, Record<string, string>> = {
  "7 Birch": { "Ada Amber": "RRRR", "Ben Bracken": "WWRR", "Cleo Cedar": "RAWL" },
  "7 Rowan": { "Ada Amber": "RRWW", "Álvaro Dune": "LRRA" },
  "8 Larch": { "Eva Elmwood": "ARRR", "Finn Fernley": "RLAR" },
};
const WEEKS = [0, 1, 2, 3];

/** Each pupil's solution, from the list of puzzles that the teacher keeps. */
function solutions(zip: Uint8Array): Record<string, string> {
  const [header = [], ...rows] = strFromU8(unzipSync(zip)["puzzles.csv"] ?? new Uint8Array())
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return Object.fromEntries(rows.map((row) => [row[header.indexOf("student")], row[header.indexOf("solution")]]));
}

/** A wrong one has its first row back to front. */
function answer(name: string, solution: string, isRight: boolean): string {
  const rows = solution.replace(/\D/g, "").match(/.{4}/g) ?? [];
  const written = rows.map((row, at) => (isRight || at > 0 ? [...row] : [...row].reverse()).join(" "));
  return made(`${name}.txt`, written.join("\n"));
}

/** Each line of the register, with its cells' words. */
export const registerOf = (a: Browser): Promise<string[]> =>
  a.run(() =>
    [...document.querySelectorAll<HTMLTableRowElement>(".register tbody tr")].map(({ cells }) =>
      [...cells].map((cell) => cell.innerText.replace(/\s+/g, " ").trim()).join(" | "),
    ),
  );

export async function openRegister(a: Browser, name: string): Promise<string[]> {
  await a.click("Classes");
  await a.click(name);
  await a.sees("Download the register");
  await a.idle();
  return registerOf(a);
}

async function openHomework(a: Browser, name: string, title: string): Promise<void> {
  await a.click("Classes");
  await a.click(name);
  await a.click(title);
  await a.sees("Your files");
}

async function setHomework(a: Browser, name: string, week: number): Promise<Record<string, string>> {
  await a.click("Set homework");
  if (week > 0) await a.choose("For the class", name);
  else {
    if (name !== "7 Birch") await a.choose("For the class", "A new class");
    await a.fill("Name of the class", name);
    await a.fill("Students, a name", Object.keys(CLASSES[name] ?? {}).join("\n"));
    await a.choose("Size", "4×4");
    await a.choose("Difficulty", "Beginner");
  }
  await a.fill("Title", `Week ${week + 1}`);
  // Small puzzles are so few that a wrong answer may otherwise fit a classmate's by chance.
  await a.click("More choices");
  await a.fill("A number that gives", String(10 * week + Object.keys(CLASSES).indexOf(name)));
  await a.click("Make the homework");
  return solutions(await a.download("Download the homework"));
}

export async function teachATerm(a: Browser): Promise<void> {
  const late: [name: string, title: string, file: string][] = [];
  for (const week of WEEKS) {
    for (const [name, pupils] of Object.entries(CLASSES)) {
      const keys = await setHomework(a, name, week);
      if (week === 0 && name === "7 Birch") await a.setPassword();
      const files = (...kinds: string[]): string[] =>
        Object.entries(pupils).flatMap(([pupil, weeks]) =>
          kinds.includes(weeks[week] ?? "") ? [answer(pupil, keys[pupil] ?? "", weeks[week] !== "W")] : [],
        );
      await a.drop(files("R", "W"));
      await a.marks();
      for (const file of files("L")) late.push([name, `Week ${week + 1}`, file]);
    }
  }
  assert.deepEqual((await openRegister(a, "7 Birch")).at(-1), "Cleo Cedar | 100 | missing | 0 | missing | 50% | ");
  for (const [name, title, file] of late) {
    await openHomework(a, name, title);
    await a.drop([file]);
    await a.sees("Drop late work");
    await a.marks();
  }

  await openHomework(a, "7 Birch", "Week 2");
  await a.click("Cleo Cedar");
  await a.click("Excuse them");
  await a.sees("Your changes: excused");
  await typeThroughInterruptions(a);

  await a.reload();
  assert.deepEqual(await openRegister(a, "7 Rowan"), [
    "Ada Amber | 100 | 100 | 0 | 0 | 50% | ↘ falling",
    "Álvaro Dune | 100 | 100 | 100 | missing | 100% | → steady",
  ]);
  assert.deepEqual(await openRegister(a, "8 Larch"), [
    "Eva Elmwood | missing | 100 | 100 | 100 | 100% | → steady",
    "Finn Fernley | 100 | 100 | missing | 100 | 100% | → steady",
  ]);
  assert.deepEqual(await openRegister(a, "7 Birch"), [
    "Ada Amber | 100 | 100 | 100 | 100 | 100% | → steady",
    "Ben Bracken | 37.5 | 0 | 100 | 100 | 59% | ↗ rising",
    "Cleo Cedar | 100 | excused | 0 | 100 | 67% | → steady",
  ]);
  const sheet = strFromU8(
    unzipSync(await a.download("Download the register"))["xl/worksheets/sheet1.xml"] as Uint8Array,
  );
  assert.match(sheet, /<c r="B5"><v>37\.5<\/v>/);

  await a.sees("Ada Amber may be ready for easy");
  await a.click("Move up Ada Amber");
  await a.click("Set new homework");
  await a.click("Make the homework");
  await a.sees("beginner for 2", "easy for 1");
}

/** No key waits for the storage. */
async function typeThroughInterruptions(a: Browser): Promise<void> {
  const typed = (): Promise<string[]> =>
    a.run(() => [...document.querySelectorAll<HTMLInputElement>("#mark, #comment")].map(({ value }) => value));
  const isBackAt = async (...values: string[]): Promise<void> => {
    await a.unlockIfAsked();
    await a.sees("Ben Bracken", "Your mark");
    assert.deepEqual(await typed(), values);
  };
  await openHomework(a, "7 Birch", "Week 1");
  await a.click("Ben Bracken");
  await a.typeIn("Your mark", "37");
  await a.reloadAtOnce();
  await isBackAt("37", "");

  await a.typeIn("Your mark", "37.5");
  await a.newTab(true);
  await isBackAt("37.5", "");

  await a.typeIn("Comment", "Quokkas count");
  await a.newTab();
  await a.click("Take over here");
  await a.sees("Your work is locked");
  await isBackAt("37.5", "Quokkas count");
  await a.click("The class");
  await a.click("Ben Bracken");
  await a.sees("the comment “Quokkas count”");
}

/** Runs in another page. Gives all that the browser's storage holds, with its bytes as letters. */
export async function readAllStorage(): Promise<string> {
  const ask = <T>(request: IDBRequest<T>): Promise<T> =>
    new Promise((resolve, reject) =>
      Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
    );
  const textOf = async (value: unknown): Promise<string> => {
    if (value instanceof Blob) return value.text();
    if (value instanceof Uint8Array) return new TextDecoder("latin1").decode(value);
    if (typeof value !== "object" || value === null) return String(value);
    return (await Promise.all(Object.entries(value).flat().map(textOf))).join(" ");
  };
  const all: unknown[] = [{ ...localStorage }, { ...sessionStorage }, document.cookie, history.state, name];
  for (const { name = "" } of await indexedDB.databases()) {
    const database = await ask(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      const open = () => database.transaction(store).objectStore(store);
      all.push(name, await ask(open().getAllKeys()), await ask(open().getAll()));
    }
    database.close();
  }
  return textOf(all);
}

/** Names, marks, files and solutions, as the app would write them. */
export const SECRETS =
  /Amber|Bracken|Birch|Week \d|Quokkas|cleo\.txt|"score"|37\.5|solution|givens|\d[, ]\d[, ]\d[, ]\d\n/;

export const otherPage = (): string => pathToFileURL(made("other.html", "<!DOCTYPE html><title>Other</title>")).href;
