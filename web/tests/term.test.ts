import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { giveMark, markSmallClass, PUZZLE, RIGHT, ROSTER, SMALL_MARKS, scanned, WRONG, zipped } from "./classes";
import { type App, command, inEachBrowser, made } from "./driver";
import { openRegister, readAllStorage, SECRETS, teachATerm } from "./term";

/** Gives the folder of a homework for Ada and Ben. */
function assigned(title: string, ...options: string[]): string {
  const list = made("class.csv", "name\nAda Amber\nBen Birch\n");
  return `${command("assign", "--into", "set", "--roster", list, "--title", title, "--seed", title.replace(/\D/g, ""), ...options)}/set`;
}

async function openHome(app: App): Promise<void> {
  await app.click("Classes");
  await app.sees("Your classes");
}

inEachBrowser("a term", (app) => {
  it("takes three classes through four weeks, and stores nothing that can be read", async () => {
    const a = app();
    await teachATerm(a);
    await a.idle();
    const stored = await a.run(readAllStorage);
    assert.ok(stored.length > 20_000);
    assert.doesNotMatch(stored, SECRETS);
  });

  it("sends each scanned page to its own homework, and reads none again after a reload", async () => {
    const a = app();
    const [first, second] = [assigned("Week 1", "--size", "4", "--count", "4"), assigned("Week 2")];
    await a.drop([`${first}/assignment.toml`]);
    await a.sees("Now add");
    await a.drop([scanned("scan.pdf", [[`${first}/worksheets.pdf`, 1]])]);
    assert.deepEqual(await a.marks(), { "Ada Amber": "0", "Ben Birch": "–" });
    await openHome(a);
    await a.drop([`${second}/assignment.toml`]);
    await a.click("A new homework of Class 1");
    await a.sees("Now add");

    await openHome(a);
    const pages = [1, 2].map((page): [string, number] => [`${second}/worksheets.pdf`, page]);
    await a.drop([scanned("scan.pdf", [[`${first}/worksheets.pdf`, 2], ...pages])]);
    await a.sees("Class 1 › Week 2", "1 page of scan.pdf went to Class 1: Week 1");
    assert.deepEqual(await a.marks(), { "Ada Amber": "0", "Ben Birch": "0" });
    await a.click("Class 1");
    await a.click("Week 1");
    await a.sees("Class 1 › Week 1");
    assert.deepEqual(await a.marks(), { "Ada Amber": "0", "Ben Birch": "0" });

    // The core hands over what it has read on a page, whenever it reads one.
    await a.page.evaluateOnNewDocument(`self.pagesRead = 0; self.Worker = class extends Worker {
      constructor(...values) { super(...values); this.addEventListener("message", (it) => pagesRead += it.data.kind === "kept") }
    }`);
    await a.reload();
    assert.deepEqual(await a.marks(), { "Ada Amber": "0", "Ben Birch": "0" });
    assert.equal(await a.page.evaluate("pagesRead"), 0);
    await a.drop([scanned("again.pdf", [[`${first}/worksheets.pdf`, 1]])]);
    await a.sees("again.pdf");
    await a.idle();
    assert.equal(await a.page.evaluate("pagesRead"), 1);
  });

  it("takes a late sheet out of a download, and keeps both homeworks true when that is undone", async () => {
    const a = app();
    const [first, second] = ["Week 1", "Week 2"].map((title) => assigned(title, "--size", "4"));
    const page = (folder = "", number = 1) => readFileSync(scanned("page.pdf", [[`${folder}/worksheets.pdf`, number]]));
    const zip = zipped("submissions.zip", {
      "amberada_1_71_a.pdf": page(second),
      "birchben_2_72_b.pdf": page(first, 2),
    });
    const openWeek = async (title: string): Promise<Record<string, string>> => {
      await a.click("Class 1");
      await a.click(title);
      await a.sees(`Class 1 › ${title}`);
      return a.marks();
    };
    await a.drop([`${first}/assignment.toml`]);
    await a.sees("Now add");
    await a.drop([`${first}/sheets/Ada Amber.xlsx`]);
    assert.deepEqual(await a.marks(), { "Ada Amber": "0", "Ben Birch": "–" });
    await openHome(a);
    await a.drop([`${second}/assignment.toml`]);
    await a.click("A new homework of Class 1");
    await a.sees("Now add");
    await a.drop([zip]);
    await a.sees("1 page of submissions.zip went to Class 1: Week 1");
    await a.click("Close this message");
    assert.equal((await openWeek("Week 1"))["Ben Birch"], "0");
    await a.sees("Read as a file per student");

    await a.click("Remove birchben.pdf");
    await a.click("Class 1");
    await a.click("Week 2");
    await a.sees("do not fit the assignment");
    await a.drop([zip]);
    await a.sees("went to Class 1: Week 1");
    assert.equal((await openWeek("Week 1"))["Ben Birch"], "0");
    await openWeek("Week 2");
    await a.click("Undo");
    assert.equal((await openWeek("Week 1"))["Ben Birch"], "–");

    await a.click("Class 1");
    await a.click("Week 2");
    await a.sees("Class 1 › Week 2");
    await a.drop([zipped("more.zip", { "amberada_1_73_b.pdf": page(first, 2) })]);
    await a.sees("1 page of more.zip went to");
    // Ada has sent Ben's page, which must not count for him unseen.
    assert.equal((await openWeek("Week 1"))["Ben Birch"], "–");
    await a.sees("amberada.pdf", "needs a look");

    await a.click("Delete this homework");
    await a.click("Undo");
    await a.page.waitForFunction(() => /Week 1.*Week 2/s.test(document.querySelector("thead")?.textContent ?? ""));
  });

  it("joins the lines of a pupil whom a gradebook calls otherwise", async () => {
    const a = app();
    await a.drop([made("Bob Ray.txt", RIGHT), made("class.csv", "name\nBob Ray\nCy Fox\n")]);
    await a.marks();
    await a.click("Class 1");
    await a.sees("missing");
    await a.drop([made("Robert Rayner.txt", WRONG), made("class.csv", "name\nRobert Rayner\nCy Fox\n")]);
    await a.click("A new homework");
    await a.marks();
    await a.click("Class 1");
    await a.choose("Robert Rayner is the same", "Bob Ray");
    await a.sees("now count for Bob Ray");
    assert.equal((await openRegister(a, "Class 1"))[0], "Bob Ray earlier: Robert Rayner | 100 | 0 | 50% | ");
  });

  it("lets a name be typed for a page, and keeps that student on one line", async () => {
    const a = app();
    const pile = `${command("assign", "--into", "set", "--copies", "11", "--seed", "7", "--size", "4")}/set/worksheets.pdf`;
    await a.drop([pile]);
    await a.click("Mark them as 4×4");
    await a.sees("worksheets.pdf#11");
    assert.deepEqual(Object.keys(await a.marks()).slice(0, 2), ["worksheets.pdf#1", "worksheets.pdf#2"]);
    await a.click("worksheets.pdf#2");
    await a.typeIn("Whose is this?", "Nina Puck\n");
    await a.click("The class");
    assert.equal((await a.marks())["Nina Puck"], "0");
    assert.deepEqual(await openRegister(a, "Class 1"), ["Nina Puck | 0 | 0% | "]);
    await a.sees("10 need a name");
    await a.click("Add them to the class");
    await a.click("Students");
    await a.fill("Name of Nina Puck", "Nina Quill");
    assert.deepEqual(await openRegister(a, "Class 1"), ["Nina Quill earlier: Nina Puck | 0 | 0% | "]);
  });

  it("carries nothing into the next class, and keeps its list", async () => {
    const a = app();
    await markSmallClass(a);
    await a.fill("Full marks", "20");
    await openHome(a);
    await a.drop([made("class 8.csv", "name\nDev Dune\nEva Elm\n")]);
    await a.click("A new class");
    await a.sees('from "Dev Dune" to "Eva Elm"');
    await a.drop([zipped("next.zip", { "Dev Dune.txt": RIGHT })]);
    await a.sees("Class 2 › next");
    assert.deepEqual(await a.marks(), { "Dev Dune": "100", "Eva Elm": "–" });

    await a.click("Class 2");
    await a.drop([made("Eva Elm.txt", WRONG)]);
    await a.click("A new homework");
    assert.deepEqual(await a.marks(), { "Dev Dune": "–", "Eva Elm": "0" });
  });

  it("takes a list that is dropped on a class, once it has been seen", async () => {
    const a = app();
    await a.click("Add a class");
    await a.sees("Add students");
    await a.drop([ROSTER]);
    await a.sees('from "Amber, Ada"');
    await a.reload();
    await a.click("Add these");
    await a.sees("10 students are new");
    await a.fill("Students, a name", "Ada Amber, hard\nKai Kelp, easy");
    await a.sees("levels in column 2");
    await a.click("Add these");
    await a.sees("1 student is new");
    await a.click("Remove Birch, Ben");
    await a.sees("Birch, Ben is removed");
    await a.page.$eval('[aria-label="Remove Cedar, Cleo"]', (it) =>
      it.dispatchEvent(new MouseEvent("click", { detail: 2 })),
    );
    await a.click("Undo");
    await a.click("Set homework");
    await a.sees("11 students", "2 have a level of their own");
  });

  it("puts back a file, a homework and a class, even after a reload", async () => {
    const a = app();
    await markSmallClass(a);
    await a.click("Remove week.zip");
    await a.sees("week.zip is removed");
    await a.click("Undo");
    assert.deepEqual(await a.marks(), SMALL_MARKS);
    await a.fill("Title", "Week 9");
    await a.click("Delete this homework");
    await a.click("Students");
    await a.fill("Name of the class", "7B");
    await a.click("Delete this class");
    await a.reload();
    await a.click("Recently deleted");
    await a.click("Put back 7B");
    await a.click("Put back Class 1: Week 9");
    await a.click("Week 9");
    await a.sees("7B › Week 9");
    assert.deepEqual(await a.marks(), SMALL_MARKS);
  });

  it("asks whether a second puzzle replaces the first, and names sizes that differ", async () => {
    const a = app();
    await a.drop([made("small.txt", "1 . . .\n. . 3 .\n. 4 . .\n. . . 2\n")]);
    await a.page.waitForSelector(".set-puzzle text.given");
    await a.drop([zipped("week.zip", { "ada.txt": RIGHT, "ben.txt": WRONG })]);
    await a.sees("The answers look like 9×9 grids, but the puzzle is 4×4");
    await a.drop([made("week 4.txt", readFileSync(PUZZLE))]);
    await a.sees("Does week 4.txt replace the puzzle small.txt?");
    await a.click("Yes, it replaces it");
    assert.deepEqual(await a.marks(), { ada: "100", ben: "0" });
  });

  it("forgets a search with its homework, and finds one student in the report", async () => {
    const a = app();
    await markSmallClass(a);
    await giveMark(a, "ben", "40");
    await openHome(a);
    const letters = [..."ABCDEFGHIJKLMNOPQRST"];
    await a.drop([zipped("large.zip", Object.fromEntries(letters.map((it) => [`Pupil ${it}.txt`, WRONG])))]);
    await a.click("A new class");
    await a.marks();
    await a.page.type('[type="search"]', "Pupil I");
    await a.click("Hand it back");
    const report = made("report.html", await a.download("Class report"));
    await openHome(a);
    await a.click("week");
    assert.deepEqual(await a.marks(), { ...SMALL_MARKS, ben: "40" });

    const page = await a.page.browser().newPage();
    await page.goto(`file://${report}`);
    await page.type("#find", "Pupil I");
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assert.equal((await page.$$("#results tbody:not([hidden])")).length, 1);
    assert.equal((await page.$$(".details:not([hidden]) svg")).length, 1);
    await page.close();
  });
});
