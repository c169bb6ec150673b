import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { it } from "node:test";
import {
  BROKEN,
  canvasZip,
  giveMark,
  markSmallClass,
  PUZZLE,
  RIGHT,
  ROSTER,
  SMALL_MARKS,
  smallZip,
  WRONG,
  zipped,
} from "./classes";
import { command, FIXTURES, inEachBrowser, made } from "./driver";

inEachBrowser("marking a class", (app, brand) => {
  it("is settled by keyboard, and hands back the command's own files", async () => {
    const [a, zip] = [app(), canvasZip()];
    const { keyboard } = a.page;
    await a.click("Mark a class");
    await a.add(ROSTER, zip, PUZZLE);
    await a.sees("Which column of export.csv takes the marks?");
    await a.click("Sudoku 3");
    await a.choose("How answers are marked", "A share for each right cell");
    await a.sees("Read as a Canvas download", "9.8");
    await a.click("Settle the 2");

    await a.sees("line 5: 8 values, expected 9", "1,4,5,9,3,8,6,7");
    await a.looksAt("#mark");
    await keyboard.type("7.5\n");
    await a.sees("7.5 of 10");
    await a.looksAt("#onward");
    await keyboard.type("c=Count, “Hugo”\n");
    await a.sees("the comment");
    await a.looksAt("#onward");
    await keyboard.press("Enter");

    await a.sees("2 cells cannot be read for sure");
    await a.page.waitForFunction(() => document.querySelector<HTMLImageElement>(".picture img")?.naturalWidth);
    await a.looksAt(".unsure");
    await keyboard.type("4");
    await a.sees("1 cell cannot be read for sure");
    await a.looksAt(".unsure");
    await keyboard.press("Enter");
    await a.sees("9.8 of 10", "Not finished yet");
    await keyboard.type("u");
    await a.sees("1 cell cannot be read for sure");
    await a.looksAt(".unsure");
    await keyboard.type("5");
    await a.looksAt("#onward");
    await a.sees("10 of 10");
    await keyboard.type("n");
    await a.sees("Nothing needs a look");
    await keyboard.press("Enter");

    await a.sees("Then, in Canvas", "Re-Upload Submissions");
    const corrections = made("corrections.csv", await a.download("List of your changes"));
    const options = [
      "--puzzle",
      PUZZLE,
      "--roster",
      ROSTER,
      "--column",
      "Sudoku 3",
      "--scoring",
      "cells",
      "--wording",
      "plain",
    ];
    for (const [button, option, name] of [
      ["Gradebook", "--gradebook", "gradebook.csv"],
      ["Class report", "-o", "class.html"],
      ["A letter for each", "--feedback", "feedback.zip"],
      ["Pages to print", "--feedback", "feedback.pdf"],
    ] as const) {
      const folder = command("grade", zip, ...options, "--corrections", corrections, option, name);
      assert.ok((await a.download(button)).equals(readFileSync(`${folder}/${name}`)), name);
    }
    assert.match(String(await a.download("Gradebook")), /"Heath, Hugo",108,.*7\.50/);
    assert.deepEqual(readdirSync(a.downloads), ["Class 1 - submissions - gradebook.csv"]);
    for (const button of ["Table of marks", "Class report"]) {
      const shown = String(await a.download(button)).replace(/<(script|style).*?<\/\1>|<[^>]*>/gs, " ");
      assert.match(shown, /Row 5 has two 6s/);
      assert.doesNotMatch(shown, /VALID|MALFORMED|MISSING|ROW \d|\[\d\]|“answer”|\\n/);
    }
  });

  it("takes late work beside a zip, and asks before it replaces any", async () => {
    const a = app();
    await markSmallClass(a);
    await a.add(made("dev.txt", RIGHT));
    await a.sees("dev.txt");
    assert.deepEqual(await a.marks(), { ...SMALL_MARKS, dev: "100" });

    await a.add(made("cleo.txt", WRONG));
    await a.click("Use what was added last");
    await a.click("Settle the 1");
    await a.sees("You had said: a mark of 85", "0 of 100");
    await a.click("That still holds");
    await a.sees("85 of 100");
  });

  it("asks whether an unfinished grid is the puzzle, and whose a stray file is", async () => {
    const a = app();
    await a.click("Mark a class");
    await a.add(
      made("Ada Amber.txt", RIGHT),
      made("IMG_7.txt", WRONG),
      PUZZLE,
      made("year5.csv", "name\nAda Amber\nBen Birch\n"),
    );
    await a.sees("Is one of these a puzzle that you set?");
    await a.click("week3.txt");
    await a.click("Settle the 1");
    await a.choose("Whose is this?", "Ben Birch");
    await a.click("It is theirs");
    await a.sees("IMG_7.txt is theirs");
    await a.click("The class");
    assert.deepEqual(await a.marks(), { "Ada Amber": "100", "Ben Birch": "0" });
  });

  it("marks a mended copy of a broken answer, against a typed puzzle", async () => {
    const a = app();
    await a.click("Mark a class");
    await a.add(smallZip());
    await a.sees("any correct grid passes");
    await a.click("Type or photograph the puzzle");
    await a.upload("Photo or file", PUZZLE);
    await a.page.waitForSelector("dialog text.given");
    await a.click("Use this puzzle");
    await a.sees("puzzle.txt");
    await a.click("cleo");
    await a.click("Mend a copy");
    await a.click("Mark this grid");
    await a.sees("Line 5: 8 values");
    await a.fill("A copy of their text", RIGHT.replaceAll("\r", ""));
    await a.click("Mark this grid");
    await a.sees("100 of 100");
    await a.fill("Your mark", "lots");
    await a.sees("is not a mark", "100 of 100");
    await a.fill("Your mark", "850");
    await a.sees("more than the full marks", "100 of 100");
  });

  it("does not let a mark change its worth with the full marks", async () => {
    const a = app();
    await markSmallClass(a);
    await a.fill("Full marks", "200");
    await a.sees("It was out of 100, and full marks are now 200");
    assert.deepEqual(await a.marks(), { ada: "200", ben: "0", cleo: "–" });
    await a.click("Undo");
    await a.sees("changed by you");
    assert.deepEqual(await a.marks(), SMALL_MARKS);
  });

  it("reads a form's responses, and shows a student's own", async () => {
    const a = app();
    await a.click("Mark a class");
    await a.add(made("form.csv", `Timestamp,Name,Answer\n1/2/2026,Ada,"${RIGHT}"\n1/2/2026,Ben,"${BROKEN}"\n`));
    await a.sees("Read as a form's responses");
    await giveMark(a, "Ben", "50");
    assert.deepEqual(await a.marks(), { Ada: "100", Ben: "50" });
    await a.click("Ben");
    await a.sees("1,4,5,9,3,8,6,7");
  });

  it("keeps hostile names and contents as text", async () => {
    const a = app();
    const tag = "<img src=x onerror=document.title='ran'>";
    await a.click("Mark a class");
    await a.add(
      zipped(`${tag}.zip`, { [`${tag}.txt`]: `${tag}<script>document.title='ran'</script>`, "=1+1.txt": RIGHT }),
    );
    await giveMark(a, tag, "5");
    await a.click(tag);
    await a.fill("Comment", tag);
    await a.sees(`${tag}<script>`, `the comment “${tag}”`);
    assert.deepEqual(await a.page.$$("#app :is(img, script)"), []);
    await a.click("Hand it back");
    assert.match(String(await a.download("Table of marks")), /\n'=1\+1,/);
    assert.ok(!String(await a.download("Class report")).includes(tag));
    assert.notEqual(await a.page.title(), "ran");
  });

  // Only Chromium can be told to choose or drop a folder.
  if (brand !== "chrome") return;

  it("takes a folder, chosen or dropped, with the assignment in it", async () => {
    const a = app();
    await a.click("Mark a class");
    await a.upload("Choose a folder", dirname(made("class/ada.txt", RIGHT)));
    assert.deepEqual(await a.marks(), { ada: "100" });
    await a.click("Classes");
    await a.sees("Your classes");
    const session = await a.page.createCDPSession();
    const files = ["answers", "assignment.toml"].map((name) => `${FIXTURES}/homework/${name}`);
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await session.send("Input.dispatchDragEvent", {
        type,
        x: 300,
        y: 300,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
    await a.sees("Which homework is this for?");
    await a.click("A new class");
    await a.sees("Ada Lovelace", "Ben Okri");
    assert.ok(!("ada" in (await a.marks())));
  });
});
