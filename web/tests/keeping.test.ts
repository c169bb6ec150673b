import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { it } from "node:test";
import { unzipSync } from "fflate";
import type { Work } from "#core";
import { giveMark, markSmallClass, RIGHT, SMALL_MARKS, zipped } from "./classes";
import { App, inEachBrowser, made } from "./driver";

/** How many things the browser holds for the app. */
function countStored(): Promise<number> {
  return new Promise((resolve) => {
    const opening = indexedDB.open("sudoku-check");
    opening.onsuccess = () => {
      const reading = opening.result.transaction(["work", "files"]);
      const counts = ["work", "files"].map((name) => reading.objectStore(name).count());
      reading.oncomplete = () => resolve(counts.reduce((sum, it) => sum + it.result, 0));
      opening.result.close();
    };
  });
}

const FORMAT_1 = resolve("tests/format-1.sudoku-work");
const FORMAT_1_MARKS = { "Ada Amber": "10", "Ben Birch": "7.5", "Cleo Cedar": "10", "Dev Dune": "10" };

/** Stores the entries of saved work as the first release did, with a Blob for each file. */
function storeWithBlobs(entries: [string, number[]][]): Promise<unknown> {
  indexedDB.deleteDatabase("sudoku-check");
  const opening = indexedDB.open("sudoku-check", 1);
  opening.onupgradeneeded = () => {
    const [work, files] = [opening.result.createObjectStore("work"), opening.result.createObjectStore("files")];
    for (const [name, numbers] of entries) {
      const bytes = new Uint8Array(numbers);
      if (name.startsWith("files/")) files.put(new Blob([bytes]), name.slice("files/".length));
      else work.put({ json: new TextDecoder().decode(bytes), revision: 0.5 }, "work");
    }
  };
  return new Promise((resolve) => {
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

/** What saved work holds, with the work itself parsed. */
function contents(saved: Uint8Array): { work: Work; files: Record<string, Uint8Array> } {
  const { "sudoku-check-work.json": json, ...files } = unzipSync(new Uint8Array(saved));
  return { work: JSON.parse(new TextDecoder().decode(json)), files };
}

/** Lets a test close the page's connections, as a browser may, and refuse it new ones. */
const BREAKABLE_STORAGE = `{
  const [open, connections] = [IDBFactory.prototype.open, []];
  self.closeConnections = () => connections.forEach((it) => it.close());
  IDBFactory.prototype.open = function (...values) {
    if (self.isDown) throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    const opening = open.apply(this, values);
    opening.addEventListener("success", () => connections.push(opening.result));
    return opening;
  };
}`;
const GO_DOWN = "self.isDown = true; closeConnections()";
const COME_BACK = "self.isDown = false";
const CLEAR = `closeConnections(); new Promise((done) => indexedDB.deleteDatabase("sudoku-check").onsuccess = () => done())`;
const FOCUS = `dispatchEvent(new Event("focus"))`;

async function markWithBreakableStorage(app: App): Promise<void> {
  await app.page.evaluateOnNewDocument(BREAKABLE_STORAGE);
  await markSmallClass(app);
  await app.reload();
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
    await a.upload("Open saved work", FORMAT_1);
    assert.deepEqual(await a.marks(), FORMAT_1_MARKS);
    await a.upload("Open saved work", zipped("new", { "sudoku-check-work.json": '{"format":99}' }));
    await a.sees("saved by a newer version");
    assert.deepEqual(await a.marks(), FORMAT_1_MARKS);
    await a.click("Ben Birch");
    await a.sees("Count again");
    await a.click("Set homework");
    await a.sees("Week 4", "Page 1 of 2");
  });

  it("opens storage that holds Blobs, whole, and adds to it", async () => {
    const [a, saved] = [app(), readFileSync(FORMAT_1)];
    await a.click("Mark a class");
    const entries = Object.entries(unzipSync(saved)).map(([name, bytes]): [string, number[]] => [name, [...bytes]]);
    await a.page.evaluate(storeWithBlobs, entries);
    await a.reload();
    assert.deepEqual(await a.marks(), FORMAT_1_MARKS);
    const [now, then] = [contents(await a.download("Save my work as a file")), contents(saved)];
    assert.deepEqual(now.files, then.files);
    const assignments = ({ work }: typeof now) => work.homework.map(({ assignment }) => assignment);
    assert.deepEqual(assignments(now), assignments(then));
    const rulings = ({ work }: typeof now) => work.class.decisions.map(({ ruling }) => ruling);
    assert.deepEqual(rulings(now), rulings(then));
    assert.ok(now.work.format === 2 && now.work.class.decisions.every(({ digest }) => digest.startsWith("p")));

    await a.add(made("Eva Elm.txt", RIGHT));
    await a.click("Add it to this class");
    await a.sees("Eva Elm");
    await a.reload();
    assert.deepEqual(await a.marks(), { ...FORMAT_1_MARKS, "Eva Elm": "10" });
  });

  it("keeps every byte of a file that is stored in pieces, and an empty file", async () => {
    const [a, large] = [app(), randomBytes(17 * 2 ** 20)];
    await a.click("Mark a class");
    await a.add(made("ada.mp4", large), made("ben.txt", ""), made("cleo.txt", RIGHT));
    await a.sees("cleo.txt");
    await a.reload();
    const files = Object.values(contents(await a.download("Save my work as a file")).files);
    assert.deepEqual(
      files.map(({ length }) => length),
      [large.length, 0, RIGHT.length],
    );
    assert.ok(files[0] && large.equals(files[0]));
  });

  it("goes on keeping work after the browser has closed its connection, or cleared its storage", async () => {
    const a = app();
    await markWithBreakableStorage(a);
    await a.page.evaluate("closeConnections()");
    await giveMark(a, "ben", "40");
    await a.reload();
    assert.deepEqual(await a.marks(), { ...SMALL_MARKS, ben: "40" });

    await a.page.evaluate(CLEAR);
    await a.page.evaluate(FOCUS);
    await a.sees("storage was cleared");
    await giveMark(a, "ada", "90");
    await a.reload();
    assert.deepEqual(await a.marks(), { ...SMALL_MARKS, ada: "90", ben: "40" });
  });

  it("wipes after the browser has closed its connection", async () => {
    const a = app();
    await markWithBreakableStorage(a);
    await a.page.evaluate("closeConnections()");
    await a.click("Wipe everything");
    await a.click("Wipe it all");
    await a.sees("Everything is wiped");
    assert.equal(await a.page.evaluate(countStored), 0);
  });

  it("says that the storage is not answering, claims no wipe, and keeps the work when asked again", async () => {
    const a = app();
    await markWithBreakableStorage(a);
    await a.page.evaluate(GO_DOWN);
    await giveMark(a, "ben", "40");
    await a.sees("storage is not answering");
    await a.click("Wipe everything");
    await a.click("Wipe it all");
    await a.sees("Nothing was wiped");
    assert.doesNotMatch(await a.text(), /is full|is wiped/);
    await a.page.evaluate(COME_BACK);
    await a.click("Close this message");
    await a.click("Store it again");
    await a.reload();
    assert.deepEqual(await a.marks(), { ...SMALL_MARKS, ben: "40" });
  });

  it("stores nothing by itself once the storage is cleared, as after a wipe that failed", async () => {
    const a = app();
    await markWithBreakableStorage(a);
    await a.page.evaluate(GO_DOWN);
    await giveMark(a, "ben", "40");
    await a.click("Wipe everything");
    await a.click("Wipe it all");
    await a.sees("Nothing was wiped");
    await a.page.evaluate(`${COME_BACK}; ${CLEAR}`);
    await a.page.evaluate(FOCUS);
    await a.sees("storage was cleared");
    await a.page.reload();
    await a.sees("Drop whatever you have here");
  });

  it("neither writes over nor claims to wipe work that it could not read at the start", async () => {
    const a = app();
    await markWithBreakableStorage(a);
    await a.page.evaluateOnNewDocument("self.isDown = !name");
    await a.reload();
    await a.sees("storage is not answering");
    await a.click("Wipe everything");
    await a.click("Wipe it all");
    await a.sees("anything that it holds from before is not wiped");
    await a.click("Close this message");
    await a.click("Set homework");
    await a.fill("Title", "Week 5");
    await a.page.evaluate(COME_BACK);
    await a.fill("Title", "Week 6");
    await a.sees("holds earlier work");
    // A window's name outlasts a reload.
    await a.page.evaluate("name = 'mended'");
    await a.page.reload();
    await a.click("Mark a class");
    assert.deepEqual(await a.marks(), SMALL_MARKS);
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
