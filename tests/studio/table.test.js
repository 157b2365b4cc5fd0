// Summoning and playing at the duel table, in a real browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { table } from "./pages.js";
import { IS_FIREFOX, LOCAL, PHONE, button, downloaded, eventually, marked, serve } from "./support.js";

test("summoning shows each push and each refusal, and the computer answers", async (t) => {
  const { page, square, asks, holds, notice, log } = await table(t, { Black: "1" });
  await asks("summons");
  const place = await button(page, "Mantis").boundingBox();
  await button(page, "Hare 3").click();
  await eventually(() => marked(page, "#table", "entry"), "a1 b1 c1 d1 f1 g1 h1");
  assert.deepEqual(await button(page, "Mantis").boundingBox(), place);
  await square("e2").hover();
  await eventually(notice, /wizard's column/);
  await square("b1").hover();
  assert.equal(await marked(page, "#table", "push-up"), "b1");
  await page.locator(".ask h2").hover();
  assert.doesNotMatch(String(await notice()), /b1/);
  await square("b1").click();
  await holds("b1", "white Hare");
  await holds("b2", "white Pawn");
  await button(page, "Done summoning").click();
  await asks("move");

  await square("b1").click();
  assert.equal(await marked(page, "#table", "move"), "a3 c3 d2");
  await square("b4").click();
  await eventually(notice, /Hare/);
  await square("c3").click();
  await holds("c3", "white Hare");
  await asks("move");
  const played = await log();
  await page.reload();
  await holds("c3", "white Hare");
  assert.equal(await log(), played);
  await button(page, "Undo").click();
  await holds("b1", "white Hare");
  await button(page, "Resign").click();
  await asks("over");
});

test("two people challenge under Code Duello, and a throw stays hidden", async (t) => {
  const duel = `terms: { code_duello: { challenges: 2, weapons: [rock-paper-scissors] } }
white: { summons: [{ spell: Hare, at: b }] }
black: { summons: [{ spell: Hare, at: g }] }`;
  const { page, square, asks, holds, log } = await table(t, { Black: "0", Armies: "duel.yaml" }, { duel });
  await asks("move");
  await square("b1").click();
  await square("c3").click();
  await button(page, "Challenge").click();
  await button(page, "Duel rock-paper-scissors").click();
  await asks("throw");
  const [before, question] = [String(await log()).length, await page.locator(".ask h2").textContent()];
  await button(page, "Scissors").click();
  await eventually(async () => (await page.locator(".ask h2").textContent()) === question, false);
  assert.doesNotMatch(String(await log()).slice(before), /scissors/i);
  assert.equal(await page.locator(".ask button:focus").count(), 0);
  assert.doesNotMatch(String(await page.locator(".game").textContent()), /`/);
  await button(page, "Scissors").click();
  // A tie wounds: the move is retracted, and barred.
  await holds("b1", "white Hare");
  await square("b1").click();
  assert.equal(await marked(page, "#table", "move"), "a3 d2");
});

test("a held spell is summoned in play under Trempa rules, after the studio has restarted", LOCAL, async (t) => {
  const { page, folder, server, square, asks, holds } = await table(t, { Black: "0", Tradition: "trempa" });
  await button(page, "Done summoning").click();
  await eventually(() => page.locator(".ask h2").textContent(), /^White/);
  await button(page, "Mantis").click();
  await button(page, "Hold Mantis").click();
  await eventually(() => page.locator(".standing").textContent(), /holds Mantis/);
  await button(page, "Done summoning").click();
  await asks("move");

  await server.stop();
  const again = await serve(folder, ".", "--port", new URL(server.address).port);
  t.after(again.stop);
  await page.goto(again.address);
  await button(page, "Mantis").click();
  await eventually(() => marked(page, "#table", "entry"), /^a1/);
  await square("a1").click();
  await holds("a1", "white Mantis");
  await holds("a2", "white Pawn");
});

/** @param {import("playwright-core").Locator} control */
async function middle(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await control.boundingBox()) ?? assert.fail("not in view");
  return /** @type {const} */ ([x + width / 2, y + height / 2]);
}

test("the second half of a slow double click does not act for the other player", async (t) => {
  const { page, question, say } = await table(t, { Black: "0" });
  await page.mouse.click(...(await middle(button(page, "Done summoning"))));
  await eventually(question, /^White/);
  await button(page, "Done summoning").hover();
  await page.locator('.options [aria-disabled="false"]').first().waitFor();
  // Firefox counts clicks by the clock, and not as it is told.
  if (IS_FIREFOX) await button(page, "Done summoning").dispatchEvent("click", { detail: 2 });
  else for (const way of /** @type {const} */ (["down", "up"])) await page.mouse[way]({ clickCount: 2 });
  await say("spells");
  assert.match(String(await question()), /^White.*summon/);
  assert.match(String(await page.locator(".creature").textContent()), /Mantis/);
});

test("on a phone, a second tap does not act for the other player", async (t) => {
  const { page, question, say } = await table(t, { Black: "0" }, { device: PHONE });
  assert.ok(await page.locator("#table").evaluate((table) => table.scrollWidth <= table.clientWidth));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  const place = await middle(button(page, "Done summoning"));
  await (IS_FIREFOX ? page.mouse.click(...place) : page.touchscreen.tap(...place));
  await eventually(question, /^White/);
  await button(page, "Done summoning").dispatchEvent("click");
  await say("spells");
  assert.match(String(await question()), /^White.*summon/);
});

test("a duel in progress is offered in a new tab, after a restart on another port", LOCAL, async (t) => {
  const { page, folder, server, say, hasKept } = await table(t, { Black: "0" });
  await say("hare b");
  await eventually(() => hasKept("b8"), true);
  await server.stop();
  const again = await serve(folder, ".", "--port", "0");
  t.after(again.stop);
  const tab = await page.context().newPage();
  await tab.goto(again.address);
  await tab.getByRole("tab", { name: "Duel table" }).click();
  await button(tab, "Go on with").click();
  await tab.getByRole("gridcell", { name: "b8, black Hare" }).waitFor();
});

test("a duel has its wager, its cards, and a list of moves to step through, and opens again from its record", async (t) => {
  const duel = "white: { summons: [{ spell: Hare, at: b }] }\nblack: { summons: [{ spell: Mantis, at: g }] }";
  const { page, square, holds, say, notice } = await table(t, { Black: "0", Armies: "duel.yaml" }, { duel });
  await say("b1c3", "a8a7", "c3e4");
  assert.deepEqual(await page.locator(".turns button").allTextContents(), ["b1c3", "a8a7", "c3e4"]);
  await button(page, "Step back").click();
  await holds("c3", "white Hare");
  assert.match(String(await notice()), /earlier position/);
  await square("c3").click();
  assert.equal(await marked(page, "#table", "move"), "");
  await button(page, "First position").click();
  await holds("b1", "white Hare");
  await button(page, "Back to now").click();
  await holds("e4", "white Hare");

  await button(page, "Cards").click();
  await eventually(() => page.locator("dialog .cards > *").count(), 2);
  await page.keyboard.press("Escape");
  const record = await downloaded(page, "Record");

  await button(page, "New duel").click();
  await page.getByRole("combobox", { name: /^Armies/ }).selectOption("");
  await page.getByRole("combobox", { name: /^Wager/ }).selectOption("grim poison");
  await button(page, "Begin the duel").click();
  await say("done", "done", "resign");
  await eventually(() => page.locator(".log").textContent(), /Grim Poison/i);
  await button(page, "New duel").click();
  await page.getByLabel("Open a record").setInputFiles(record.path);
  await holds("e4", "white Hare");
});
