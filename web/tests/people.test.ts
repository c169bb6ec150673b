import assert from "node:assert/strict";
import { it } from "node:test";
import { PUZZLE, RIGHT, WRONG, zipped } from "./classes";
import { type App, command, inEachBrowser, made } from "./driver";

async function give(app: App, owner: string): Promise<void> {
  await app.choose("Whose is", owner);
  await app.click("It is theirs");
  await app.page.waitForSelector(`.case[aria-label$="${owner}"][aria-busy="false"]`);
}

inEachBrowser("whose work it is", (app) => {
  it("shows what it took from a list, and takes another column", async () => {
    const a = app();
    const list = made("liste.csv", "Schüler;Mutter\nAda Amber;Pia Pine\nBen Birch;Rita Rowan\nSid;Sue Spruce\n");
    await a.click("Mark a class");
    await a.add(zipped("week.zip", { "Ada Amber.txt": RIGHT, "Ben Birch.txt": WRONG }), PUZZLE, list);
    await a.sees('3 students, from "Ada Amber" to "Sid"');
    assert.deepEqual(Object.keys(await a.marks()), ["Ada Amber", "Ben Birch", "Sid"]);

    await a.click("See or change what was taken");
    await a.click("Mutter");
    await a.sees('names in "Schüler" and "Mutter"');
    await a.click("Schüler");
    await a.sees('from "Pia Pine" to "Sue Spruce"');
    await a.reload();
    await a.sees('from "Pia Pine" to "Sue Spruce"');
    await a.click("See or change what was taken");
    await a.click("Find the columns afresh");
    await a.sees('from "Ada Amber" to "Sid"');
  });

  it("keeps a mark with the page that it was given for", async () => {
    const a = app();
    const list = made("class.csv", "name\nAda Amber\nBen Birch\nCleo Cedar\n");
    const set = `${command("assign", "--into", "set", "--roster", list, "--size", "4", "--seed", "7")}/set`;
    await a.click("Mark a class");
    await a.add(`${set}/worksheets.pdf`, list);
    await a.click("Mark them as 4×4");
    await a.click("worksheets.pdf#1");
    await give(a, "Ben Birch");
    await a.fill("Your mark", "85");
    await a.sees("a mark of 85");
    await a.click("This is someone else’s");
    await give(a, "Ada Amber");
    await a.click("The class");
    await a.add(`${set}/assignment.toml`);
    await a.sees("Cleo Cedar");
    await a.idle();
    assert.deepEqual(await a.marks(), { "Ada Amber": "0", "Ben Birch": "0", "Cleo Cedar": "0" });

    await a.click("Cleo Cedar");
    await a.click("This is someone else’s");
    await a.click("Leave it out");
    await a.sees("Nothing was handed in");
    await a.click("Undo");
    await a.sees("worksheets.pdf, page 3");
  });
});
