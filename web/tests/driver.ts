// Uses the built file from `file://` as a person would: by the words on the screen.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { after, afterEach, before, beforeEach, describe } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import puppeteer, { type Browser, type ElementHandle, type Page } from "puppeteer-core";

export const APP = resolve("dist/sudoku-check.html");
export const FIXTURES = resolve("../fixtures");
/** What a test asks for, to see it refused. */
export const LEAK = "/leak";
export const PASSWORD = "sieben grüne Äpfel";
const COMMAND = resolve(process.env.SUDOKU_CHECK ?? "../target/debug/sudoku-check");
const MILLISECONDS_PRESSED = 300;
const MILLISECONDS_LOOKING = 1000;
const PROGRAMS = { chrome: ["chromium", "chromium-browser", "google-chrome"], firefox: ["firefox-esr", "firefox"] };
export type Brand = keyof typeof PROGRAMS;
const CHOSEN = process.env.BROWSERS?.split(",") ?? [...Object.keys(PROGRAMS), "webkit"];
export const BRANDS = CHOSEN.filter((name) => name !== "webkit") as Brand[];
export const usesWebKit = CHOSEN.includes("webkit");

export const scratch = mkdtempSync(join(tmpdir(), "sudoku-app-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function made(name: string, content: string | Uint8Array): string {
  const path = join(mkdtempSync(join(scratch, "made-")), name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** Runs the command in a new folder, and returns that. */
export function command(...words: string[]): string {
  const cwd = mkdtempSync(join(scratch, "command-"));
  execFileSync(COMMAND, words, { cwd, stdio: "pipe" });
  return cwd;
}

export function emptyFolder(folder: string): void {
  for (const name of readdirSync(folder)) rmSync(join(folder, name));
}

/** The one file in the folder, once the browser has finished it. */
export function downloaded(folder: string): Buffer | undefined {
  const [name, other] = readdirSync(folder);
  if (!name || other || /\.(crdownload|part|wkdownload)$|^\./.test(name)) return undefined;
  const bytes = readFileSync(join(folder, name));
  return bytes.length > 0 ? bytes : undefined;
}

export async function launch(brand: Brand, languages = "en-US"): Promise<{ browser: Browser; downloads: string }> {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const executablePath = PROGRAMS[brand].flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
  assert.ok(executablePath, `install ${PROGRAMS[brand][0]}`);
  const downloads = mkdtempSync(join(scratch, "downloads-"));
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const browser = await puppeteer.launch({
    browser: brand,
    executablePath,
    defaultViewport: { width: 1280, height: 800 },
    ...(brand === "chrome"
      ? {
          args: [
            ...asRoot,
            "--disable-gpu",
            "--disable-quic",
            "--disable-component-update",
            `--accept-lang=${languages}`,
          ],
          downloadBehavior: { policy: "allow", downloadPath: downloads },
        }
      : {
          extraPrefsFirefox: {
            "intl.accept_languages": languages,
            "browser.download.folderList": 2,
            "browser.download.dir": downloads,
            "browser.download.alwaysOpenPanel": false,
            // A PDF would open in a tab of its own, and the app behind it would be slowed.
            "pdfjs.disabled": true,
          },
        }),
  });
  return { browser, downloads };
}

/** Runs in the page. A press that misses the control does nothing, until the result is called to say whether one hit. */
function aimAt(control: HTMLElement): () => boolean {
  const listening = new AbortController();
  let isHit: boolean | undefined;
  const watch = (event: Event): void => {
    isHit ??= control.contains(event.target as Node);
    if (isHit) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const name of ["pointerdown", "mousedown", "click"])
    addEventListener(name, watch, { capture: true, signal: listening.signal });
  control.scrollIntoView({ block: "center" });
  return () => {
    listening.abort();
    return isHit === true;
  };
}

export const filesToDrop = (paths: string[]) =>
  paths.map((path) => ({ name: basename(path), inBase64: readFileSync(path, "base64") }));

/** Runs in the page. No driver can drag from the desktop, so it makes the event that a drop would. */
export function dropFiles(files: ReturnType<typeof filesToDrop>, onto: string): void {
  const dataTransfer = new DataTransfer();
  for (const { name, inBase64 } of files) {
    const type = name.endsWith(".jpg") ? "image/jpeg" : "";
    dataTransfer.items.add(new File([Uint8Array.from(atob(inBase64), (it) => it.charCodeAt(0))], name, { type }));
  }
  const drop = Object.defineProperty(new Event("drop", { bubbles: true }), "dataTransfer", { value: dataTransfer });
  document.querySelector(onto)?.dispatchEvent(drop);
}

export class App {
  readonly requests: string[] = [];
  readonly errors: string[] = [];

  constructor(
    public page: Page,
    readonly downloads: string,
    listens = true,
  ) {
    if (listens) this.listen();
  }

  private listen(): void {
    const { page } = this;
    page.setDefaultTimeout(20_000);
    page.on("request", (request) => void this.requests.push(request.url()));
    page.on("pageerror", (error) => void this.errors.push(String(error)));
    page.on("dialog", (dialog) => void dialog.accept());
  }

  async open(route = ""): Promise<void> {
    // The test runner's compiler wraps named functions in this.
    await this.page.evaluateOnNewDocument("globalThis.__name = (it) => it");
    await this.page.goto(`${pathToFileURL(APP)}#${route}`);
    await this.idle();
  }

  /** It waits until all is stored, and gives the password if one is set. */
  async reload(): Promise<void> {
    await this.idle();
    await this.reloadAtOnce();
  }

  async reloadAtOnce(): Promise<void> {
    await this.page.reload();
    await this.idle();
    await this.unlockIfAsked();
  }

  async unlockIfAsked(): Promise<void> {
    if (!(await this.run(() => document.querySelector(".closed input") !== null))) return;
    await this.typeIn("Password", `${PASSWORD}\n`);
    await this.page.waitForFunction(() => !document.querySelector(".closed"));
    await this.idle();
  }

  async setPassword(): Promise<void> {
    await this.fill("New password", PASSWORD);
    await this.typeIn("The same again", `${PASSWORD}\n`);
    await this.sees("kept under your password");
    await this.click("Close this message");
  }

  /** Goes on in a new tab. Gives the old one, which is closed at once if that is asked for. */
  async newTab(closesThis = false): Promise<App> {
    const [old, next] = [new App(this.page, this.downloads, false), await this.page.browser().newPage()];
    if (closesThis) await this.page.close();
    this.page = next;
    this.listen();
    await this.open();
    return old;
  }

  /** As from the desktop, onto whatever the selector finds. */
  async drop(paths: string[], onto = "main"): Promise<void> {
    await this.idle();
    await this.page.evaluate(dropFiles, filesToDrop(paths), onto);
  }

  async openLast(): Promise<void> {
    await this.page.waitForSelector(".homeworks a");
    await this.page.click(".homeworks a");
    // The screen changes a moment after the click, and until then a drop goes to the one before.
    await this.page.waitForFunction(() => !document.querySelector(".homeworks"));
  }

  run<Values extends unknown[], T>(script: (...values: Values) => T, ...args: Values): Promise<T> {
    return this.page.evaluate(script as (...values: unknown[]) => T, ...args) as Promise<T>;
  }

  async idle(): Promise<void> {
    await this.page.waitForFunction(
      () => document.querySelector("main") && !document.querySelector('[aria-busy="true"]'),
    );
  }

  /** The innermost dialog is searched, if one is open. */
  private async find(selector: string, words: string): Promise<ElementHandle<HTMLElement>> {
    const search = (selector: string, words: string) =>
      [...(document.querySelector("dialog[open]") ?? document).querySelectorAll<HTMLElement>(selector)].find(
        (it) => (it.getAttribute("aria-label") ?? it.textContent)?.trim().startsWith(words) && !it.matches(":disabled"),
      );
    const found = await this.page
      .waitForFunction(search, { polling: 30 }, selector, words)
      .catch(() => this.fail(`no "${words}"`));
    return found as ElementHandle<HTMLElement>;
  }

  private async fail(what: string): Promise<never> {
    assert.fail(`${what} in:\n${await this.text()}`);
  }

  text(): Promise<string> {
    return this.page.evaluate(() => document.body.innerText);
  }

  async sees(...texts: string[]): Promise<void> {
    const shows = (text: string) => document.body.innerText.replace(/\s+/g, " ").includes(text);
    for (const text of texts)
      await this.page.waitForFunction(shows, { polling: 30 }, text).catch(() => this.fail(`no "${text}"`));
  }

  /** It tries again if the screen was changing, and took the control away or moved it. */
  async click(words: string, tries = 5): Promise<void> {
    const control = await this.find("button, a[href], summary, .tick", words);
    const aim = await control.evaluateHandle(aimAt);
    const fault = await control.click().catch((error: Error) => error);
    const isHit = await aim.evaluate((end) => end());
    if (isHit) return sleep(50);
    if (tries === 1) throw fault ?? new Error(`"${words}" would not keep still`);
    return this.click(words, tries - 1);
  }

  async field(label: string): Promise<ElementHandle<HTMLElement>> {
    return (await (await this.find("label", label)).$("input, textarea, select")) as ElementHandle<HTMLElement>;
  }

  /** The focus stays in the field. */
  async typeIn(label: string, text: string): Promise<void> {
    const field = await this.field(label);
    // The press tells the app that a person chose the field, even if the focus was there already.
    await field.focus();
    await field.evaluate((it) => it.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true })));
    await field.evaluate((it) => (it as HTMLInputElement).select());
    await this.page.keyboard.type(text);
  }

  async fill(label: string, text: string): Promise<void> {
    await this.typeIn(label, text);
    await this.page.keyboard.press("Tab");
  }

  async choose(label: string, option: string): Promise<void> {
    const list = (await this.field(label)) as ElementHandle<HTMLSelectElement>;
    const value = await list.evaluate(
      (it, words) => [...it.options].find(({ text }) => text.startsWith(words))?.value,
      option,
    );
    await list.select(value ?? (await this.fail(`no option "${option}"`)));
  }

  async chooseLanguage(tag: string): Promise<void> {
    await this.page.select(".language select", tag);
    await this.page.waitForSelector(`html[lang="${tag}"]`);
  }

  async upload(button: string, ...paths: string[]): Promise<void> {
    const input = await (await this.find("button", button)).evaluateHandle(
      (it) => it.nextElementSibling as HTMLInputElement,
    );
    await input.uploadFile(...paths);
  }

  add(...paths: string[]): Promise<void> {
    return this.upload("Choose files", ...paths);
  }

  /** The core is told nothing until the job is done, as if it were busy with a large class. */
  async whileCoreIsBusy(job: () => Promise<unknown>): Promise<void> {
    const release = await this.page.evaluateHandle(() => {
      const [post, held] = [Worker.prototype.postMessage, [] as (() => void)[]];
      Worker.prototype.postMessage = function (this: Worker, ...values: unknown[]) {
        held.push(() => Reflect.apply(post, this, values));
      };
      return () => {
        Worker.prototype.postMessage = post;
        for (const send of held) send();
      };
    });
    await job();
    await release.evaluate((it) => it());
  }

  /** Clicks as a person does, who holds the button for long enough that the core answers meanwhile. */
  async clickSlowly(words: string): Promise<void> {
    await this.press(words);
    await this.letGo();
  }

  async press(words: string): Promise<void> {
    const control = await this.find("button, a[href], summary, .tick", words);
    await control.evaluate((it) => it.scrollIntoView({ block: "center" }));
    await control.hover();
    await this.page.mouse.down();
  }

  async letGo(): Promise<void> {
    await this.page.waitForFunction(() => !document.querySelector('main[aria-busy="true"]'), { polling: 30 });
    await sleep(MILLISECONDS_PRESSED);
    await this.page.mouse.up();
  }

  async download(button: string, click = () => this.click(button)): Promise<Buffer> {
    emptyFolder(this.downloads);
    await click();
    for (let waited = 0; waited < 400; waited++) {
      await sleep(50);
      const bytes = downloaded(this.downloads);
      if (bytes) return bytes;
    }
    return this.fail(`no download from "${button}"`);
  }

  /** Each student's mark, by name. */
  async marks(): Promise<Record<string, string>> {
    await this.page
      .waitForFunction(() => document.querySelector(".figures") !== null)
      .catch(() => this.fail("no marks"));
    await this.idle();
    return this.run(() => {
      const rows = [...document.querySelectorAll<HTMLTableRowElement>("tbody tr")];
      return Object.fromEntries(rows.map(({ cells }) => [cells[0]?.textContent, cells[2]?.textContent]));
    });
  }

  async focusIsOn(selector: string): Promise<void> {
    const isOn = (it: string) => document.activeElement?.matches(it);
    await this.page.waitForFunction(isOn, { polling: 30 }, selector).catch(() => this.fail(`no focus on ${selector}`));
  }

  /** From now on, time passes for the app only in `pause`, so that keys are as quick on any machine. */
  async stopClock(): Promise<void> {
    await this.page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
  }

  /** Moves the app's clock on, without waiting. */
  async pause(milliseconds: number): Promise<void> {
    await this.page.evaluate((by) => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + by;
    }, milliseconds);
  }

  /** Takes as long as a person does to see where the focus has gone. */
  async looksAt(selector: string): Promise<void> {
    await this.idle();
    await this.focusIsOn(selector);
    await this.pause(MILLISECONDS_LOOKING);
  }

  async isAccessible(): Promise<void> {
    await this.idle();
    await this.page.evaluate(`${axe.source}; undefined`);
    const { violations } = (await this.page.evaluate(
      "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => ({ violations }))",
    )) as axe.AxeResults;
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
      [],
    );
  }

  isInView(selector: string): Promise<boolean> {
    return this.page.$eval(selector, (it) => {
      const { top, bottom, height } = it.getBoundingClientRect();
      return height > 0 && top >= -1 && bottom <= innerHeight;
    });
  }

  async fitsTheWindow(what: string): Promise<void> {
    const fits = await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
    assert.ok(fits, `${what} is wider than the window`);
  }
}

/** Each test starts with nothing stored, and must end with no request made and no script failed. */
export function inEachBrowser(title: string, define: (app: () => App, brand: Brand) => void): void {
  for (const brand of BRANDS) {
    describe(`${title}, in ${brand}`, () => {
      let launched: Awaited<ReturnType<typeof launch>>;
      let app: App;
      before(async () => {
        launched = await launch(brand);
      });
      beforeEach(async () => {
        app = new App(await launched.browser.newPage(), launched.downloads);
        await app.open();
        // The browser remembers the last test's choice.
        await app.chooseLanguage("en");
        await app.click("Wipe everything");
        await app.click("Wipe it all");
        await app.click("Close this message");
      });
      afterEach(async () => {
        for (const page of (await launched.browser.pages()).filter((it) => it.url() !== "about:blank"))
          await page.close();
        assert.deepEqual(
          app.errors.filter((it) => !it.includes(LEAK)),
          [],
        );
        assert.deepEqual(
          app.requests.filter((url) => !/^(blob|data):/.test(url) && !url.startsWith(pathToFileURL(APP).href)),
          [],
        );
      });
      after(() => launched.browser.close());
      define(() => app, brand);
    });
  }
}
