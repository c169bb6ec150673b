// What the page and its worker say to each other.

import type { Core } from "#core";

export type Method = Exclude<keyof Core & string, "free">;

export type ToWorker =
  | {
      kind: "start";
      coreInBase85: string;
      /** With this after a file's id, it is that of what was read on its pages. */
      pagesEnding: string;
    }
  | { kind: "file"; id: string; bytes: Uint8Array }
  | { kind: "forget"; id: string }
  | {
      kind: "call";
      method: Method;
      values: unknown[];
      language: string;
      /** Steps that have crashed a worker. */
      refused: string[];
    };

export type FromWorker =
  | { kind: "step"; step: string; name: string; done: number }
  | { kind: "read" }
  | { kind: "kept"; id: string; bytes: Uint8Array<ArrayBuffer> }
  | { kind: "answer"; value: unknown }
  | { kind: "refusal"; message: string }
  | { kind: "crash" }
  | { kind: "cannotStart" };
