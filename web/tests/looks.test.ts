// With SCREENSHOTS set to a folder, each state is also saved there, to be looked at.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { it } from "node:test";
import { CATALOGUES } from "#messages";
import { PHOTO, zipped } from "./classes";
import { APP, inEachBrowser } from "./driver";

const OTHER_LANGUAGES = Object.keys(CATALOGUES).filter((tag) => tag !== "en");

it("is under 9 MB", () => assert.ok(statSync(APP).size < 9_000_000));

inEachBrowser("every screen", (app, brand) => {
  const looks = [
    { width: 1280, scheme: "light" },
    { width: 360, scheme: brand === "chrome" ? "dark" : "light" },
  ];
  for (const { width, scheme } of looks) {
    it(`passes axe and fits, ${width} pixels wide in ${scheme}`, async () => {
      const a = app();
      await a.page.setViewport({ width, height: 800 });
      if (brand === "chrome") await a.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
      const look = async (name: string, text: string): Promise<void> => {
        await a.sees(text);
        await a.page.mouse.move(0, 0);
        await a.idle();
        await a.isAccessible();
        assert.doesNotMatch(await a.text(), /--[a-z]|\[\d\]|\br\dc\d|VALID|MALFORMED|(row|column|box) 0/);
        for (const tag of width < 1000 ? [...OTHER_LANGUAGES, "en"] : ["en"]) {
          await a.chooseLanguage(tag);
          await a.idle();
          const folder = process.env.SCREENSHOTS;
          if (folder)
            await a.page.screenshot({ path: `${folder}/${brand}-${width}-${tag}-${name}.png`, fullPage: true });
          await a.fitsTheWindow(`${name}, in ${tag},`);
        }
      };
      await look("home", "Try a sample class");
      await a.click("Mark a class");
      await look("start", "Drop whatever");
      await a.add(zipped("empty.zip", {}));
      await look("fault", "There are no answers");
      await a.setPassword();
      await a.click("Delete this homework");
      await a.click("Close this message");
      await a.click("Students");
      await a.fill("Students, a name", "Ada Amber, easy\nBen Birch");
      await look("list", "2 students");
      await a.click("Add these");
      await look("pupils", "are new to the class");
      await a.click("Mark a class");
      await a.click("Try a sample class");
      await a.click("See or change what was taken");
      await look("class", "Amber, Ada");
      await a.click("Settle the");
      await look("unread", "Mend a copy");
      await a.click("Iris, Ivy");
      await look("photo", "Zoom in");
      await a.click("Hand it back");
      await look("back", "No mark yet");
      await a.click("A made-up class");
      await look("register", "rising");
      await a.click("Classes");
      await a.click("Recently deleted");
      await look("classes", "A saved copy is due");
      await a.click("Set homework");
      await a.click("More choices");
      await look("set", "Make the homework");
      await a.click("Make the homework");
      await look("made", "Page 1 of 2");
      await a.click("Check one grid");
      await a.upload("Photo or file", PHOTO);
      await look("unsure", "Check the marked cells");
      await a.click("Keep as read");
      await look("checked", "2 cells are still blank");
      await a.click("Lock");
      await a.click("Classes");
      await look("locked", "Your work is locked");
      await a.click("Wipe everything");
      await look("dialog", "Wipe everything?");
    });
  }
});
