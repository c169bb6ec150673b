import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { it } from "node:test";
import { PUZZLE, zipped } from "./classes";
import { type App, inEachBrowser, made } from "./driver";

/** The sample photo, which has two digits written over others, with the 7 in row 8, column 7 in red. */
const RED_SEVEN = resolve("tests/red-seven.jpg");
const CHANGES = "Your changes: row 3, column 3 is 4; row 7, column 7 is 5; row 8, column 7 is 7.";

const unsureCell = (row: number, column: number): string => `.unsure[aria-label^="Row ${row}, column ${column},"]`;

async function openCase(app: App): Promise<void> {
  await app.click("Mark a class");
  await app.add(PUZZLE);
  await app.sees("Now add");
  await app.add(RED_SEVEN);
  await app.click("red-seven");
  await app.sees("3 cells cannot be read for sure");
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
    await typeAt(a, 8, 7, "1");
    await a.looksAt("#onward");
    await clickCell(a, 8, 7);
    await keyboard.type("7");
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
    await a.focusIsOn(unsureCell(8, 7));
    for (const key of "\n\n\n\n99") {
      await a.pause(300);
      await keyboard.type(key);
    }
    await a.sees("That key was not used");
    await typeAt(a, 8, 7, "7");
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
    await typeAt(a, 8, 7, "7");
    await a.sees("100 of 100", CHANGES);
  });

  it("settles the whole class's cells, a group at a time", async () => {
    const a = app();
    const { keyboard } = a.page;
    const photos = ["ada", "ben", "cy"].map((name) => [
      `${name}.jpg`,
      Buffer.concat([readFileSync(RED_SEVEN), Buffer.from(name)]),
    ]);
    await a.click("Mark a class");
    await a.add(zipped("week.zip", Object.fromEntries(photos)), PUZZLE);
    await a.click("Settle the 3");
    await a.sees("Are these all 7?", "9 cells left");
    await a.isAccessible();
    await a.fitsTheWindow("the group");
    await a.stopClock();
    await a.looksAt("#agree");
    await keyboard.press("Enter");
    await keyboard.press("Enter");
    await a.sees("What did they mean?", "6 cells left");
    await a.click("Undo");
    await a.sees("Are these all 7?");
    await a.looksAt("#agree");
    await keyboard.press("ArrowLeft");
    await keyboard.type("0\n");
    await a.sees("What did they mean?");
    await a.looksAt(".group input");
    await keyboard.type("4595\n");
    await a.sees("Type what each cell holds first");
    await keyboard.type("45\n");
    await a.sees("Nothing needs a look");
    await a.click("The class");
    assert.deepEqual(await a.marks(), { ada: "100", ben: "0", cy: "0" });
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
