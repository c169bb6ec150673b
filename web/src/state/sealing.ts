// Encryption, so that what the browser stores tells others nothing. The browser's own cipher is not used, because it
// answers only later, and a key that was just typed must be stored before the page can go.

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce, randomBytes, utf8ToBytes } from "@noble/ciphers/utils.js";
import { scryptAsync } from "@noble/hashes/scrypt.js";

export type Bytes = Uint8Array<ArrayBuffer>;

const KEY_BYTES = 32;
/** One of the settings that OWASP gives as equally strong. It takes 32 MB, which a phone can spare. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

const cipher = (key: Bytes, place: string) => managedNonce(xchacha20poly1305)(key, utf8ToBytes(place));

export const randomKey = (): Bytes => randomBytes(KEY_BYTES) as Bytes;

/** Keyboards differ in how they compose an accent. */
export const keyFrom = (password: string, salt: Bytes): Promise<Bytes> =>
  scryptAsync(password.normalize("NFKC"), salt, { ...COST, dkLen: KEY_BYTES, asyncTick: 100 }) as Promise<Bytes>;

/** It can be unsealed only under the same `place`, so that nothing can pass for something else. */
export const seal = (key: Bytes, place: string, bytes: Uint8Array): Bytes => cipher(key, place).encrypt(bytes) as Bytes;

/** There is nothing if the key is wrong, or a byte has changed. */
export function unseal(key: Bytes, place: string, sealed: Uint8Array): Bytes | undefined {
  try {
    return cipher(key, place).decrypt(sealed) as Bytes;
  } catch {
    return undefined;
  }
}
