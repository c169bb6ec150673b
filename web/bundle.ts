// Puts the page, its script, its worker, the core and the sample class into one file.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";
import { zipSync } from "fflate";
import "./catalogue";
import { toBase85 } from "./src/base85";

const OUTPUT = "dist/sudoku-check.html";
const CLASS = "../fixtures/class";

function bundled(entry: string, define: BuildOptions["define"] = {}): string {
  const options = {
    bundle: true,
    minify: true,
    write: false,
    target: ["safari16.4", "chrome111", "firefox115"] as string[],
    charset: "utf8",
  } as const;
  const { outputFiles } = buildSync({ ...options, entryPoints: [entry], define });
  return outputFiles.map((file) => file.text).join("");
}

/** For each earlier week, how many rows each student finished, as a digit. A dash is for none handed in. */
const EARLIER_WEEKS = ["9946795389", "97678-7299", "9989699-79"];

function sample(): Record<string, string>[] {
  const [puzzle, list] = [readFileSync(`${CLASS}/week3.txt`), readFileSync(`${CLASS}/export.csv`)];
  const typed = readdirSync(`${CLASS}/submissions`).map((name) => `${CLASS}/submissions/${name}`);
  const paths = [...typed, ...readdirSync("sample").map((name) => `sample/${name}`)];
  const rowsOf = (text: string): string[] => text.trim().split(/\r?\n/).slice(0, 9);
  const [givens, solution] = [rowsOf(String(puzzle)), rowsOf(readFileSync("../fixtures/Suduko-good.txt", "utf8"))];
  const senders = paths.map((path) => basename(path).replace("_LATE", "").split("_").slice(0, 2).join("_")).sort();
  const answer = (rows: number): Uint8Array =>
    Buffer.from(givens.map((row, at) => (at < rows ? solution[at]?.replaceAll(",", " ") : row)).join("\n"));
  const earlier = EARLIER_WEEKS.map((week) =>
    senders.flatMap((sender, at) => (week[at] === "-" ? [] : [[`${sender}_1_sudoku.txt`, answer(Number(week[at]))]])),
  );
  return [...earlier, paths.map((path) => [basename(path), readFileSync(path)])].map((answers) => ({
    "submissions.zip": toBase85(zipSync(Object.fromEntries(answers), { mtime: "2020-01-01" })),
    "puzzle.txt": toBase85(puzzle),
    "export.csv": toBase85(list),
  }));
}

const hashed = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const wasm = readFileSync("dist/core/core_bg.wasm");
const style = bundled("src/styles/all.css");
const script = bundled("src/main.tsx", {
  WORKER_SCRIPT: JSON.stringify(bundled("src/core/worker.ts")),
  SAMPLE_WEEKS: JSON.stringify(sample()),
  BUILD: JSON.stringify(createHash("sha256").update(wasm).digest("hex").slice(0, 12)),
});
const policy = [
  "default-src 'none'",
  `script-src ${hashed(script)} 'wasm-unsafe-eval'`,
  `style-src ${hashed(style)}`,
  "worker-src blob:",
  "img-src blob: data:",
  "form-action 'none'",
  "base-uri 'none'",
].join("; ");
const core = toBase85(gzipSync(wasm, { level: 9 }));

const parts: Record<string, string> = { policy, style, script, core };
const page = readFileSync("src/index.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name] ?? "");
writeFileSync(OUTPUT, page);
console.log(`wrote web/${OUTPUT}, ${(Buffer.byteLength(page) / 1e6).toFixed(1)} MB`);
