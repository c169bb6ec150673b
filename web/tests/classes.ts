// Made-up work for the tests.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { type App, FIXTURES, made } from "./driver";

export const VARIANTS = `${FIXTURES}/variants/sampler.toml`;
export const PUZZLE = `${FIXTURES}/class/week3.txt`;
export const ROSTER = `${FIXTURES}/class/export.csv`;
export const PHOTO = `${process.cwd()}/sample/irisivy_109_9109_photo.jpg`;
export const RIGHT = readFileSync(`${FIXTURES}/Suduko-good.txt`, "utf8");
export const WRONG = readFileSync(`${FIXTURES}/Suduko-bad-1.txt`, "utf8");
/** Nothing clashes, but the 6 in its first row leaves it no solution. */
export const PUZZLE_WITH_A_SLIP = readFileSync(PUZZLE, "utf8").replace("2 .", "2 6");
/** Its fifth row has lost a number. */
export const BROKEN = RIGHT.replace("1,4,2,5,9", "1,4,5,9");

export function zipped(name: string, files: Record<string, string | Uint8Array>): string {
  const entries = Object.entries(files).map(([path, it]) => [path, typeof it === "string" ? strToU8(it) : it]);
  return made(name, zipSync(Object.fromEntries(entries)));
}

export function canvasZip(): string {
  const folder = `${FIXTURES}/class/submissions`;
  const typed = readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]);
  return zipped("submissions.zip", { ...Object.fromEntries(typed), "irisivy_109_9109_photo.jpg": readFileSync(PHOTO) });
}

export const smallZip = (): string =>
  zipped("week.zip", { "week/ada.txt": RIGHT, "week/ben.txt": WRONG, "week/cleo.txt": BROKEN });

export async function giveMark(app: App, student: string, mark: string): Promise<void> {
  await app.click(student);
  await app.fill("Your mark", mark);
  await app.sees(`a mark of ${mark}`);
  await app.click("The class");
}

/** Three students, of whom Cleo has the teacher's own mark. */
export async function markSmallClass(app: App, zip = smallZip()): Promise<void> {
  await app.click("Mark a class");
  await app.add(zip, PUZZLE);
  await giveMark(app, "cleo", "85");
}

export const SMALL_MARKS = { ada: "100", ben: "0", cleo: "85" };

/** A page with more strokes than the reader will follow. In WebAssembly, giving up is a trap. */
export function endlessPdf(): string {
  const strokes = "0 0 m 1 1 l S\n".repeat(600_000);
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 200 200] /Contents 4 0 R >>",
    `<< /Length ${strokes.length} >>\nstream\n${strokes}endstream`,
  ];
  return pdfOf(objects);
}

/** A PDF of pictures, as a scanner makes it. Each page is given as a PDF and its number from 1. */
export function scanned(name: string, pages: [pdf: string, page: number][]): string {
  const picture = ([pdf, page]: (typeof pages)[number]): Buffer =>
    execFileSync("pdftoppm", [
      "-jpeg",
      "-jpegopt",
      "quality=100",
      "-scale-to-x",
      "1240",
      "-scale-to-y",
      "1754",
      "-f",
      `${page}`,
      "-l",
      `${page}`,
      pdf,
    ]);
  const stream = (head: string, body: string): string => `<<${head}/Length ${body.length}>>stream\n${body}\nendstream`;
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(" ")}]>>`,
    stream("", "595 0 0 842 0 0 cm /I Do"),
    ...pages.flatMap((page, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 3 0 R/Resources<</XObject<</I ${5 + 2 * at} 0 R>>>>>>`,
      stream(
        "/Subtype/Image/Width 1240/Height 1754/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode",
        picture(page).toString("latin1"),
      ),
    ]),
  ];
  return made(name, Buffer.from(pdfOf(objects), "latin1"));
}

function pdfOf(objects: string[]): string {
  const body = objects.map((it, at) => `${at + 1} 0 obj\n${it}\nendobj\n`).join("");
  return `%PDF-1.4\n${body}trailer\n<< /Root 1 0 R /Size ${objects.length + 1} >>\n%%EOF\n`;
}
