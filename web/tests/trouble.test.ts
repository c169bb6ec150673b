import assert from "node:assert/strict";
import { readFileSync, truncateSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { it } from "node:test";
import { endlessPdf, giveMark, markSmallClass, PHOTO, PUZZLE, RIGHT, SMALL_MARKS, smallZip, zipped } from "./classes";
import { APP, inEachBrowser, LEAK, made } from "./driver";

/** Makes each new worker hang as it starts to read the grids in a file of that name. */
function hangOn(name: string): string {
  const prelude = `{ const post = postMessage; self.postMessage = (it) => { post(it); if (it.name === "${name}" && it.step.includes(" ")) for (;;); } };`;
  return `{
    const Real = Blob;
    self.Blob = class extends Real {
      constructor(parts, options) { super(options?.type === "text/javascript" ? [${JSON.stringify(prelude)}, ...parts] : parts, options) }
    };
  }`;
}

/** As a full disk would, for these stores. */
const refuseWrites = (...stores: string[]): string => `{
  const put = self.realPut ??= IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...values) {
    if (${JSON.stringify(stores)}.includes(this.name)) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, values);
  };
}`;

inEachBrowser("trouble", (app) => {
  it("says what is wrong with the wrong file, an empty zip and a huge one", async () => {
    const a = app();
    await a.click("Mark a class");
    await a.add(made("essay.txt", "Dear teacher"));
    await a.sees("No grid could be read in what you added");
    await a.click("Remove essay.txt");
    await a.add(zipped("empty.zip", {}));
    await a.sees("There are no answers in empty.zip");
    await a.click("Remove empty.zip");
    await a.add(made("page.zip", "<html>Please log in</html>"));
    await a.sees("page.zip cannot be opened");
    await a.click("Remove page.zip");

    await a.add(smallZip(), PUZZLE);
    await giveMark(a, "cleo", "85");
    const huge = made("huge.zip", "");
    truncateSync(huge, 3 * 2 ** 30);
    await a.add(huge);
    await a.sees("a homework can have 500 MB. Nothing was added.");
    await a.add(made("other.toml", "size = 4"));
    await a.click("No, the students did both");
    await a.sees("Mark each size by itself");
    await a.click("Remove other.toml");
    assert.deepEqual(await a.marks(), SMALL_MARKS);
  });

  it("loses one row to a file that crashes the worker, and no correction", async () => {
    const a = app();
    await markSmallClass(a);
    let workers = 0;
    a.page.on("workercreated", () => workers++);
    await a.add(made("dev.pdf", endlessPdf()), made("eva.txt", RIGHT));
    await a.sees("students 5");
    assert.deepEqual(await a.marks(), { ...SMALL_MARKS, dev: "–", eva: "100" });
    assert.equal(workers, 1);
    await a.click("dev");
    await a.sees("its reader gave up");
    await a.fill("Your mark", "20");
    await a.sees("20 of 100");
  });

  it("shows progress, and can be stopped", async () => {
    const a = app();
    await a.page.evaluateOnNewDocument(hangOn("slow.jpg"));
    await a.reload();
    await markSmallClass(a);
    await a.add(made("slow.jpg", readFileSync(PHOTO)));
    await a.sees("Reading slow.jpg");
    await a.click("Stop");
    await a.sees("Stopped. Your changes are kept.");
    await a.click("Remove slow.jpg");
    assert.deepEqual(await a.marks(), SMALL_MARKS);
  });

  it("keeps the corrections when there is no room for the files", async () => {
    const [a, zip] = [app(), smallZip()];
    await a.page.evaluate(refuseWrites("files"));
    await markSmallClass(a, zip);
    await a.sees("no room for the newest files");
    await a.reload();
    await a.sees("Add the same files again");
    await a.add(zip, PUZZLE);
    assert.deepEqual(await a.marks(), SMALL_MARKS);
  });

  it("offers a file when there is no room at all, and keeps the work once there is", async () => {
    const a = app();
    await a.page.evaluate(refuseWrites("files", "work"));
    await markSmallClass(a);
    await a.sees("This browser is full");
    assert.ok((await a.download("Save it as a file")).includes('"score":"85"'));
    await a.page.evaluate(refuseWrites());
    await giveMark(a, "ben", "40");
    await a.reload();
    assert.deepEqual(await a.marks(), { ...SMALL_MARKS, ben: "40" });
  });

  it("works from a static host, and its policy lets nothing out", async (test) => {
    const [a, asked] = [app(), [] as unknown[]];
    const server = createServer((request, response) => {
      asked.push(request.url);
      response.setHeader("Content-Type", "text/html").end(readFileSync(APP));
    });
    test.after(() => server.close().closeAllConnections());
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    await a.page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/#mark`);
    await a.add(made("ada.txt", RIGHT));
    assert.deepEqual(await a.marks(), { ada: "100" });
    await a.page.evaluate(async (src) => {
      await fetch(src).catch(() => {});
      await new Promise((onerror) => Object.assign(new Image(), { src, onerror }));
    }, LEAK);
    assert.deepEqual(asked, ["/"]);
    a.requests.length = 0;
  });
});
