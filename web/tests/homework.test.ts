import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { unzipSync } from "fflate";
import { PHOTO, PUZZLE, PUZZLE_WITH_A_SLIP, ROSTER } from "./classes";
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

    await a.click("One file at a time");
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
    for (const [button, inner] of [
      ["Spreadsheets", "sheets"],
      ["PDFs for tablets", "forms"],
    ] as const) {
      const files = Object.entries(unzipSync(await a.download(button)));
      assert.equal(files.length, 3);
      for (const [name, bytes] of files) assert.ok(readFileSync(`${folder}/${inner}/${name}`).equals(bytes), name);
    }

    const all = Object.entries(unzipSync(await a.download("Download the homework")));
    assert.equal(all.length, 10);
    for (const [name, bytes] of all) assert.ok(readFileSync(`${folder}/${name}`).equals(bytes), name);

    await a.reload();
    await a.click("Mark this homework");
    await a.sees("Now add the students’ answers");
    await a.add(made("pile.pdf", readFileSync(`${folder}/worksheets.pdf`)));
    assert.deepEqual(await a.marks(), { "<b>Cleo</b>": "0", "Ada Amber": "0", "Bén Birch": "0" });
    await a.click("Bén Birch");
    await a.sees("pile.pdf, page 2", "Not finished yet");
    await a.page.waitForFunction(() => document.querySelector<HTMLImageElement>(".picture img")?.naturalWidth);
  });

  it("sets levels, spares, a language and instructions as the command does", async () => {
    const [a, list] = [app(), "Name,Level,Set\nAda Amber,7,beginner\nBen Birch,8,\n"];
    await a.click("Set homework");
    await a.fill("Students", list);
    await a.sees("Choose which column of the class list");
    await a.choose("Column with each student", "Set");
    await a.choose("Language of the sheets", "Deutsch");
    await a.choose("Size", "4×4");
    await a.choose("Puzzles each", "5");
    await a.click("More choices");
    await a.choose("Puzzles on a page", "3");
    await a.fill("Spare copies", "1");
    await a.fill("Your own instructions", "Mit Bleistift!");
    await a.fill("A number that gives", "7");
    await a.click("Make the homework");
    await a.sees("beginner for 1, easy for 1, and 1 spare copy", "Page 1 of 6", "Mit Bleistift!");
    assert.equal((await a.page.$$(".sheet .board")).length, 3);

    const options = "--level-column Set --language de --size 4 --count 5 --per-page 3 --spare 1 --seed 7".split(" ");
    const texts = ["--roster", made("levels.csv", list), "--instructions", "Mit Bleistift!"];
    const folder = `${command("assign", "--into", "levels", ...options, ...texts)}/levels`;
    await a.click("One file at a time");
    const assignment = await a.download("Assignment file");
    assert.equal(assignment.toString(), readFileSync(`${folder}/assignment.toml`, "utf8"));

    // The downloads are no answers, though their names have the homework's title in them.
    const worksheets = made("Sudoku - worksheets.pdf", await a.download("Worksheets"));
    const zip = made("Sudoku - homework.zip", await a.download("Download the homework"));
    for (const files of [[made("Sudoku - assignment.toml", assignment), worksheets], [zip]]) {
      await a.click("Wipe everything");
      await a.click("Wipe it all");
      await a.click("Mark a class");
      await a.add(...files);
      await a.sees("Now add the students’ answers");
      await a.click("Hand out");
      await a.sees("beginner for 1");
    }
  });

  it("reads a dropped photo as her own puzzle, keeps it, and points to a slip in it", async () => {
    const a = app();
    await a.click("Set homework");
    await a.drop([PHOTO]);
    await a.sees("That was read as your own puzzle", "Row 3, column 3");
    await a.drop([made("slip.txt", PUZZLE_WITH_A_SLIP)], ".grid-editor");
    await a.sees("The slip is likely to be in", "row 1, column 2");
    await a.click("Make the homework");
    await a.page.waitForSelector('.stack > [role="alert"] .fault');
    await a.click("New puzzles");
    await a.reload();
    await a.click("My own puzzle");
    await a.sees("The slip is likely to be in");
    await a.click("Make the homework");
    await a.page.waitForSelector('.stack > [role="alert"] .fault');
    await a.page.type(".cells input:nth-child(2)", "0");
    await a.page.waitForSelector(".fault", { hidden: true });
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
    await a.sees("its numbers clash");
    await a.click("Paste");
    await a.fill("Paste the grid", readFileSync(PUZZLE, "utf8"));
    await a.click("Read this");
    await a.page.waitForSelector("textarea:not(details textarea)", { hidden: true });
    await a.click("Make the homework");
    await a.sees("10 students with 1 puzzle each");

    await a.click("Set homework");
    await a.upload("Photo or file", `${FIXTURES}/killer/puzzle.toml`);
    await a.page.waitForSelector(".grid-editor text.sum");
    await a.click("Make the homework");
    await a.page.waitForSelector(".sheet text.sum");
  });
});
