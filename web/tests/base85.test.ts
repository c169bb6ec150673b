import assert from "node:assert/strict";
import { it } from "node:test";
import { fromBase85, toBase85 } from "../src/base85";

it("gives back bytes of any length from the page's text", () => {
  for (let length = 0; length < 10; length++) {
    for (let byte = 0; byte < 256; byte++) {
      const bytes = new Uint8Array(length).fill(byte);
      assert.deepEqual(fromBase85(toBase85(bytes)), bytes);
      assert.doesNotMatch(toBase85(bytes), /[<"'`\\]/);
    }
  }
});
