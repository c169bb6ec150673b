// Runs the core away from the page, which can then show progress, stop it, and outlive its crash.

import start, { Core, Original } from "#core";
import { fromBase64 } from "../base64";
import type { FromWorker, ToWorker } from "./protocol";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const files = new Map<string, Blob>();
let refused = new Set<string>();
let started: Promise<Core> | undefined;

const say = (message: FromWorker): void => postMessage(message);

async function startCore(coreInBase64: string): Promise<Core> {
  const unpacked = new Blob([fromBase64(coreInBase64)]).stream().pipeThrough(new DecompressionStream("gzip"));
  await start({ module_or_path: await new Response(unpacked).arrayBuffer() });
  return new Core({
    bytes(id) {
      const file = files.get(id);
      try {
        return file && new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
      } catch {
        return undefined;
      }
    },
    mayTake(step, name, done) {
      if (refused.has(step)) return false;
      say({ kind: "step", step, name, done });
      return true;
    },
    hasRead: () => say({ kind: "read" }),
  });
}

/** An original lives in the core's memory, which the page cannot reach. */
function portable(value: unknown): unknown {
  if (!(value instanceof Original)) return value;
  const { name, bytes, text, picture } = value;
  value.free();
  return { name, bytes, text, picture };
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") {
    started = startCore(data.coreInBase64);
    return;
  }
  const core = await started?.catch(() => undefined);
  if (!core) return say({ kind: "cannotStart" });
  for (const [id, file] of data.files) files.set(id, file);
  refused = new Set(data.refused);
  try {
    say({ kind: "answer", value: portable(Reflect.apply(core[data.method], core, data.values)) });
  } catch (error) {
    // The core refuses with a plain Error. After a trap, its memory cannot be trusted.
    const isRefusal = error instanceof Error && error.constructor === Error;
    say(isRefusal ? { kind: "refusal", message: error.message } : { kind: "crash" });
  }
});
