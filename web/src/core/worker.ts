// Runs the core away from the page, which can then show progress, stop it, and outlive its crash.

import start, { Core, Original } from "#core";
import { fromBase85 } from "../base85";
import { textExtent, textPixels } from "./painter";
import type { FromWorker, ToWorker } from "./protocol";

const files = new Map<string, Uint8Array>();
let refused = new Set<string>();
let language = "en";
let started: Promise<Core> | undefined;

const send = (message: FromWorker): void => postMessage(message);

function keepFile(id: string, bytes: Uint8Array): void {
  files.set(id, bytes);
  send({ kind: "kept", id, bytes: bytes.slice() });
}

async function startCore(coreInBase85: string, pagesEnding: string): Promise<Core> {
  // WebKit lets no worker read a Blob when the page is on the disk.
  const unpacked = new Response(fromBase85(coreInBase85)).body?.pipeThrough(new DecompressionStream("gzip"));
  await start({ module_or_path: await new Response(unpacked).arrayBuffer() });
  return new Core({
    bytes: (id) => files.get(id),
    keptPages: (id) => files.get(id + pagesEnding),
    keepPages: (id, pages) => keepFile(id + pagesEnding, pages),
    keepFile,
    mayTake(step, name, done) {
      if (refused.has(step)) return false;
      send({ kind: "step", step, name, done });
      return true;
    },
    hasRead: () => send({ kind: "read" }),
    language: () => language,
    textExtent,
    textPixels,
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
    started = startCore(data.coreInBase85, data.pagesEnding);
    return;
  }
  if (data.kind === "file") return files.set(data.id, data.bytes);
  if (data.kind === "forget") return files.delete(data.id);
  const core = await started?.catch(() => undefined);
  if (!core) return send({ kind: "cannotStart" });
  refused = new Set(data.refused);
  language = data.language;
  try {
    send({ kind: "answer", value: portable(Reflect.apply(core[data.method], core, data.values)) });
  } catch (error) {
    // The core refuses with a plain Error. After a trap, its memory cannot be trusted.
    const isRefusal = error instanceof Error && error.constructor === Error;
    send(isRefusal ? { kind: "refusal", message: error.message } : { kind: "crash" });
  }
});
