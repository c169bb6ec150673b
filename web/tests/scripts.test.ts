// With SCREENSHOTS set to a folder, each PDF is also saved there, to be looked at.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { it } from "node:test";
import { markSmallClass } from "./classes";
import { inEachBrowser, made } from "./driver";

/** No font has it. */
const UNASSIGNED = "\u0379";

inEachBrowser("printing other scripts", (app, brand) => {
  /** Its text, and the page of each picture in it. */
  async function printed(button: string): Promise<{ text: string; pictures: number[] }> {
    const pdf = await app().download(button);
    if (process.env.SCREENSHOTS) writeFileSync(`${process.env.SCREENSHOTS}/${brand}-${button}.pdf`, pdf);
    const run = (program: string, ...words: string[]): string => execFileSync(program, words, { encoding: "utf8" });
    const path = made("printed.pdf", pdf);
    const pictures = [...run("pdfimages", "-list", path).matchAll(/^ *(\d+) +\d+ image/gm)].map((it) => Number(it[1]));
    return { text: run("pdftotext", path, "-"), pictures };
  }

  it("takes the browser's fonts for names, and reads the worksheets back", async () => {
    const a = app();
    const names = ["李明", "김민준", "प्रिया शर्मा", "محمد علي", `Ann${UNASSIGNED} Lee`];
    await a.click("Set homework");
    await a.fill("Students", names.join("\n"));
    await a.click("Make the homework");
    await a.click("One file at a time");
    const { text, pictures } = await printed("Worksheets");
    // Each word is a picture, unless the built-in font has it.
    assert.deepEqual(pictures, [1, 2, 3, 3]);
    assert.deepEqual(text.match(/\S*\uFFFD.*/g), ["Ann\uFFFD Lee"]);

    const pile = made("pile.pdf", await a.download("Worksheets"));
    await a.click("Mark this homework");
    await a.add(pile);
    assert.deepEqual(await a.marks(), Object.fromEntries(names.map((name) => [name, "0"])));
  });

  it("prints an emoji in a comment", async () => {
    const a = app();
    await markSmallClass(a);
    await a.click("ben");
    await a.fill("Comment for the student", `Good try 👍🏽 再试一次 a${UNASSIGNED}b`);
    await a.click("Hand it back");
    const { text, pictures } = await printed("Pages to print");
    assert.equal(pictures.length, 2);
    assert.match(text, /Good try\s+a\uFFFDb/);
  });
});
