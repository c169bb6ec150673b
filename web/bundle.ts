// Puts the page, its script, its worker, the core and the sample class into one file.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";
import { zipSync } from "fflate";
import "./catalogue";
import { toBase85 } from "./src/base85";

const OUTPUT = "dist/sudoku-check.html";
const CLASS = "../fixtures/class";

function bundled(entry: string, define: BuildOptions["define"] = {}): string {
  const options = { bundle: true, minify: true, write: false, target: "es2022", charset: "utf8" } as const;
  const { outputFiles } = buildSync({ ...options, entryPoints: [entry], define });
  return outputFiles.map((file) => file.text).join("");
}

function sample(): Record<string, string> {
  const answers = [`${CLASS}/submissions`, "sample"].flatMap((folder) =>
    readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]),
  );
  return {
    "submissions.zip": toBase85(zipSync(Object.fromEntries(answers), { mtime: "2020-01-01" })),
    "week3.txt": toBase85(readFileSync(`${CLASS}/week3.txt`)),
    "export.csv": toBase85(readFileSync(`${CLASS}/export.csv`)),
  };
}

const hashed = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const style = bundled("src/styles/all.css");
const script = bundled("src/main.tsx", {
  WORKER_SCRIPT: JSON.stringify(bundled("src/core/worker.ts")),
  SAMPLE_FILES: JSON.stringify(sample()),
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
const core = toBase85(gzipSync(readFileSync("dist/core/core_bg.wasm"), { level: 9 }));

const parts: Record<string, string> = { policy, style, script, core };
const page = readFileSync("src/index.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name] ?? "");
writeFileSync(OUTPUT, page);
console.log(`wrote web/${OUTPUT}, ${(Buffer.byteLength(page) / 1e6).toFixed(1)} MB`);
