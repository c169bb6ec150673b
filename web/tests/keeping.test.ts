import assert from "node:assert/strict";
import { resolve } from "node:path";
import { it } from "node:test";
import { giveMark, markSmallClass, SMALL_MARKS, zipped } from "./classes";
import { App, inEachBrowser, made } from "./driver";

/** How many things the browser holds for the app. */
function countStored(): Promise<number> {
  return new Promise((resolve) => {
    const opening = indexedDB.open("sudoku-check");
    opening.onsuccess = () => {
      const reading = opening.result.transaction(["work", "files"]);
      const counts = ["work", "files"].map((name) => reading.objectStore(name).count());
      reading.oncomplete = () => resolve(counts.reduce((sum, it) => sum + it.result, 0));
    };
  });
}

inEachBrowser("keeping work", (app) => {
  it("survives a reload, is saved as a file, and is wiped", async () => {
    const a = app();
    await markSmallClass(a);
    await a.reload();
    assert.deepEqual(await a.marks(), SMALL_MARKS);
    assert.equal(await a.page.evaluate(countStored), 3);
    const saved = made("saved.sudoku-work", await a.download("Save my work as a file"));

    await a.click("Wipe everything");
    await a.click("Wipe it all");
    await a.sees("Everything is wiped");
    assert.equal(await a.page.evaluate(countStored), 0);
    await a.click("Mark a class");
    await a.sees("Drop whatever you have here");
    await a.add(saved);
    await a.sees("changed by you");
    await a.reload();
    assert.deepEqual(await a.marks(), SMALL_MARKS);
  });

  it("opens work that was saved in format 1, and refuses a newer one", async () => {
    const a = app();
    await a.upload("Open saved work", resolve("tests/format-1.sudoku-work"));
    const marks = { "Ada Amber": "10", "Ben Birch": "7.5", "Cleo Cedar": "10", "Dev Dune": "10" };
    assert.deepEqual(await a.marks(), marks);
    await a.upload("Open saved work", zipped("new", { "sudoku-check-work.json": '{"format":2}' }));
    await a.sees("saved by a newer version");
    assert.deepEqual(await a.marks(), marks);
    await a.click("Ben Birch");
    await a.sees("Count again");
    await a.click("Set homework");
    await a.sees("Week 4", "Page 1 of 2");
  });

  it("lets no window overwrite another's changes", async () => {
    const a = app();
    await markSmallClass(a);
    const other = new App(await a.page.browser().newPage(), a.downloads);
    // A window that gets the focus would catch up.
    await other.page.evaluateOnNewDocument("addEventListener('focus', (it) => it.stopImmediatePropagation())");
    await other.open("mark");
    await a.page.bringToFront();
    await giveMark(a, "ben", "40");
    await other.page.bringToFront();
    await giveMark(other, "ada", "1");
    await other.sees("changed in another window");
    await other.page.close();
    await a.reload();
    assert.deepEqual(await a.marks(), { ...SMALL_MARKS, ben: "40" });
  });
});
