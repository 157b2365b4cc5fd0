// Opens the studio on a scratch set, in a headless browser. BROWSER=firefox picks that one over Chromium, and
// TRANSPORT=web picks the web studio over the real binary.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";
import { browserDisk, host } from "./site.js";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {import("playwright-core").BrowserContextOptions & Wishes} Options
 * @typedef {object} Wishes
 * @property {boolean} [cards] Typesetting is most of a test's time, so one that reads no card goes without.
 * @property {boolean} [offline] Whether the web studio may keep itself for offline use.
 * @property {string} [tool] The tab beside the card, or nothing for a first visit.
 * @typedef {{all: () => Promise<Record<string, string>>, write: (name: string, text: string | null) => Promise<void>}} Disk
 */

export const ROOT = resolve(import.meta.dirname, "../..");
export const PRAXIS = resolve(process.env.PRAXIS ?? join(ROOT, "target/debug/praxis"));

/** Milliseconds after which a test stops waiting, and fails. */
const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

export const IS_WEB = process.env.TRANSPORT === "web";
export const IS_FIREFOX = process.env.BROWSER === "firefox";
/** For a test of what only the binary does. */
export const LOCAL = { skip: IS_WEB && "only the binary has this" };

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function launch() {
  // This channel drives the Firefox that people use. Playwright after 1.63 asks more of it than its ESR has.
  if (IS_FIREFOX)
    return firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
    });
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium"), args: ["--disable-gpu"] });
}

/**
 * @param {string} folder
 * @returns {Disk}
 */
function realDisk(folder) {
  const all = async () => {
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
    const isFile = (/** @type {string} */ name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile();
    try {
      return Object.fromEntries(names.filter(isFile).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
    } catch {
      // The studio has just moved one.
      return {};
    }
  };
  return {
    all,
    write: async (name, text) => (text === null ? rmSync(join(folder, name)) : writeFileSync(join(folder, name), text)),
  };
}

/**
 * @param {string} cwd
 * @param {string[]} args
 */
export async function serve(cwd, ...args) {
  const server = spawn(PRAXIS, ["studio", "--no-open", ...args], { cwd, stdio: ["ignore", "pipe", "pipe"] });
  let errors = "";
  server.stderr.on("data", (text) => (errors += text));
  const ended = once(server, "close");
  const failed = ended.then(() => Promise.reject(new Error(`The studio did not start: ${errors}`)));
  const [address] = await Promise.race([once(createInterface(server.stdout), "line"), failed]);
  const stop = async () => {
    server.kill();
    await ended;
    assert.doesNotMatch(errors, /panicked/);
  };
  return { address: String(address), stop };
}

/**
 * Opens the studio. Closing it fails if the page threw, or asked for anything from elsewhere.
 * @param {import("playwright-core").Browser} browser
 * @param {Record<string, string> | null} files The set, or null for the starter pack.
 * @param {Options} [options]
 */
export async function open(browser, files, { cards = true, offline = false, tool = "sandbox", ...options } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "praxis-studio-"));
  for (const [name, text] of Object.entries(files ?? {})) writeFileSync(join(folder, name), text);
  const site = IS_WEB
    ? await host([...(cards ? [] : ["typesetter.bin"]), ...(offline ? [] : ["offline.js"])])
    : undefined;
  const server = site ?? (await serve(folder, "--port", "0", ...(files ? ["."] : [])));
  const context = await browser.newContext({
    viewport: { width: 1280, height: 680 },
    ...options,
    ...(IS_FIREFOX && { isMobile: false }),
  });
  const disk = IS_WEB
    ? await browserDisk(context, server.address, files)
    : realDisk(files ? folder : join(folder, "my-starter-pack"));
  if (!cards && !IS_WEB)
    await context.route("**/api/spell", (route) => route.fulfill({ status: 422, body: "No card." }));
  if (tool)
    await context.addInitScript(
      (tool) => window === top && location.protocol === "http:" && Object.assign(localStorage, { toured: "yes", tool }),
      tool,
    );
  const page = await context.newPage();
  context.setDefaultTimeout(PATIENCE);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => {
    if (request.url().startsWith("http") && new URL(request.url()).origin !== new URL(server.address).origin)
      faults.push(request.url());
  });
  await page.goto(server.address);
  await page.locator("#problem-count:not(:empty)").waitFor();
  const close = async () => {
    await context.close();
    await server.stop();
    rmSync(folder, { recursive: true });
    assert.deepEqual(faults, []);
  };
  return { page, folder, server, site, disk, close };
}

/**
 * Waits for a value to equal another, or to match a pattern.
 * @param {() => unknown} read
 * @param {unknown} expected
 */
export async function eventually(read, expected) {
  for (const deadline = Date.now() + PATIENCE; ; await sleep(30)) {
    const value = await read();
    try {
      return expected instanceof RegExp ? assert.match(String(value), expected) : assert.deepEqual(value, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** @param {Page} page */
export async function editorText(page) {
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

/**
 * Puts the cursor at the end of the first line that holds some text.
 * @param {Page} page
 * @param {string} text
 */
export async function endOfLine(page, text) {
  await page.locator(".cm-line", { hasText: text }).first().click();
  await page.keyboard.press("End");
}

/**
 * The squares of a board that bear a mark, in alphabetical order.
 * @param {Page} page
 * @param {string} board
 * @param {string} mark
 */
export function marked(page, board, mark) {
  const squares = page.locator(`${board} .square:has(.${mark})`);
  return squares.evaluateAll((all) =>
    all
      .map((square) => square.dataset.square)
      .sort()
      .join(" "),
  );
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function button(page, name) {
  return page.getByRole("button", { name });
}

/**
 * Presses a button, and gives the file that it downloads.
 * @param {Page} page
 * @param {string} name
 */
export async function downloaded(page, name) {
  const press = () => page.getByRole("button", { name }).last().click();
  if (IS_FIREFOX) return intercepted(page, press);
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
}

/**
 * Playwright is not told of a file that a page makes in Firefox, so it is taken as the page hands it over.
 * @param {Page} page
 * @param {() => Promise<void>} press
 */
async function intercepted(page, press) {
  const caught = await page.evaluateHandle(() => {
    const file = { name: "", blob: new Blob() };
    URL.createObjectURL = (blob) => ((file.blob = /** @type {Blob} */ (blob)), "#");
    HTMLAnchorElement.prototype.click = function () {
      file.name = this.download;
    };
    return file;
  });
  await press();
  await eventually(() => caught.evaluate(({ name }) => name), /./);
  const { name, address } = await caught.evaluate(async ({ name, blob }) => {
    const reader = new FileReader();
    reader.readAsDataURL(blob);
    await new Promise((resolve) => (reader.onload = resolve));
    return { name, address: String(reader.result) };
  });
  const [path, bytes] = [
    join(mkdtempSync(join(tmpdir(), "praxis-download-")), name),
    Buffer.from(address.split(",")[1], "base64"),
  ];
  writeFileSync(path, bytes);
  page.context().once("close", () => rmSync(dirname(path), { recursive: true }));
  return { name, path, bytes };
}

/**
 * Downloads something from the print dialog.
 * @param {Page} page
 * @param {string} kind
 */
export async function printed(page, kind) {
  if (!(await page.locator("dialog.print").count())) await button(page, "Print and export").click();
  await page.getByLabel("Make").selectOption(kind);
  return downloaded(page, "Download");
}

/**
 * Types over a number. Playwright's `fill` only adds to one in Firefox.
 * @param {import("playwright-core").Locator} box
 * @param {string} digits
 */
export async function retype(box, digits) {
  await box.press("Control+a");
  await box.page().keyboard.type(digits);
}

/**
 * A tap of a finger. Firefox makes no click of one that a test sends, so there it is the mouse.
 * @param {import("playwright-core").Locator} control
 */
export function tap(control) {
  return IS_FIREFOX ? control.click() : control.tap();
}

/**
 * Drops a file on an element.
 * @param {import("playwright-core").Locator} target
 * @param {string} name
 * @param {string} text
 */
export function drop(target, name, text) {
  return target.evaluate(
    (element, [name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

/**
 * @param {string} name
 * @param {string} figure
 * @param {string[]} lines
 */
export function spell(name, figure, ...lines) {
  const clauses = [`figure ${figure}`, "fatigue 3", ...lines];
  return `spell "${name}" {\n${clauses.map((clause) => `    ${clause}\n`).join("")}}\n`;
}

export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const ARMY = `spell "Hare" {
    figure knight
    fatigue 3
    leaper (1,2)
}

spell "Mantis" {
    figure king
    fatigue 4
    rider up to 1
    locust 2
}
`;
