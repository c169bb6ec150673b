// Uses the built file from `file://` in WebKit, which Puppeteer cannot drive. Its window is always a private one.

import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { APP, downloaded, dropFiles, emptyFolder, filesToDrop, PASSWORD, scratch } from "./driver";

/** Only a test that fails waits so long. */
const MOST_MILLISECONDS = 120_000;
const MILLISECONDS_BETWEEN_LOOKS = 50;
const MILLISECONDS_LOOKING = 900;
/** WebDriver's codes for the keys. */
export const ENTER = "\uE007";
const TAB = "\uE004";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export class WebKit {
  private readonly home = mkdtempSync(join(scratch, "webkit-"));
  private readonly downloads = join(this.home, "downloads");
  private driver?: ChildProcess;
  private address = "";
  private log = "";

  async start(): Promise<void> {
    mkdirSync(this.downloads);
    writeFileSync(join(this.home, "user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${this.downloads}"\n`);
    const [port, home] = [await freePort(), this.home];
    const folders = { HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home, XDG_DATA_HOME: home, TMPDIR: home };
    // Compositing is slow with no graphics card, and a message bus that was started for the browser would outlive it.
    const bare = { GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1", DBUS_SESSION_BUS_ADDRESS: "disabled:" };
    const env = { ...process.env, ...folders, ...bare, LANGUAGE: "en", LC_ALL: "C.UTF-8" };
    const words = ["--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`];
    // In a group of its own, so that the screen, the driver and the browser can be ended together.
    const driver = spawn("xvfb-run", words, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    for (const output of [driver.stdout, driver.stderr]) output.on("data", (text) => (this.log += text));
    await once(driver, "spawn").catch(() => assert.fail("install xvfb, xauth and webkit2gtk-driver"));
    [this.driver, this.address] = [driver, `http://127.0.0.1:${port}`];
    await this.until("WebKitWebDriver", () => {
      assert.equal(driver.exitCode, null, this.log);
      return fetch(`${this.address}/status`).catch(() => undefined);
    });
    const { sessionId } = await this.send<{ sessionId: string }>("/session", {
      capabilities: { alwaysMatch: { timeouts: { script: MOST_MILLISECONDS } } },
    });
    this.address += `/session/${sessionId}`;
    await this.send("/url", { url: pathToFileURL(APP).href });
    await this.idle();
  }

  async close(): Promise<void> {
    if (!this.driver?.pid || this.driver.exitCode !== null) return;
    // The pipes close when the last of them has ended, and nothing more is written to their folder.
    const closed = once(this.driver, "close");
    process.kill(-this.driver.pid);
    await closed;
  }

  private async send<T>(path: string, body: object): Promise<T> {
    const signal = AbortSignal.timeout(MOST_MILLISECONDS);
    const response = await fetch(this.address + path, { method: "POST", body: JSON.stringify(body), signal });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}\n${this.log}`);
    return value;
  }

  run<Values extends unknown[], T>(script: (...values: Values) => T, ...args: Values): Promise<T> {
    // The test runner's compiler wraps named functions in `__name`.
    return this.send("/execute/sync", { script: `const __name = (it) => it; return (${script})(...arguments)`, args });
  }

  private async until<T>(what: string, look: () => Promise<T> | T): Promise<NonNullable<T>> {
    for (const end = performance.now() + MOST_MILLISECONDS; performance.now() < end; ) {
      const found = await look();
      if (found) return found;
      await sleep(MILLISECONDS_BETWEEN_LOOKS);
    }
    assert.fail(`no ${what} in:\n${await this.text().catch(() => this.log)}`);
  }

  text(): Promise<string> {
    return this.run(() => document.body.innerText.replace(/\s+/g, " "));
  }

  async sees(...texts: string[]): Promise<void> {
    for (const text of texts) await this.until(`"${text}"`, async () => (await this.text()).includes(text));
  }

  async idle(): Promise<void> {
    const isIdle = () => Boolean(document.querySelector("main") && !document.querySelector('[aria-busy="true"]'));
    await this.until("end to its work", () => this.run(isIdle));
  }

  /** Takes as long as a person does to see where the focus has gone. */
  async looksAt(selector: string): Promise<void> {
    await this.idle();
    await this.until(`focus on ${selector}`, () => this.run((it) => document.activeElement?.matches(it), selector));
    await sleep(MILLISECONDS_LOOKING);
  }

  /** It waits for a screen that has stopped changing. */
  async click(words: string): Promise<void> {
    const search = (words: string) => {
      const all = (document.querySelector("dialog[open]") ?? document).querySelectorAll(
        "button:enabled, a[href], summary",
      );
      return [...all].find((it) => (it.getAttribute("aria-label") ?? it.textContent)?.trim().startsWith(words));
    };
    await this.idle();
    const [id] = Object.values(await this.until(`"${words}"`, () => this.run(search, words)));
    await this.send(`/element/${id}/click`, {});
  }

  /** A message covers part of the screen, and may go by itself before it can be clicked. */
  async closeMessage(): Promise<void> {
    await this.run(() => document.querySelector<HTMLElement>('[aria-label="Close this message"]')?.click());
  }

  async type(text: string): Promise<void> {
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  async drop(paths: string[]): Promise<void> {
    await this.idle();
    await this.run(dropFiles, filesToDrop(paths), "main");
  }

  /** The focus stays in the field. */
  async typeIn(label: string, text: string): Promise<void> {
    const choose = (words: string): boolean => {
      const all = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("label")];
      const field = all
        .find((it) => it.textContent?.trim().startsWith(words))
        ?.querySelector<HTMLInputElement>("input, textarea");
      field?.focus();
      field?.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      field?.select();
      return Boolean(field);
    };
    await this.until(`"${label}"`, () => this.run(choose, label));
    await this.type(text.replaceAll("\n", ENTER));
  }

  fill(label: string, text: string): Promise<void> {
    return this.typeIn(label, text + TAB);
  }

  async choose(label: string, option: string): Promise<void> {
    const choose = (words: string, wanted: string): boolean => {
      const list = [...document.querySelectorAll("label")]
        .find((it) => it.textContent?.startsWith(words))
        ?.querySelector("select");
      const at = [...(list?.options ?? [])].findIndex(({ text }) => text.startsWith(wanted));
      if (!list || at < 0) return false;
      list.selectedIndex = at;
      return list.dispatchEvent(new Event("change", { bubbles: true }));
    };
    await this.until(`"${option}"`, () => this.run(choose, label, option));
  }

  async setPassword(): Promise<void> {
    await this.fill("New password", PASSWORD);
    await this.typeIn("The same again", `${PASSWORD}\n`);
    await this.sees("kept under your password");
    await this.closeMessage();
  }

  async unlockIfAsked(): Promise<void> {
    const isLocked = () => this.run(() => document.querySelector(".closed input") !== null);
    if (!(await isLocked())) return;
    await this.typeIn("Password", `${PASSWORD}\n`);
    await this.until("open work", async () => !(await isLocked()));
    await this.idle();
  }

  /** Goes on in a new tab. */
  async newTab(closesThis = false): Promise<void> {
    const { handle } = await this.send<{ handle: string }>("/window/new", { type: "tab" });
    if (closesThis) await fetch(`${this.address}/window`, { method: "DELETE" });
    await this.send("/window", { handle });
    await this.send("/url", { url: pathToFileURL(APP).href });
    await this.idle();
  }

  async upload(button: string, path: string): Promise<void> {
    const search = (words: string) =>
      [...document.querySelectorAll("button")].find((it) => it.textContent?.startsWith(words))?.nextElementSibling;
    const [id] = Object.values(await this.until(`"${button}"`, () => this.run(search, button)));
    await this.send(`/element/${id}/value`, { text: path });
  }

  async download(button: string): Promise<Buffer> {
    emptyFolder(this.downloads);
    await this.click(button);
    return this.until(`download from "${button}"`, () => downloaded(this.downloads));
  }

  async showsAPicture(): Promise<void> {
    await this.until("picture", () =>
      this.run(() => document.querySelector<HTMLImageElement>(".picture img")?.naturalWidth),
    );
  }

  /** Each student's mark, by name. */
  async marks(): Promise<Record<string, string>> {
    await this.until("table", () => this.run(() => document.querySelector(".figures") !== null));
    await this.idle();
    return this.run(() => {
      const rows = [...document.querySelectorAll<HTMLTableRowElement>("tbody tr")];
      return Object.fromEntries(rows.map(({ cells }) => [cells[0]?.textContent, cells[2]?.textContent]));
    });
  }

  async reload(): Promise<void> {
    await this.idle();
    await this.reloadAtOnce();
  }

  async reloadAtOnce(): Promise<void> {
    await this.send("/refresh", {});
    await this.idle();
    await this.unlockIfAsked();
  }
}
