// One transaction on a database of the browser's.

import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, string[], Mode>;

const TRIES = 2;

export const isFull = (error: unknown): boolean => error instanceof DOMException && error.name === "QuotaExceededError";

/** All of the job is done, or none. It has a connection of its own, since a browser may close one at any time. */
export async function transact<Mode extends "readonly" | "readwrite", T>(
  [name, ...stores]: readonly [name: string, ...stores: string[]],
  mode: Mode,
  job: (transaction: Transaction<Mode>) => Promise<T>,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      const database = await openDB(name, 1, {
        upgrade(created, _from, _to, upgrading) {
          for (const store of stores) created.createObjectStore(store);
          // The opening fails with it, and is what reports it.
          upgrading.done.catch(() => {});
        },
      });
      return await transactOnce(database, stores, mode, job).finally(() => database.close());
    } catch (error) {
      if (isFull(error) || tries === TRIES) throw error;
    }
  }
}

async function transactOnce<Mode extends "readonly" | "readwrite", T>(
  database: IDBPDatabase,
  stores: string[],
  mode: Mode,
  job: (transaction: Transaction<Mode>) => Promise<T>,
): Promise<T> {
  const transaction = database.transaction(stores, mode);
  try {
    return (await Promise.all([job(transaction), transaction.done]))[0];
  } catch (error) {
    // Once a transaction has failed, its requests say only that they were aborted.
    const cause = transaction.error ?? error;
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw cause;
  }
}

export const clear = (database: readonly [string, ...string[]]): Promise<unknown> =>
  transact(database, "readwrite", (clearing) =>
    Promise.all([...clearing.objectStoreNames].map(async (name) => clearing.objectStore(name).clear())),
  );

export function joined(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let start = 0;
  for (const piece of pieces) {
    whole.set(piece, start);
    start += piece.length;
  }
  return whole;
}
