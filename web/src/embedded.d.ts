// What `bundle.ts` writes into the script.

declare const WORKER_SCRIPT: string;
/** Each file's name, and its bytes in base 85. */
declare const SAMPLE_WEEKS: Record<string, string>[];
/** It differs for each core. */
declare const BUILD: string;
