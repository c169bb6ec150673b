// What was just typed counts in whatever is done next.

import assert from "node:assert/strict";
import { it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { markSmallClass, PUZZLE, RIGHT, SMALL_MARKS, smallZip, WRONG, zipped } from "./classes";
import { type App, inEachBrowser, made } from "./driver";

const SAVE = "Save my work as a file";

async function openBen(app: App): Promise<void> {
  await markSmallClass(app);
  await app.click("ben");
  await app.sees("Save their file");
  await app.focusIsOn("#onward");
}

inEachBrowser("a field that was just typed in", (app, brand) => {
  it("is in the saved work and the downloads, however slow the click or the core", async () => {
    const a = app();
    await openBen(a);
    await a.typeIn("Comment", "First thoughts");
    assert.ok((await a.download(SAVE, () => a.whileCoreIsBusy(() => a.click(SAVE)))).includes("First thoughts"));

    await a.idle();
    await a.typeIn("Comment", "Second thoughts");
    // A tap on a phone leaves the focus in the field.
    const tap = () => a.page.$eval("footer button", (button) => button.click());
    assert.ok((await a.download(SAVE, tap)).includes("Second thoughts"));

    await a.idle();
    await a.typeIn("Your mark", "37");
    const hurry = () => a.whileCoreIsBusy(() => a.click("Hand it back").then(() => a.click("Table of marks")));
    assert.match(String(await a.download("Table of marks", hurry)), /\nben,.*\b37\b/);
  });

  it("does not move a button from under the mouse", async () => {
    const a = app();
    // The page must be taller than the window for a new line to move its foot.
    await a.page.setViewport({ width: 1280, height: 500 });
    await openBen(a);
    await a.typeIn("Comment", "Count again");
    assert.ok((await a.download(SAVE, () => a.clickSlowly(SAVE))).includes("Count again"));

    await a.click("Take them back");
    await a.idle();
    const pressAsTheCoreAnswers = async (): Promise<void> => {
      await a.whileCoreIsBusy(() => a.fill("Comment", "Look at box 5").then(() => a.press(SAVE)));
      await a.letGo();
    };
    assert.ok((await a.download(SAVE, pressAsTheCoreAnswers)).includes("Look at box 5"));
  });

  it("is seen to be refused, if it is, after the click that left it", async () => {
    const a = app();
    await openBen(a);
    await a.typeIn("Your mark", "850");
    await a.download(SAVE, () => a.clickSlowly(SAVE));
    await a.sees("more than the full marks");
    await a.typeIn("Your mark", "lots");
    await a.clickSlowly("Hand it back");
    await a.sees("Table of marks", "Your mark, ben: “lots” was not used");
    const isLinkCovered = await a.page.evaluate(() => {
      const box = (selector: string) => document.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
      return box(".toast").right > box('[aria-label="Steps"]').left;
    });
    assert.ok(!isLinkCovered);
  });

  it("runs no letter as a shortcut, even after a mark that is refused", async () => {
    const a = app();
    const { keyboard } = a.page;
    await openBen(a);
    await a.stopClock();
    await keyboard.type("just 1 slip");
    await a.sees("not used");
    await a.typeIn("Your mark", "unsure");
    await keyboard.press("Tab");
    await a.sees("is not a mark");
    await keyboard.type("Check your rows\n");
    await a.sees("the comment “Check your rows”", "is not a mark");
    await a.focusIsOn("#mark");
    await a.click("The class");
    assert.deepEqual(await a.marks(), SMALL_MARKS);
  });

  it("does not swallow the reply to a question", async () => {
    const a = app();
    await a.click("Mark a class");
    await a.add(smallZip(), PUZZLE);
    await a.sees("was taken for the puzzle");
    await a.typeIn("Full marks", "20");
    await a.click("It is a student’s work");
    await a.sees("students 4", "average, of 20");
  });

  it("is kept when the browser goes back", async () => {
    const a = app();
    await openBen(a);
    await a.typeIn("Your mark", "40");
    await a.page.evaluate(() => history.back());
    assert.deepEqual(await a.marks(), { ...SMALL_MARKS, ben: "40" });
  });

  it("keeps its case open while it is refused", async () => {
    const a = app();
    await openBen(a);
    await a.typeIn("Your mark", "150");
    await a.click("Next");
    await a.sees("more than the full marks");
    await a.focusIsOn('.case[aria-label$="ben"] #mark[aria-invalid="true"]');
  });

  it("is refused at the field if it is no number", async () => {
    const a = app();
    await markSmallClass(a);
    await a.fill("Full marks", "abc");
    await a.page.waitForSelector(".refusal");
    assert.deepEqual(await a.marks(), SMALL_MARKS);
    await a.click("Set homework");
    for (const text of ["25 copies", "2.5", "0"]) {
      await a.fill("Or, with no names", text);
      await a.click("Make the homework");
      await a.sees("Type a whole number, 1 or more", "Put right the field");
    }
    await a.fill("Or, with no names", "25");
    await a.page.click("main .primary:not(.keep *)", { count: 2 });
    await a.sees("Page 1 of 25");
    await a.click("Classes");
    await a.sees("2 homeworks");
  });

  it("keeps half a grid while she looks elsewhere, and undoes when all is settled", async () => {
    const a = app();
    await a.drop([smallZip(), PUZZLE]);
    await a.click("Settle the 1");
    await a.click("Type their grid in");
    await a.page.keyboard.type("2156n");
    await a.click("Look at what is left");
    await a.reload();
    await a.page.waitForSelector(".cells input");
    assert.equal(await a.page.$eval(".cells input:nth-child(3)", (it) => it.value), "5");
    await a.fill("Your mark", "85");
    await a.click("Next");
    await a.sees("Nothing needs a look");
    await a.page.keyboard.type("u");
    await a.sees("Skip for now");
  });

  it("accepts one student for a double click", async () => {
    const a = app();
    const twoAnswers = { "a.txt": RIGHT, "b.txt": WRONG };
    await a.drop([...["Ada", "Ben"].map((name) => zipped(`${name}.zip`, twoAnswers)), made("Cleo.txt", RIGHT)]);
    for (const name of ["Ada", "Ben"]) await a.sees(`Is ${name}.zip one`).then(() => a.click("One student"));
    await a.click("Settle the 2");
    await a.looksAt("#onward");
    await a.click("Looks right");
    await a.page.waitForSelector('.case[aria-label$="Ben"]');
    await a.looksAt("#onward");
    await a.page.$eval("#onward", (it) => it.dispatchEvent(new MouseEvent("click", { detail: 2 })));
    await a.click("The class");
    await a.sees("Settle the 1");
  });

  it("opens a case on a phone at its name, and says that a typed mark is used", async () => {
    const a = app();
    await a.page.setViewport({ width: 360, height: 640 });
    await a.drop([smallZip(), PUZZLE]);
    await a.click("Settle the 1");
    await a.sees("Skip for now");
    await a.idle();
    for (const part of [".who h2", ".who .score", ".case .note"]) assert.ok(await a.isInView(part), part);
    await a.typeIn("Your mark", "85");
    await a.sees("Next");
    assert.ok(await a.isInView(".who h2"));
  });

  // Only Chromium can be given a touch screen.
  if (brand !== "chrome") return;

  it("does not move a button from under a finger", async () => {
    const a = app();
    await openBen(a);
    await a.page.setViewport({ width: 390, height: 700 });
    const button = await a.page.waitForSelector("footer button");
    const place = () => button?.evaluate((it) => (it as HTMLElement).offsetTop);
    let before: number | undefined;
    await a.whileCoreIsBusy(async () => {
      await a.fill("Comment", "Count again");
      before = await place();
      await button?.touchStart();
    });
    await a.page.waitForSelector('main[aria-busy="false"]');
    // Nothing is drawn, so there is nothing to wait for. A slow machine can only let this pass.
    await sleep(300);
    assert.equal(await place(), before);
    await a.page.touchscreen.touchEnd();
    await a.sees("the comment “Count again”");
  });
});
