// Times the app in each browser, from a person's action to the result on the screen.

import { statSync } from "node:fs";
import { PHOTO, PUZZLE, RIGHT, WRONG, zipped } from "./classes";
import { APP, App, BRANDS, launch, PASSWORD } from "./driver";
import { yearsWork } from "./year";

const RUNS = 5;
/** A photo of one's own may be named. */
const photo = process.argv[2] ?? PHOTO;

let marksGiven = 0;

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

async function wipe(app: App): Promise<void> {
  await app.click("Wipe everything");
  await app.click("Wipe it all");
  await app.sees("Everything is wiped");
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
    await wipe(app);
  }
  return times;
}

/** With a year's work stored under a password. */
async function timesOfAYear(app: App): Promise<Record<string, number>> {
  const times: Record<string, number> = {};
  const open = (title: string) => () => app.click(title).then(() => app.marks());
  await app.click("Classes");
  await app.page.goto("about:blank");
  times["a year: asks for the password"] = await seconds(() => app.open());
  await app.typeIn("Password", PASSWORD);
  times["a year: shows the classes"] = await seconds(() =>
    app.page.keyboard.press("Enter").then(() => app.sees("Year 9")),
  );
  times["a year: opens a scanned homework"] = await seconds(open("Week 40"));
  await app.click("Classes");
  times["a year: opens a typed homework"] = await seconds(open("Week 39"));
  await app.click("Pupil Number1");
  await app.typeIn("Your mark", String(++marksGiven));
  times["a year: stores a mark"] = await seconds(() =>
    app.page.keyboard
      .press("Enter")
      .then(() => app.sees(`a mark of ${marksGiven}`))
      .then(() => app.idle()),
  );
  times["a year: shows a register"] = await seconds(() => app.click("Year 5").then(() => app.sees("Trend")));
  return times;
}

async function report(runOnce: () => Promise<Record<string, number>>): Promise<void> {
  const runs: Record<string, number>[] = [];
  while (runs.length < RUNS) runs.push(await runOnce());
  for (const job of Object.keys(runs[0] ?? {})) {
    const sorted = runs.map((it) => it[job] ?? 0).sort((a, b) => a - b);
    console.log(`  ${job}: ${sorted[RUNS >> 1]?.toFixed(2)}`);
  }
}

console.log(`${(statSync(APP).size / 1e6).toFixed(2)} MB; seconds, the median of ${RUNS} runs`);
let year: string | undefined;
for (const brand of BRANDS) {
  const { browser, downloads } = await launch(brand);
  const app = new App(await browser.newPage(), downloads);
  app.page.setDefaultTimeout(600_000);
  console.log(await browser.version());
  await report(() => timesOf(app));

  year ??= await yearsWork(app).finally(() => wipe(app));
  const file = year;
  const opening = await seconds(() =>
    app
      .upload("Open saved work", file)
      .then(() => app.sees("Year 9"))
      .then(() => app.idle()),
  );
  console.log(
    `  opening a year's saved work, of ${(statSync(file).size / 1e6).toFixed(0)} MB, once: ${opening.toFixed(1)}`,
  );
  await app.setPassword();
  console.log(
    `  reading its 30 scanned pages, once: ${(await seconds(() => app.click("Week 40").then(() => app.marks()))).toFixed(1)}`,
  );
  console.log(
    `  saving it, once: ${(await seconds(() => app.click("Save my work as").then(() => app.idle()))).toFixed(1)}`,
  );
  await report(() => timesOfAYear(app));
  await browser.close();
}
