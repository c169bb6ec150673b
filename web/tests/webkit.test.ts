import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { PUZZLE, SMALL_MARKS, smallZip } from "./classes";
import { made, usesWebKit } from "./driver";
import { readAllStorage, SECRETS, teachATerm } from "./term";
import { ENTER, WebKit } from "./webkit";

describe("the app, in a private window of WebKit", { skip: !usesWebKit }, () => {
  const a = new WebKit();
  before(() => a.start());
  after(() => a.close());

  async function wipe(): Promise<void> {
    await a.click("Wipe everything");
    await a.click("Wipe it all");
    await a.sees("Everything is wiped");
    await a.closeMessage();
  }

  it("marks the sample class, settles a photo, and downloads the gradebook", async () => {
    await a.click("Try a sample class");
    await a.click("Iris, Ivy");
    await a.showsAPicture();
    await a.looksAt(".unsure");
    await a.type("4");
    await a.sees("1 cell cannot be read for sure");
    await a.looksAt(".unsure");
    await a.type("5");
    await a.sees("10 of 10");
    await a.click("Hand it back");
    assert.match(String(await a.download("Gradebook")), /"Iris, Ivy",109,.*10\.00/);
  });

  it("marks a dropped zip, keeps it over a reload, and saves it as a file", async () => {
    await wipe();
    await a.drop([smallZip(), PUZZLE]);
    await a.click("Settle the 1");
    await a.looksAt("#mark");
    await a.type(`85${ENTER}`);
    await a.sees("85 of 100");
    await a.click("The class");
    await a.reload();
    assert.deepEqual(await a.marks(), SMALL_MARKS);
    assert.doesNotMatch(await a.text(), /This browser/);

    await a.click("ben");
    await a.sees("Save their file");
    await a.looksAt("#onward");
    await a.type("cCount again");
    const saved = made("saved.sudoku-work", await a.download("Save my work as a file"));
    await wipe();
    await a.upload("Open saved work", saved);
    await a.click("week");
    assert.deepEqual(await a.marks(), SMALL_MARKS);
    await a.closeMessage();
    await a.click("ben");
    await a.sees("the comment “Count again”");
  });

  it("takes three classes through four weeks, and stores nothing that can be read", async () => {
    await wipe();
    await teachATerm(a);
    await a.idle();
    const stored = await a.run(readAllStorage);
    assert.ok(stored.length > 20_000);
    assert.doesNotMatch(stored, SECRETS);
  });
});
