// Times the app in each browser, from a person's action to the result on the screen.

import { statSync } from "node:fs";
import { PHOTO, PUZZLE, RIGHT, WRONG, zipped } from "./classes";
import { APP, App, BRANDS, launch } from "./driver";

const RUNS = 5;
/** A photo of one's own may be named. */
const photo = process.argv[2] ?? PHOTO;

const classOf = (count: number): string =>
  zipped(
    "class.zip",
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`student ${at}.txt`, at % 3 ? RIGHT : WRONG])),
  );

async function seconds(job: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await job();
  return (performance.now() - start) / 1000;
}

/** Each job has a fresh page, so that nothing has warmed the core. */
async function timesOf(app: App): Promise<Record<string, number>> {
  const times: Record<string, number> = {};
  for (const [job, files] of [
    ["30 typed answers", [classOf(30), PUZZLE]],
    ["a photo", [photo]],
    ["1,000 typed answers", [classOf(1000), PUZZLE]],
  ] as const) {
    await app.page.goto("about:blank");
    times.ready = await seconds(() => app.open("mark"));
    times[job] = await seconds(() => app.add(...files).then(() => app.page.waitForSelector("tbody tr")));
    if (job.startsWith("1,000")) {
      await app.click("student 0");
      await (await app.field("Your mark")).type("55");
      times["a mark among 1,000"] = await seconds(() =>
        app.page.keyboard.press("Enter").then(() => app.sees("55 of 100")),
      );
    }
    await app.click("Wipe everything");
    await app.click("Wipe it all");
    await app.sees("Everything is wiped");
  }
  return times;
}

console.log(`${(statSync(APP).size / 1e6).toFixed(2)} MB; seconds, the median of ${RUNS} runs`);
for (const brand of BRANDS) {
  const { browser, downloads } = await launch(brand);
  const [app, runs] = [new App(await browser.newPage(), downloads), [] as Record<string, number>[]];
  while (runs.length < RUNS) runs.push(await timesOf(app));
  console.log(await browser.version());
  for (const job of Object.keys(runs[0] ?? {})) {
    console.log(
      `  ${job}: ${runs
        .map((it) => it[job] ?? 0)
        .sort((a, b) => a - b)
        [RUNS >> 1]?.toFixed(2)}`,
    );
  }
  await browser.close();
}
