import { resolve } from "node:path";
import { it } from "node:test";
import { PUZZLE } from "./classes";
import { type App, inEachBrowser } from "./driver";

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
}

async function settleFirstCell(app: App): Promise<void> {
  await app.focusIsOn(unsureCell(3, 3));
  await app.page.keyboard.type("4");
  await app.sees("1 cell cannot be read for sure");
  await app.idle();
  await app.focusIsOn(unsureCell(7, 7));
}

inEachBrowser("settling cells", (app) => {
  it("goes to a doubt that settling has raised, and back to a cell that is undone", async () => {
    const a = app();
    await openCase(a);
    await settleFirstCell(a);
    await a.page.keyboard.type("u");
    await settleFirstCell(a);
    await a.page.keyboard.type("5");
    await a.focusIsOn(unsureCell(1, 4));
    await a.page.keyboard.type("6");
    await a.sees("100 of 100", CHANGES);
  });

  it("lets no key that comes before the next doubt overwrite a cell or close the case", async () => {
    const a = app();
    await openCase(a);
    await settleFirstCell(a);
    await a.whileCoreIsBusy(() => a.page.keyboard.type("56\n\n\n"));
    await a.sees("that key was not used");
    await a.focusIsOn(unsureCell(1, 4));
    await a.page.keyboard.type("6");
    await a.sees("100 of 100", CHANGES);
  });
});
