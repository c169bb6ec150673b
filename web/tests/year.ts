// A year's saved work, to be timed: five classes of thirty, with forty homeworks each, of which a tenth are scanned.

import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Homework, Work } from "#core";
import { scanned } from "./classes";
import { type App, command, made } from "./driver";

const [CLASSES, WEEKS, PUPILS, ONE_SCANNED_IN] = [5, 40, 30, 10];
const WORK_ENTRY = "sudoku-check-work.json";

/** One typed and one scanned homework are marked in the app, and the rest are copies of those. */
export async function yearsWork(app: App): Promise<string> {
  const names = Array.from({ length: PUPILS }, (_, at) => `Pupil Number${at + 1}`);
  const list = made("class.csv", `name\n${names.join("\n")}\n`);
  const assigned = (title: string) => `${command("assign", "--into", "set", "--roster", list, "--title", title)}/set`;
  const [typed, onPaper] = [assigned("Typed"), assigned("Scanned")];
  const rows = readFileSync(`${typed}/puzzles.csv`, "utf8").trim().split("\n").slice(1);
  const answers = names.map((name, at) => made(`${name}.txt`, rows[at]?.split(",").at(-1) ?? ""));
  await app.click("Mark a class");
  await app.add(`${typed}/assignment.toml`, ...answers);
  await app.marks();
  await app.click("Mark a class");
  await app.add(
    `${onPaper}/assignment.toml`,
    scanned(
      "pile.pdf",
      names.map((_, at) => [`${onPaper}/worksheets.pdf`, at + 1]),
    ),
  );
  await app.click("A new homework");
  await app.marks();
  await app.click("Class 1");
  await app.sees("Download the register");
  await app.idle();

  const { [WORK_ENTRY]: json, ...files } = unzipSync(await app.download("Save my work as a file"));
  const work: Work = JSON.parse(strFromU8(json as Uint8Array));
  const copies: Record<string, Uint8Array> = {};
  const copyOf = (of: Homework | undefined, id: string, title: string): Homework =>
    JSON.parse(JSON.stringify({ ...of, id, title }), (key, value) => {
      if (key !== "id" || !files[`files/${value}`]) return value;
      copies[`files/${value}-${id}`] = files[`files/${value}`] as Uint8Array;
      return `${value}-${id}`;
    });
  const [{ homeworks = [] } = {}] = work.classes;
  const classes = Array.from({ length: CLASSES }, (_, at) => ({
    id: `class${at}`,
    name: `Year ${at + 5}`,
    pupils: null,
    homeworks: Array.from({ length: WEEKS }, (_, week) =>
      copyOf(homeworks[Number((week + 1) % ONE_SCANNED_IN === 0)], `${at}x${week}`, `Week ${week + 1}`),
    ),
  }));
  const entries = { [WORK_ENTRY]: strToU8(JSON.stringify({ ...work, classes })), ...copies };
  return made("year.sudoku-work", zipSync(entries, { level: 0 }));
}
