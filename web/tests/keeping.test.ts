import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { it } from "node:test";
import { unzipSync } from "fflate";
import type { Work } from "#core";
import { BROKEN, giveMark, markSmallClass, RIGHT, SMALL_MARKS, zipped } from "./classes";
import { APP, type App, inEachBrowser, made, PASSWORD } from "./driver";
import { openRegister, otherPage, readAllStorage, SECRETS } from "./term";

const SAVE = "Save my work as a file";
/** These two must never change. */
const [FORMAT_1, FORMAT_2] = [resolve("tests/format-1.sudoku-work"), resolve("tests/format-2.sudoku-work")];
const FORMAT_2_REGISTER = [
  "Ada Amber | 80 | 100 | 90% | ",
  "Ben Bracken earlier: Ben Birch | 0 needs a look | 0 | 0% | ",
  "Cleo Cedar | 0 needs a look | excused |  | ",
  "Dev Dune not on the class’s list |  | 55 | 55% | ",
];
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

async function storeFormat1(app: App): Promise<void> {
  const entries = Object.entries(unzipSync(readFileSync(FORMAT_1)));
  await app.idle();
  await app.page.evaluate(
    storeWithBlobs,
    entries.map(([name, bytes]): [string, number[]] => [name, [...bytes]]),
  );
  await app.reload();
}

/** What saved work holds, with the work itself parsed. */
function contents(saved: Uint8Array) {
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
const CLEAR = `closeConnections(); new Promise((done) => indexedDB.deleteDatabase("sudoku-check-sealed").onsuccess = () => done())`;

/** Changes a byte of every sealed value in the store. */
const damage = (name: string): string => `new Promise((done) => {
  indexedDB.open("sudoku-check-sealed").onsuccess = ({ target: { result } }) => {
    const writing = result.transaction("${name}", "readwrite");
    writing.objectStore("${name}").openCursor().onsuccess = ({ target: { result: at } }) => {
      if (at?.value.length) at.update(at.value.with(30, at.value[30] ^ 1));
      at?.continue();
    };
    writing.oncomplete = () => done(result.close());
  };
})`;

async function markWithBreakableStorage(app: App): Promise<void> {
  await app.page.evaluateOnNewDocument(BREAKABLE_STORAGE);
  await markSmallClass(app);
  await app.reload();
}

async function wipe(app: App): Promise<void> {
  await app.click("Wipe everything");
  await app.click("Wipe it all");
}

const warnsOfLeaving = (app: App): Promise<boolean> =>
  app.run(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

inEachBrowser("keeping work", (app, brand) => {
  it("lasts through a reload without a password, but not past the tab, and says so", async () => {
    const a = app();
    await markSmallClass(a);
    await a.sees("lasts only until you close or leave this page", "New password");
    await a.click("Not now");
    await a.click("The class");
    await a.reload();
    assert.deepEqual(await a.marks(), SMALL_MARKS);
    assert.ok(await warnsOfLeaving(a));

    const first = await a.newTab();
    await a.click("Take over here");
    await a.sees("it cannot leave that tab");
    await first.page.close();
    await a.reload();
    await a.sees("Try a sample class");
  });

  it("does not come back without a password when its closed tab is opened again later", async () => {
    const a = app();
    await markSmallClass(a);
    await a.page.evaluateOnNewDocument("{ const now = Date.now; Date.now = () => now() + 600_000 }");
    await a.reload();
    await a.sees("Try a sample class", "it went when its page was left");
    assert.ok((await a.run(readAllStorage)).length < 200);
  });

  it("keeps the same case open through a reload", async () => {
    const a = app();
    await a.drop([made("ada.txt", BROKEN), made("ben.txt", BROKEN), made("cleo.txt", BROKEN)]);
    await a.click("cleo");
    await a.reload();
    await a.page.waitForSelector('.case[aria-label$="cleo"]');
    await a.click("The class");
    await a.click("Settle");
    await a.page.waitForSelector('.case[aria-label$="ada"]');
  });

  it("asks for the password, refuses a wrong one, and takes a new one", async () => {
    const a = app();
    await markSmallClass(a);
    await a.typeIn("New password", "short\n");
    await a.sees("at least 8 characters");
    await a.typeIn("New password", "long enough\n");
    await a.sees("The two are not the same");
    await a.setPassword();
    assert.ok(!(await warnsOfLeaving(a)));
    await a.newTab(true);
    await a.typeIn("Password", "not the one\n");
    await a.sees("That is not the password", "If you have forgotten it");
    assert.doesNotMatch(await a.text(), /Class 1|week/);
    await a.click("Check one grid");
    await a.sees("Fill in your grid");
    await a.click("Classes");
    await a.sees("Your work is locked");
    await a.unlockIfAsked();
    await a.sees("A saved copy is due");

    await a.click("Change the password");
    await a.fill("New password", "another one");
    await a.typeIn("The same again", "another one\n");
    await a.sees("kept under your password");
    await a.click("Lock");
    await a.typeIn("Password", `${PASSWORD}\n`);
    await a.sees("That is not the password");
    await a.typeIn("Password", "another one\n");
    await a.download("Save a copy");
    assert.doesNotMatch(await a.text(), /A saved copy is due/);
    await a.click("week");
    assert.deepEqual(await a.marks(), SMALL_MARKS);
  });

  it("shows another page of the same origin no name, mark, file or solution", async (test) => {
    const a = app();
    const server = createServer(({ url }, response) => {
      response.setHeader("Content-Type", "text/html").end(url === "/app" ? readFileSync(APP) : "<title>Other</title>");
    });
    test.after(() => server.close().closeAllConnections());
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    const host = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    // Only Chromium lets one page on the disk read another's storage.
    const places = [[`${host}/app`, `${host}/other`], ...(brand === "chrome" ? [[a.page.url(), otherPage()]] : [])];
    for (const [own = "", other = ""] of places) {
      await a.page.goto(own);
      await a.click("Set homework");
      await a.fill("Students, a name", "Ada Amber\nBen Bracken");
      await a.click("Make the homework");
      await a.sees("Download the homework");
      await a.drop([made("cleo.txt", BROKEN)]);
      await giveMark(a, "Ben Bracken", "37.5");
      await a.typeIn("Title", "Quokkas");
      for (const step of [async () => {}, () => a.setPassword()]) {
        await step();
        await a.idle();
        // In the same tab, where it could read the session's storage too.
        await a.page.goto(other);
        const stored = await a.run(readAllStorage);
        assert.match(stored, /sudoku-check-typing.*sealedKey/s);
        assert.doesNotMatch(stored, SECRETS);
        assert.doesNotMatch(stored, /tabKey/);
        await a.page.evaluate(() => history.back());
        await a.page.waitForSelector("main");
        await a.idle();
      }
    }
    a.requests.length = 0;
  });

  it("lets one tab work at a time", async () => {
    const a = app();
    await markSmallClass(a);
    await a.setPassword();
    await a.click("ben");
    await a.fill("Your mark", "40");
    const first = await a.newTab();
    await a.sees("The app is open in another tab");
    await a.click("Take over here");
    await a.sees("Your work is locked");
    await a.unlockIfAsked();
    await a.click("week");
    await giveMark(a, "ada", "90");

    await first.page.bringToFront();
    await first.sees("The app is open in another tab");
    assert.doesNotMatch(await first.text(), /cleo/);
    await first.click("Take over here");
    await first.sees("Your work is locked");
    await first.unlockIfAsked();
    await first.click("The class");
    assert.deepEqual(await first.marks(), { ...SMALL_MARKS, ada: "90", ben: "40" });
  });

  it("is saved as a file, wiped, and opened again by itself", async () => {
    const a = app();
    await markSmallClass(a);
    const saved = made("saved.sudoku-work", await a.download(SAVE));
    await wipe(a);
    await a.sees("Everything is wiped");
    assert.ok((await a.run(readAllStorage)).length < 200);
    await a.drop([saved, made("dev.txt", RIGHT)]);
    await a.sees("saved.sudoku-work is saved work, so nothing was added");
    await a.drop([saved]);
    await a.click("week");
    await giveMark(a, "ben", "40");

    await a.upload("Open saved work", saved);
    await a.click("Use the saved one");
    await a.reload();
    await a.click("Recently deleted");
    await a.click("Put back");
    assert.match((await openRegister(a, "Class 1 (2)")).join(), /ben \| 40/);
    await a.click("Classes");
    await a.click("week");
    assert.deepEqual(await a.marks(), SMALL_MARKS);
  });

  it("says which part of a saved file is damaged, and opens the rest", async () => {
    const a = app();
    await a.drop([made("ada.txt", RIGHT), made("ben.txt", `${RIGHT}\nby Ben`)]);
    await giveMark(a, "ben", "40");
    const saved = await a.download(SAVE);
    await wipe(a);
    const damaged = (text: string): string => {
      const bytes = Buffer.from(saved);
      return made("damaged.sudoku-work", bytes.fill("7", bytes.indexOf(text), bytes.indexOf(text) + 1));
    };
    for (const file of [damaged('40"'), made("short.sudoku-work", saved.subarray(0, saved.length - 40))]) {
      await a.upload("Open saved work", file);
      await a.sees("it is damaged. Your work here is as it was. Try an earlier copy.");
      await a.click("Close this message");
    }
    await a.upload("Open saved work", damaged("by Ben"));
    await a.sees("1 file in it is damaged");
    assert.deepEqual(await openRegister(a, "Class 1"), ["ada | 100 | 100% | ", "ben | 40 | 40% | "]);
    await a.openLast();
    await a.sees("This browser did not keep ben.txt");
    await a.drop([made("ben.txt", `${RIGHT}\nby Ben`)]);
    assert.deepEqual(await a.marks(), { ada: "100", ben: "40" });
  });

  it("says that its own storage is damaged, and does not write over it", async () => {
    const a = app();
    await markSmallClass(a);
    await a.idle();
    await a.page.evaluate(damage("files"));
    await a.reload();
    await a.sees("This browser did not keep");
    assert.match((await openRegister(a, "Class 1")).join(), /cleo \| 85/);
    await a.page.evaluate(damage("work"));
    await a.reload();
    await a.sees("holds work that is damaged");
    await a.click("Add a class");
    await a.idle();
    await a.page.evaluate(damage("work"));
    await a.reload();
    assert.match((await openRegister(a, "Class 1")).join(), /cleo \| 85/);
  });

  it("opens work that was saved in formats 1 and 2, and refuses a newer one", async () => {
    const a = app();
    await a.upload("Open saved work", FORMAT_2);
    await a.sees("Your saved work is open");
    const [now, then] = [contents(await a.download(SAVE)), contents(readFileSync(FORMAT_2))];
    assert.deepEqual(now.files, then.files);
    assert.deepEqual(
      [now.work.classes, now.work.order, now.work.drafts],
      [then.work.classes, then.work.order, then.work.drafts],
    );
    assert.deepEqual(await openRegister(a, "7 Birch"), FORMAT_2_REGISTER);

    await a.upload("Open saved work", FORMAT_1);
    await a.sees("Earlier work", "7 Birch");
    await a.upload("Open saved work", zipped("new", { "sudoku-check-work.json": '{"format":99}' }));
    await a.sees("saved by a newer version");
    await a.click("Earlier work");
    await a.openLast();
    assert.deepEqual(await a.marks(), FORMAT_1_MARKS);
    await a.click("Ben Birch");
    await a.sees("Count again");
    await a.click("Earlier work");
    await a.click("Week 4");
    await a.click("Hand out");
    await a.sees("Page 1 of 2");
  });

  it("opens storage of format 1 whole, and removes it only once a copy is saved", async () => {
    const a = app();
    await storeFormat1(a);
    await a.sees("Earlier work", "left a copy that others can read");
    await a.newTab(true);
    await a.reload();
    await a.openLast();
    assert.deepEqual(await a.marks(), FORMAT_1_MARKS);
    assert.match(await a.run(readAllStorage), SECRETS);

    const [now, then] = [contents(await a.download(SAVE)), contents(readFileSync(FORMAT_1))];
    const { classes, order, answer, puzzle }: Work = now.work;
    const homeworks = classes.flatMap((it) => it.homeworks);
    const { [`files/${homeworks[0]?.marking.sources[0]?.files[0]?.id}`]: assignment, ...files } = now.files;
    assert.deepEqual([files, new TextDecoder().decode(assignment)], [then.files, then.work.homework[0].assignment]);
    const rulings = (all: { ruling: unknown }[] = []) => all.map(({ ruling }) => ruling);
    assert.deepEqual(rulings(homeworks[1]?.marking.decisions), rulings(then.work.class.decisions));
    assert.deepEqual(
      [order.names, answer.numbers, puzzle.numbers],
      [then.work.order.names, then.work.answer.numbers, then.work.puzzle.numbers],
    );
    assert.equal(homeworks.length, 2);
    await a.idle();
    assert.doesNotMatch(await a.run(readAllStorage), SECRETS);
  });

  it("removes storage of format 1 once there is a password", async () => {
    const a = app();
    await storeFormat1(a);
    await a.setPassword();
    assert.doesNotMatch(await a.run(readAllStorage), SECRETS);
    await a.newTab(true);
    await a.unlockIfAsked();
    await a.openLast();
    await a.drop([made("Eva Elm.txt", RIGHT)]);
    await a.sees("Eva Elm");
    assert.deepEqual(await a.marks(), { ...FORMAT_1_MARKS, "Eva Elm": "10" });
  });

  it("takes in what the older app has stored since, before it removes that", async () => {
    const a = app();
    await storeFormat1(a);
    await a.page.evaluate(`new Promise((done) => indexedDB.open("sudoku-check").onsuccess = ({ target: { result } }) => {
      const store = result.transaction("work", "readwrite").objectStore("work");
      store.get("work").onsuccess = ({ target: { result: { json } } }) =>
        store.put({ json: json.replace('"7.5"', '"6.5"'), revision: 0.6 }, "work").onsuccess = () => done(result.close());
    })`);
    await a.setPassword();
    assert.match((await openRegister(a, "Earlier work (2)")).join(), /6\.5/);
    assert.doesNotMatch(await a.run(readAllStorage), SECRETS);
  });

  it("keeps every byte of a file that is stored in pieces, and an empty file", async () => {
    const [a, large] = [app(), randomBytes(9 * 2 ** 20)];
    await a.click("Mark a class");
    await a.add(made("ada.mp4", large), made("ben.txt", ""), made("cleo.txt", RIGHT));
    await a.sees("cleo.txt");
    await a.reload();
    const files = Object.values(contents(await a.download(SAVE)).files).sort((a, b) => a.length - b.length);
    assert.deepEqual(
      files.map(({ length }) => length),
      [0, RIGHT.length, large.length],
    );
    assert.ok(files[2] && large.equals(files[2]));
  });

  it("goes on keeping work after the browser has closed its connection, or cleared its storage", async () => {
    const a = app();
    await markWithBreakableStorage(a);
    await a.page.evaluate("closeConnections()");
    await giveMark(a, "ben", "40");
    await a.reload();
    assert.deepEqual(await a.marks(), { ...SMALL_MARKS, ben: "40" });

    await a.setPassword();
    await a.page.evaluate(CLEAR);
    await a.page.evaluate(`dispatchEvent(new Event("focus"))`);
    await a.sees("storage was cleared");
    await a.click("Lock");
    await a.sees("Your work is locked");
    await a.unlockIfAsked();
    assert.deepEqual(await a.marks(), { ...SMALL_MARKS, ben: "40" });
    await a.page.evaluate(CLEAR);
    await giveMark(a, "ada", "90");
    await a.reload();
    assert.deepEqual(await a.marks(), { ...SMALL_MARKS, ada: "90", ben: "40" });
  });

  it("says that the storage is not answering, claims no wipe, and keeps the work when asked again", async () => {
    const a = app();
    await markWithBreakableStorage(a);
    await a.page.evaluate(GO_DOWN);
    await giveMark(a, "ben", "40");
    await a.sees("storage is not answering");
    await wipe(a);
    await a.sees("Nothing was wiped");
    assert.doesNotMatch(await a.text(), /is full|is wiped/);
    await a.page.evaluate(COME_BACK);
    await a.click("Close this message");
    await a.click("Store it again");
    await a.reload();
    assert.deepEqual(await a.marks(), { ...SMALL_MARKS, ben: "40" });
  });

  it("does not take a file for lost because the storage is not answering", async () => {
    const a = app();
    await markWithBreakableStorage(a);
    await a.click("Classes");
    await a.reload();
    await a.page.evaluate(GO_DOWN);
    await a.click("week");
    await a.sees("Nothing is lost");
    await a.page.evaluate(COME_BACK);
    await a.click("Try again");
    assert.deepEqual(await a.marks(), SMALL_MARKS);
  });

  it("neither writes over nor claims to wipe work that it could not read at the start", async () => {
    const a = app();
    await markWithBreakableStorage(a);
    await a.setPassword();
    await a.page.evaluateOnNewDocument("self.isDown = !name");
    await a.reload();
    await a.sees("storage is not answering");
    await wipe(a);
    await a.sees("anything that it holds from before is not wiped");
    await a.page.evaluate(COME_BACK);
    await a.click("Add a class");
    // A window's name outlasts a reload.
    await a.page.evaluate("name = 'mended'");
    await a.reload();
    await a.click("week");
    assert.deepEqual(await a.marks(), SMALL_MARKS);
  });
});
