// Calls the core, one call at a time. A worker that crashes is replaced, and asked again.

import { signal } from "@preact/signals";
import type { Core } from "#core";
import { hasFile, loadFiles, namedFiles, pagesId, pagesKept, putFile } from "../state/files";
import { Stopped } from "../state/messages";
import { language, say } from "../words";
import type { FromWorker, Method, ToWorker } from "./protocol";

/** A file or a page that takes longer is given up. */
const MOST_SECONDS_A_STEP = 90;
const TRIES = 2;

/** Present while a call runs. */
export const progress = signal<{ name?: string; done?: number } | undefined>(undefined);

type Ending = Exclude<FromWorker, { kind: "step" | "read" | "kept" }> | { kind: "stopped" };

interface Running {
  worker: Worker;
  /** The ids of the files that it has. */
  given: Set<string>;
}

const script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
const crashedSteps = new Set<string>();
let running: Running | undefined;
let queue: Promise<unknown> = Promise.resolve();
let stopCount = 0;
let interrupt = (): void => {};

function newWorker(): Worker {
  const worker = new Worker(script);
  const coreInBase85 = document.getElementById("core")?.textContent ?? "";
  worker.postMessage({ kind: "start", coreInBase85, pagesEnding: pagesId("") } satisfies ToWorker);
  return worker;
}

function retire(): void {
  running?.worker.terminate();
  running = undefined;
}

/** The worker has copies, so it holds only those of the last call that named any. */
async function giveFiles({ worker, given }: Running, values: unknown[]): Promise<void> {
  const needed = new Set(
    namedFiles(values)
      .flatMap(({ id }) => [id, pagesId(id)])
      .filter(hasFile),
  );
  if (needed.size === 0) return;
  for (const id of given) {
    if (needed.has(id)) continue;
    worker.postMessage({ kind: "forget", id } satisfies ToWorker);
    given.delete(id);
  }
  for (const [id, own] of await loadFiles([...needed].filter((id) => !given.has(id)))) {
    const bytes = own.slice();
    worker.postMessage({ kind: "file", id, bytes } satisfies ToWorker, [bytes.buffer]);
    given.add(id);
  }
}

/** How it ended, and the step that it was on. */
async function attempt(method: Method, values: unknown[]): Promise<[Ending, string | undefined]> {
  running ??= { worker: newWorker(), given: new Set() };
  const { worker, given } = running;
  await giveFiles(running, values);
  if (running?.worker !== worker) throw new Stopped();
  return new Promise((resolve) => {
    let step: string | undefined;
    let seconds = 0;
    // Ticks are counted, so that a laptop's sleep is not taken for a hang.
    const clock = setInterval(
      () => step !== undefined && ++seconds > MOST_SECONDS_A_STEP && end({ kind: "crash" }),
      1000,
    );
    const end = (ending: Ending): void => {
      clearInterval(clock);
      worker.onmessage = worker.onerror = null;
      resolve([ending, step]);
    };
    interrupt = () => end({ kind: "stopped" });
    worker.onerror = () => end({ kind: "crash" });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "step") {
        [step, seconds] = [data.step, 0];
        progress.value = data;
      } else if (data.kind === "read") step = undefined;
      else if (data.kind === "kept") {
        putFile(data.id, data.bytes);
        given.add(data.id);
        pagesKept.value++;
      } else end(data);
    };
    const refused = [...crashedSteps];
    worker.postMessage({ kind: "call", method, values, language: language.peek(), refused } satisfies ToWorker);
  });
}

async function run(method: Method, values: unknown[]): Promise<unknown> {
  for (let tries = 0; tries < TRIES; ) {
    const [ending, step] = await attempt(method, values);
    if (ending.kind === "answer") return ending.value;
    if (ending.kind === "refusal") throw new Error(ending.message);
    retire();
    if (ending.kind === "stopped") throw new Stopped();
    if (ending.kind === "cannotStart") throw new Error(say("ui_cannot_start"));
    if (step === undefined) tries++;
    else crashedSteps.add(step);
  }
  throw new Error(say("ui_broke_down"));
}

/** It is passed over if it is no longer wanted by its turn. */
export function callIf<M extends Method>(
  isWanted: () => boolean,
  method: M,
  ...values: Parameters<Core[M]>
): Promise<ReturnType<Core[M]>> {
  const stopsBefore = stopCount;
  const answer = queue.then(async () => {
    if (stopCount !== stopsBefore || !isWanted()) throw new Stopped();
    progress.value = {};
    try {
      return await run(method, values);
    } finally {
      progress.value = undefined;
    }
  });
  queue = answer.catch(() => {});
  return answer as Promise<ReturnType<Core[M]>>;
}

export const call = <M extends Method>(method: M, ...values: Parameters<Core[M]>): Promise<ReturnType<Core[M]>> =>
  callIf(() => true, method, ...values);

/** Ends every call, and with the worker, all that it remembers. */
export function stop(): void {
  stopCount++;
  interrupt();
  retire();
}
