import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { strFromU8, unzipSync } from "fflate";
import { giveMark, markSmallClass } from "./classes";
import { App, BRANDS, inEachBrowser, launch } from "./driver";

/** The tests hold for whatever words a translator has chosen. */
function wordsOf(tag: string): (id: string) => string {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(readFileSync(`../src/messages/${tag}.ftl`, "utf8")));
  return (id) => bundle.formatPattern(bundle.getMessage(id)?.value ?? assert.fail(id));
}

const [german, french] = [wordsOf("de"), wordsOf("fr")];
const pageLanguage = (app: App): Promise<string> => app.page.evaluate(() => document.documentElement.lang);

for (const brand of BRANDS) {
  describe(`the first language, in ${brand}`, () => {
    for (const [wanted, tag] of [
      ["nl-NL,de-AT,en", "de"],
      ["nl-NL", "en"],
    ] as const) {
      it(`is ${tag} for ${wanted}, until another is chosen`, async (test) => {
        const { browser, downloads } = await launch(brand, wanted);
        test.after(() => browser.close());
        const a = new App(await browser.newPage(), downloads);
        await a.open();
        await a.sees(wordsOf(tag)("ui_headline"));
        assert.equal(await pageLanguage(a), tag);
        await a.chooseLanguage("fr");
        await a.reload();
        await a.sees(french("ui_headline"));
        assert.equal(await pageLanguage(a), "fr");
      });
    }
  });
}

inEachBrowser("another language", (app) => {
  it("comes at once, in the core's words too, with the work kept and a comma in marks", async () => {
    const a = app();
    await markSmallClass(a);
    await giveMark(a, "ben", "7.5");
    await a.chooseLanguage("de");
    await a.sees(german("ui_your_files"), german("result_by_you"));
    assert.equal(await a.page.title(), `${german("ui_mark_class")} · ${german("ui_app_name")}`);
    assert.deepEqual(await a.marks(), { ada: "100", ben: "7,5", cleo: "85" });

    await a.click("cleo");
    await a.looksAt("#onward");
    await a.sees(`M ${german("ui_key_mark")}`);
    await a.page.keyboard.press("m");
    await a.focusIsOn("#mark");
    await a.fill(german("ui_your_mark"), "12,25");
    await a.click(german("ui_the_class"));
    assert.deepEqual(await a.marks(), { ada: "100", ben: "7,5", cleo: "12,25" });
    await a.chooseLanguage("en");
    await a.sees("Marked by you");
    assert.deepEqual(await a.marks(), { ada: "100", ben: "7.5", cleo: "12.25" });
  });

  it("can be chosen for the feedback alone, which is named after the download", async () => {
    const a = app();
    await markSmallClass(a);
    await a.click("Hand it back");
    const letters = async (): Promise<string> =>
      Object.values(unzipSync(await a.download("A letter for each")))
        .map((it) => strFromU8(it))
        .join();
    assert.match(await letters(), /Row 5 has two 8s/);
    await a.choose("Language of the feedback", german("ui_language_name"));
    assert.match(await letters(), /Zeile 5/);
    assert.deepEqual(readdirSync(a.downloads), ["Class 1 - week - feedback.zip"]);
  });
});
