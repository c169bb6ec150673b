import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { unzipSync } from "fflate";
import { PUZZLE, ROSTER } from "./classes";
import { command, FIXTURES, inEachBrowser, made } from "./driver";

const NAMES = "Ada Amber\nBén Birch\n<b>Cleo</b>";

inEachBrowser("setting homework", (app) => {
  it("makes the command's own files, and marks the worksheets as a pile", async () => {
    const a = app();
    await a.click("Set homework");
    await a.fill("Title", "Week 3");
    await a.fill("Students", NAMES);
    await a.choose("Size", "6×6");
    await a.click("More choices");
    await a.fill("A number that gives", "7");
    await a.click("Make the homework");
    await a.sees("3 students with 1 puzzle each, 6×6, easy", "Page 1 of 3");
    await a.click("Previous");
    await a.sees("<b>Cleo</b>");

    const options = ["--roster", made("names.txt", NAMES), "--title", "Week 3", "--size", "6", "--seed", "7"];
    const folder = `${command("assign", "--into", "set", ...options)}/set`;
    for (const [button, name] of [
      ["Worksheets", "worksheets.pdf"],
      ["Answer key", "key.pdf"],
      ["Assignment file", "assignment.toml"],
      ["List of puzzles", "puzzles.csv"],
    ] as const) {
      assert.ok((await a.download(button)).equals(readFileSync(`${folder}/${name}`)), name);
    }
    const sheets = Object.entries(unzipSync(await a.download("Spreadsheets")));
    assert.equal(sheets.length, 3);
    for (const [name, bytes] of sheets) assert.ok(readFileSync(`${folder}/sheets/${name}`).equals(bytes), name);

    await a.reload();
    await a.click("Mark this homework");
    await a.sees("Now add the students’ answers");
    await a.add(made("pile.pdf", readFileSync(`${folder}/worksheets.pdf`)));
    assert.deepEqual(await a.marks(), { "<b>Cleo</b>": "0", "Ada Amber": "0", "Bén Birch": "0" });
    await a.click("Bén Birch");
    await a.sees("pile.pdf, page 2", "Not finished yet");
    await a.page.waitForFunction(() => document.querySelector<HTMLImageElement>(".picture img")?.naturalWidth);
  });

  it("takes a roster and the teacher's own puzzle, but none that cannot be solved", async () => {
    const a = app();
    await a.click("Set homework");
    await a.upload("Use a class list file", ROSTER);
    await a.click("My own puzzle");
    await a.click("Make the homework");
    await a.sees("The puzzle has no numbers yet");
    await a.page.type(".cells input", "55");
    await a.click("Make the homework");
    await a.sees("its numbers clash in row 1");
    await a.click("Paste");
    await a.fill("Paste the grid", readFileSync(PUZZLE, "utf8"));
    await a.click("Read this");
    await a.page.waitForSelector("textarea", { hidden: true });
    await a.click("Make the homework");
    await a.sees("10 students with 1 puzzle each");

    await a.upload("Photo or file", `${FIXTURES}/killer/puzzle.toml`);
    await a.page.waitForSelector(".slate text.sum");
    await a.click("Make the homework");
    await a.page.waitForSelector(".sheet text.sum");
  });
});
