// The workshop and the duel table as the tests see them, in one browser for each file of tests.

import { after } from "node:test";
import { ARMY, button, editorText, eventually, launch, open } from "./support.js";

/**
 * @typedef {import("node:test").TestContext} TestContext
 * @typedef {import("./support.js").Options} Options
 */

export const browser = await launch();
after(() => browser.close());

/**
 * @param {TestContext} t
 * @param {Record<string, string> | null} files
 * @param {Options} [options]
 */
export async function studio(t, files = { "army.spell": ARMY }, options) {
  const opened = await open(browser, files, options);
  t.after(opened.close);
  const { page, disk } = opened;
  return {
    ...opened,
    onDisk: async (name = "army.spell") => (await disk.all())[name],
    /** Whether some kept draft or duel has these words. Only its text counts, as a random id may spell a square. */
    hasKept: async (/** @type {string} */ words) =>
      Object.entries(await disk.all()).some(
        ([name, stored]) => /^\.praxis-drafts.kept.*json$/.test(name) && JSON.parse(stored).kept.text.includes(words),
      ),
    view: (/** @type {string} */ name) => page.getByRole("tab", { name, exact: true }).click(),
    toast: () => page.locator("#toast").textContent(),
    text: () => editorText(page),
    card: () => page.locator("#card").getAttribute("alt"),
    problems: () => page.locator("#problem-count").textContent(),
    pick: (/** @type {string} */ name) => page.locator("#shelf button", { hasText: name }).click(),
    square: (/** @type {string} */ name) => page.locator(`#workshop [data-square="${name}"]:visible`),
  };
}

/**
 * @param {TestContext} t
 * @param {Record<string, string>} choices The value for each field of the form.
 * @param {{duel?: string, spells?: string, device?: Options}} [set]
 */
export async function table(t, choices, { duel = "", spells = ARMY, device } = {}) {
  const opened = await studio(
    t,
    { "army.spell": spells, "duel.yaml": `spells: [army.spell]\n${duel}` },
    { cards: false, ...device },
  );
  const { page } = opened;
  await page.getByRole("tab", { name: "Duel table" }).click();
  for (const [name, value] of Object.entries(choices)) {
    await page.getByRole("combobox", { name: new RegExp(`^${name}`) }).selectOption(value);
  }
  await button(page, "Begin the duel").click();
  await page.locator(".game[data-asking]").waitFor();
  const square = (/** @type {string} */ name) => page.locator(`#table [data-square="${name}"]`);
  const box = page.getByLabel("Move or command");
  return {
    ...opened,
    square,
    box,
    asks: (/** @type {string} */ asking) => page.locator(`.game[data-asking="${asking}"]`).waitFor(),
    holds: (/** @type {string} */ name, /** @type {string} */ what) =>
      eventually(() => square(name).getAttribute("aria-label"), what ? `${name}, ${what}` : name),
    question: () => page.locator(".ask h2").textContent(),
    notice: () => page.locator(".notice").textContent(),
    log: () => page.locator(".log").textContent(),
    /** Types commands that the referee takes. */
    say: async (/** @type {string[]} */ ...lines) => {
      for (const line of lines) {
        await box.fill(line);
        await box.press("Enter");
        await eventually(
          async () => (await box.inputValue()) && `${line}: ${await page.locator(".notice").textContent()}`,
          "",
        );
      }
    },
  };
}
