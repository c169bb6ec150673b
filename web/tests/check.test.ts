import { doesNotMatch, equal, ok } from "node:assert/strict";
import { it } from "node:test";
import { PHOTO, PUZZLE, PUZZLE_WITH_A_SLIP, RIGHT, VARIANTS, WRONG } from "./classes";
import { inEachBrowser, made } from "./driver";

const LIT = ".grid > g .lit";
/** No number can be put in until others are ruled out. */
const NO_SINGLES = "400000938032094100095300240370609004529001673604703090957008300003900400240030709";

inEachBrowser("checking one grid", (app) => {
  it("follows what is typed, and keeps it", async () => {
    const a = app();
    await a.click("Check one grid");
    await a.choose("Size", "4×4");
    await a.page.waitForFunction(() => document.querySelectorAll(".cells input").length === 16);
    await a.page.type(".cells input", "1234341221434322");
    await a.sees("Not right yet", "Row 4 has two 2s and no 1.");
    await a.page.keyboard.type("1");
    await a.sees("Correct");
    await a.reload();
    await a.sees("Correct");
  });

  it("shows what to change in a pasted grid, and gives a hint in two steps", async () => {
    const a = app();
    await a.click("Check one grid");
    await a.click("Paste");
    await a.fill("Paste the grid", WRONG.replaceAll("\r", ""));
    await a.click("Read this");
    await a.click("Box 5 has two 8s");
    await a.page.waitForSelector(".light use");
    await a.click("Show what to change");
    await a.sees("Row 5, column 5 is 8 and should be 9.");

    await a.click("Clear");
    await a.click("The puzzle");
    await a.upload("Photo or file", PUZZLE);
    await a.page.waitForSelector("text.given");
    await a.click("Your answer");
    await a.click("Give me a hint");
    await a.sees("Look at row");
    equal((await a.page.$$(LIT)).length, 1);
    doesNotMatch(await a.text(), /Put \d/);
    await a.click("Tell me the number");
    await a.sees("Put ");
    doesNotMatch(await a.text(), /Look at row/);
  });

  it("gives a longer hint one step at a time, each with its own cells lit", async () => {
    const a = app();
    await a.click("Check one grid");
    await a.click("The puzzle");
    await a.upload("Photo or file", made("no-singles.txt", NO_SINGLES));
    await a.page.waitForSelector("text.given");
    await a.click("Your answer");
    await a.click("Give me a hint");
    await a.sees("first rule some numbers out");
    equal((await a.page.$$(LIT)).length, 1);
    await a.click("Next step");
    await a.sees("That rules out");
    ok((await a.page.$$(LIT)).length > 1);
  });

  it("draws a variant's clues, lights up a broken one, and keeps its fields on their cells", async () => {
    const a = app();
    await a.click("Check one grid");
    await a.click("Paste");
    await a.fill("Paste the grid", WRONG.replaceAll("\r", ""));
    await a.click("Read this");
    await a.click("The puzzle");
    await a.upload("Photo or file", VARIANTS);
    await a.page.waitForSelector("path.purple-ink");
    await a.click("Your answer");
    await a.click("The cells in row 5, column 5 and row 5, column 6 must be in a ratio");
    await a.page.waitForSelector('.light use[href$="KROPKI--4-4"]');
    await a.sees("Not right yet");
    const gap = await a.page.evaluate(() => {
      const box = (selector: string): DOMRect | undefined => document.querySelector(selector)?.getBoundingClientRect();
      const [drawn, field] = [box("rect.given"), box(".cells input:nth-child(7)")];
      return drawn && field ? Math.hypot(drawn.x - field.x, drawn.y - field.y, drawn.width - field.width) : Number.NaN;
    });
    ok(gap < 2, `${gap}`);
    const size = await a.page.$eval("text.clue", (clue) => Number.parseFloat(getComputedStyle(clue).fontSize));
    ok(size < 20, `${size}`);
  });

  it("can undo a change of size, and shows the verdict on a phone", async () => {
    const a = app();
    await a.page.setViewport({ width: 360, height: 640 });
    await a.click("Check one grid");
    await a.upload("Photo or file", made("wrong.txt", WRONG));
    await a.sees("Not right yet");
    await a.choose("Size", "4×4");
    await a.sees("Fill in your grid");
    await a.click("Undo");
    await a.sees("Not right yet");
    await a.page.focus(".cells input:last-child");
    ok(await a.isInView(".brief h2"));
  });

  it("points to a hidden mistake without the puzzle, and asks whether a grid is of another", async () => {
    const a = app();
    await a.click("Check one grid");
    await a.upload("Photo or file", made("slip.txt", PUZZLE_WITH_A_SLIP));
    await a.sees("There is a mistake", "row 1, column 2", "add the starting numbers");
    await a.click("The puzzle");
    await a.upload("Photo or file", made("other.txt", NO_SINGLES));
    await a.page.waitForSelector("text.given");
    await a.click("Your answer");
    await a.upload("Photo or file", made("right.txt", RIGHT));
    await a.sees("Is this a different puzzle?");
    await a.click("Yes, clear");
    await a.sees("Correct");
  });

  it("gives no verdict on a photo until its unclear cells are checked", async () => {
    const a = app();
    await a.click("Check one grid");
    await a.upload("Photo or file", made("essay.txt", "Dear teacher"));
    await a.sees("No grid found");
    await a.upload("Photo or file", PHOTO);
    await a.sees("Check the marked cells", "Row 3, column 3");
    await a.click("Not read");
    await a.stopClock();
    await a.page.keyboard.type("4\n");
    await a.sees("That key was not used");
    await a.looksAt(".unsure");
    await a.page.keyboard.type("5");
    await a.sees("Correct");
  });
});
