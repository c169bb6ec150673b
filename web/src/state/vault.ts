// Keeps the work in the browser, sealed under one random key. This is stored data: format 2.
//
// The header holds that key, sealed in turn under the password's key or else the tab's. So a new password changes
// only the header. Nothing but the header is plain, and files are known by random ids.

import { fromBase85, toBase85 } from "../base85";
import { clear, joined, type Transaction, transact } from "./database";
import { type Bytes, randomKey, seal, unseal } from "./sealing";

export const FORMAT = 2;
const DATABASE = ["sudoku-check-sealed", "work", "files"] as const;
const TYPING = "sudoku-check-typing";
/** Browsers limit the size of one value, and copy all that is waiting to be written. */
const BYTES_A_PIECE = 4 * 2 ** 20;

export interface Header {
  format: number;
  /** Of the password. There is none where the tab has the key. */
  salt?: Bytes;
  sealedKey: Bytes;
}

type PieceKey = [id: string, piece: number, count: number];

/** Another tab has taken the storage over. */
export class Overtaken extends Error {}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const piecesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export const readHeader = (): Promise<Header | undefined> =>
  transact(DATABASE, "readonly", (reading) => reading.objectStore("work").get("header"));

export async function wipeVault(): Promise<void> {
  await clear(DATABASE);
  forgetTyping();
}

function forgetTyping(): void {
  try {
    localStorage.removeItem(TYPING);
  } catch {
    // The browser's storage is switched off.
  }
}

export class Vault {
  /** The ids of the files that it holds. */
  readonly files = new Set<string>();
  /** A tab that was asleep while another took over finds a different one stored, and writes nothing. */
  private readonly owner = Math.random();
  /** Whether it has been in the browser's storage. Until then, what is there is left from a closed tab. */
  isStored = false;

  private constructor(
    private readonly key: Bytes,
    public header: Header,
  ) {}

  static create(outerKey: Bytes): Vault {
    const key = randomKey();
    return new Vault(key, { format: FORMAT, sealedKey: seal(outerKey, "key", key) });
  }

  /** There is none if the key is wrong. */
  static unlock(header: Header, outerKey: Bytes): Vault | undefined {
    const key = unseal(outerKey, "key", header.sealedKey);
    return key && new Vault(key, header);
  }

  /** It holds from the next `putWork`. */
  lockUnder(outerKey: Bytes, salt: Bytes): void {
    this.header = { format: FORMAT, salt, sealedKey: seal(outerKey, "key", this.key) };
  }

  /** Makes it this tab's. There is no text if it is damaged. */
  async takeWork(): Promise<string | undefined> {
    const [sealed, keys] = await transact(DATABASE, "readonly", (reading) =>
      Promise.all([reading.objectStore("work").get("work"), reading.objectStore("files").getAllKeys()]),
    );
    // A browser that is full refuses even this, and the work must still open.
    await transact(DATABASE, "readwrite", (it) => it.objectStore("work").put(this.owner, "owner")).catch(() =>
      transact(DATABASE, "readwrite", (it) => it.objectStore("work").delete("owner")),
    );
    this.isStored = true;
    for (const [id] of keys as PieceKey[]) this.files.add(id);
    const bytes = sealed && unseal(this.key, "work", sealed);
    return bytes && decoder.decode(bytes);
  }

  private write<T>(job: (transaction: Transaction<"readwrite">) => Promise<T>): Promise<T> {
    return transact(DATABASE, "readwrite", async (writing) => {
      const owner = await writing.objectStore("work").get("owner");
      if (this.isStored && (owner ?? this.owner) !== this.owner) throw new Overtaken();
      return job(writing);
    });
  }

  async putWork(json: string): Promise<void> {
    const sealed = seal(this.key, "work", encoder.encode(json));
    await this.write(async (writing) => {
      const store = writing.objectStore("work");
      // Without a header, the browser has cleared its storage.
      if (!this.isStored || !(await store.getKey("header"))) {
        await writing.objectStore("files").clear();
        this.files.clear();
      }
      await Promise.all([store.put(this.header, "header"), store.put(this.owner, "owner"), store.put(sealed, "work")]);
    });
    this.isStored = true;
  }

  /** It is a transaction by itself, since a browser that is over its limit refuses any that adds something. */
  async dropFiles(ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    await this.write((it) => Promise.all(ids.map(async (id) => it.objectStore("files").delete(piecesOf(id)))));
    for (const id of ids) this.files.delete(id);
  }

  async putFiles(files: [id: string, bytes: Bytes][]): Promise<void> {
    if (files.length === 0) return;
    await this.write(async (adding) => {
      const store = adding.objectStore("files");
      const put = async (piece: Bytes, key: PieceKey): Promise<unknown> =>
        store.put(seal(this.key, key.join(), piece), key);
      await Promise.all(files.filter(([id]) => this.files.has(id)).map(async ([id]) => store.delete(piecesOf(id))));
      let [waiting, bytesWaiting] = [[] as Promise<unknown>[], 0];
      for (const [id, bytes] of files) {
        const count = Math.max(1, Math.ceil(bytes.length / BYTES_A_PIECE));
        for (let number = 0; number < count; number++) {
          const piece = bytes.subarray(number * BYTES_A_PIECE, (number + 1) * BYTES_A_PIECE);
          waiting.push(put(piece, [id, number, count]));
          bytesWaiting += piece.length;
          if (bytesWaiting < BYTES_A_PIECE) continue;
          await Promise.all(waiting);
          [waiting, bytesWaiting] = [[], 0];
        }
      }
      await Promise.all(waiting);
    });
    for (const [id] of files) this.files.add(id);
  }

  /** One that is gone or damaged is left out, and is no longer among its `files`. */
  async loadFiles(ids: string[]): Promise<Map<string, Bytes>> {
    const stored = await transact(DATABASE, "readonly", (reading) => {
      const store = reading.objectStore("files");
      // Firefox limits the size of one answer, so each piece is asked for by itself.
      const piece = async (key: IDBValidKey) => ({ key: key as PieceKey, sealed: await store.get(key) });
      return Promise.all(ids.map(async (id) => Promise.all((await store.getAllKeys(piecesOf(id))).map(piece))));
    });
    const loaded = new Map<string, Bytes>();
    for (const [at, id] of ids.entries()) {
      const all = stored[at] ?? [];
      const pieces = all.flatMap(({ key, sealed }) => unseal(this.key, key.join(), sealed) ?? []);
      if (pieces.length === all[0]?.key[2]) loaded.set(id, joined(pieces));
      else this.files.delete(id);
    }
    return loaded;
  }

  /** What is typed key by key goes to the one store that takes it at once. Gives whether that is enough. */
  putTyping(json: string): boolean {
    if (!this.isStored) return false;
    try {
      // Without an earlier one, the browser may have cleared the rest too.
      const hadOne = localStorage.getItem(TYPING) !== null;
      localStorage.setItem(TYPING, toBase85(seal(this.key, "typing", encoder.encode(json))));
      return hadOne;
    } catch {
      // An older one would be taken for newer than the work.
      forgetTyping();
      return false;
    }
  }

  loadTyping(): string | undefined {
    try {
      const bytes = unseal(this.key, "typing", fromBase85(localStorage.getItem(TYPING) ?? ""));
      return bytes && decoder.decode(bytes);
    } catch {
      return undefined;
    }
  }
}
