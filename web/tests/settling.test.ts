import assert from "node:assert/strict";
import { resolve } from "node:path";
import { it } from "node:test";
import { PUZZLE } from "./classes";
import { type App, inEachBrowser, made } from "./driver";

/**
 * The sample photo, with an 8 written over a faint 6 in row 1, column 4. That passes for the student's slip until
 * the two unclear cells prove right.
 */
const LATE_DOUBT = resolve("tests/late-doubt.jpg");
const CHANGES = "Your changes: row 3, column 3 is 4; row 7, column 7 is 5; row 1, column 4 is 6.";

const unsureCell = (row: number, column: number): string => `.unsure[aria-label^="Row ${row}, column ${column},"]`;

async function openCase(app: App): Promise<void> {
  await app.click("Mark a class");
  await app.add(PUZZLE);
  await app.sees("Now add");
  await app.add(LATE_DOUBT);
  await app.click("late-doubt");
  await app.sees("2 cells cannot be read for sure");
  await app.stopClock();
}

async function typeAt(app: App, row: number, column: number, keys: string): Promise<void> {
  await app.looksAt(unsureCell(row, column));
  await app.page.keyboard.type(keys);
}

const clickCell = (app: App, row: number, column: number): Promise<void> =>
  app.page.click(`.cells [aria-label^="Row ${row}, column ${column}"]`);

inEachBrowser("settling cells", (app) => {
  it("goes to the first unclear cell after every change, and after taking one back", async () => {
    const a = app();
    const { keyboard } = a.page;
    await openCase(a);
    assert.doesNotMatch(await a.text(), /is certain|Looks right/);
    await a.looksAt(unsureCell(3, 3));
    await a.whileCoreIsBusy(() => keyboard.type("3u"));
    await typeAt(a, 3, 3, "3");
    await a.looksAt(unsureCell(7, 7));
    await keyboard.press("Backspace");
    await typeAt(a, 3, 3, "9");
    await a.looksAt(unsureCell(7, 7));
    await clickCell(a, 3, 3);
    await keyboard.type("4");
    await typeAt(a, 7, 7, "5");
    await typeAt(a, 1, 4, "7");
    await a.looksAt("#onward");
    await clickCell(a, 1, 4);
    await keyboard.type("6");
    await a.looksAt("#onward");
    await a.sees("100 of 100", CHANGES);
  });

  it("uses no key that is held down, or comes before its cell can have been seen", async () => {
    const a = app();
    const { keyboard } = a.page;
    await openCase(a);
    await a.looksAt(unsureCell(3, 3));
    await keyboard.down("4");
    await a.looksAt(unsureCell(7, 7));
    await keyboard.down("4");
    await keyboard.up("4");
    await a.looksAt(unsureCell(7, 7));
    await a.whileCoreIsBusy(() => keyboard.type("56\n"));
    await a.focusIsOn(unsureCell(1, 4));
    for (const key of "\n\n\n\n99") {
      await a.pause(300);
      await keyboard.type(key);
    }
    await a.sees("That key was not used");
    await typeAt(a, 1, 4, "6");
    await a.sees("100 of 100", CHANGES);
  });

  it("lets no button agree to what has not been seen", async () => {
    const a = app();
    const { keyboard } = a.page;
    await openCase(a);
    await a.looksAt(unsureCell(3, 3));
    await a.whileCoreIsBusy(() => keyboard.type("4").then(() => a.click("Keep as read")));
    await a.sees("this case was still changing");
    await a.looksAt(unsureCell(7, 7));
    await a.whileCoreIsBusy(() => keyboard.type("5").then(() => a.page.click("#onward")));
    await a.sees("1 left for later");
    await a.click("Look at what is left");
    await typeAt(a, 1, 4, "6");
    await a.sees("100 of 100", CHANGES);
  });

  it("takes a number of two digits whole", async () => {
    const a = app();
    const { keyboard } = a.page;
    const row = (at: number) => Array.from({ length: 16 }, (_, column) => ((4 * at + (at >> 2) + column) % 16) + 1);
    await a.click("Mark a class");
    await a.add(made("ada.txt", Array.from({ length: 16 }, (_, at) => row(at).join(",")).join("\n")));
    await a.click("Mark them as 16×16");
    await a.click("ada");
    await a.looksAt("#onward");
    await clickCell(a, 2, 2);
    await keyboard.type("12");
    await a.sees("Your changes: row 2, column 2 is 12.");
    await a.idle();
    await clickCell(a, 2, 3);
    await keyboard.type("1\n");
    await a.sees("Your changes: row 2, column 2 is 12; row 2, column 3 is 1.");
  });
});
