// Writing, trying, saving and printing spells, in a real browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { studio } from "./pages.js";
import { ARMY, IS_FIREFOX, TABLET, button, endOfLine, eventually, marked, printed, spell, tap } from "./support.js";

test("the starter pack opens with every part in view on a small laptop, and prints", async (t) => {
  const { page, card, problems } = await studio(t, null);
  assert.equal(await page.locator("#shelf .spell").count(), 6);
  assert.equal(await problems(), "✓ No problems");
  const last = page.locator("#shelf .spell .name").last();
  await last.click();
  await eventually(card, new RegExp(`^Card for ${await last.textContent()}`));
  await page.locator("#card").evaluate((image) => /** @type {HTMLImageElement} */ (image).decode());
  for (const part of ["#editor", "#card", "#price strong", "#sandbox .board"]) {
    const box = await page.locator(part).boundingBox();
    assert.ok(box && box.x + box.width <= 1280 && box.y + box.height <= 680, part);
  }
  for (const [name, file, start] of [
    ["cards", "cards.pdf", "%PDF-"],
    ["spellbook", "spellbook.pdf", "%PDF-"],
    ["tables", "rules.html", "<!doctype html"],
  ]) {
    const download = await printed(page, name);
    assert.equal(download.name, file);
    assert.match(download.bytes.toString("latin1"), new RegExp(`^${start}`, "i"));
  }
});

test("a spell is completed, mended, priced, tidied and saved", async (t) => {
  const { page, card, problems, text, onDisk } = await studio(t);
  await eventually(card, /^Card for Hare/);
  const before = await page.locator("#card").getAttribute("src");
  await endOfLine(page, "leaper");
  await page.keyboard.type("\nRider dia");
  await page.getByRole("option", { name: "diagonal" }).click();
  await eventually(card, /diagonal/);
  assert.notEqual(await page.locator("#card").getAttribute("src"), before);

  await page.keyboard.insertText(", forwrd");
  await eventually(() => page.locator(".cm-lintRange-error").allTextContents(), ["forwrd"]);
  assert.equal(await problems(), "1 error");
  await eventually(() => page.locator("#card-note").textContent(), /Hare has an error/);
  await button(page, "Print and export").click();
  await eventually(() => page.locator(".proofs").textContent(), /cannot be printed yet. In army.spell, line 5/);
  await page.keyboard.press("Escape");
  await page.locator("#problems .fix").click();
  await eventually(text, /\n {4}Rider diagonal, forward\n/);

  await eventually(card, /straight forward/);
  const suggested = await page.locator("#price strong").textContent();
  assert.ok(Number(suggested) > 7, "a knight and a bishop in one are worth more than the two apart");
  await button(page, `Change 3 to ${suggested}`).click();
  await button(page, "Tidy").click();
  await eventually(text, /rider diagonal/);
  assert.equal(await onDisk(), ARMY);
  await page.keyboard.press("Control+s");
  await eventually(onDisk, new RegExp(`fatigue ${suggested}\\n[^}]*rider diagonal, forward`));
});

test("the sandbox shows moves, captures and victims, and the diagram writes lines", async (t) => {
  const { page, text, square } = await studio(t);
  await page.locator("#shelf .spell", { hasText: "Mantis" }).click();
  await button(page, "Clear").click();
  await square("a1").click();
  await page.getByLabel("Enemy", { exact: true }).check();
  await square("b2").click();
  await eventually(() => marked(page, "#sandbox", "victim"), "b2");
  assert.equal(await marked(page, "#sandbox", "landing"), "c3");
  assert.equal(await marked(page, "#sandbox", "capture"), "b2");
  assert.equal(await marked(page, "#sandbox", "move"), "a2 b1");
  await page.getByLabel("Friend", { exact: true }).check();
  await square("c3").click();
  await eventually(() => marked(page, "#sandbox", "victim"), "");

  await page.locator("#shelf .spell", { hasText: "Hare" }).click();
  await page.getByRole("tab", { name: "Draw moves" }).click();
  await square("3,1").click();
  await square("-1,2").click();
  await page.getByLabel("Ride up to there").check();
  await page.getByLabel("One way").check();
  await square("0,2").click();
  await eventually(text, ARMY.replace("leaper (1,2)", "leaper (1,3)\n    rider up to 2 forward orthogonal"));
  await eventually(() => marked(page, "#diagram", "move"), "-1,-3 -1,3 -3,-1 -3,1 0,1 0,2 1,-3 1,3 3,-1 3,1");
});

test("an empty folder gets its first spell from the keyboard alone", async (t) => {
  const { page, onDisk, card, problems } = await studio(t, {});
  /** @param {string} selector */
  const tabTo = async (selector) => {
    for (let stops = 0; !(await page.locator(`${selector}:focus`).count()); stops++) {
      assert.ok(stops < 30, `Tab never reaches ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("#new-spell");
  await page.keyboard.press("Enter");
  await page.locator(".cm-focused").waitFor();
  await page.keyboard.insertText("Émeu 𝔸");
  for (const key of ["ArrowDown", "End", "Backspace"]) await page.keyboard.press(key);
  await eventually(problems, "1 error");
  await page.keyboard.press("Control+.");
  await eventually(problems, "✓ No problems");
  await eventually(card, /^Card for Émeu/);
  await tabTo("#sandbox .square");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await eventually(() => marked(page, "#sandbox", "move"), "b2 b6");
  await page.keyboard.press("Control+s");
  await page.getByText("Saved", { exact: true }).waitFor();
  assert.match(await onDisk("spells.spell"), /^spell "Émeu 𝔸" {\n {4}figure knight\n/);
});

test("markup in a name, a title or a file's name stays text", async (t) => {
  const name = "<b id=x>Hare</b>";
  const { page, card } = await studio(t, {
    "<i id=x>.spell":
      ARMY.replace("Hare", name) + ARMY.split("\n\n")[1].replace("Mantis", "<u id=x>").replace("king", "<s>"),
    "praxis.yaml": "title: <em id=x>\n",
  });
  await eventually(card, new RegExp(`^Card for ${name}`));
  assert.equal(await page.locator("#shelf .spell .name").first().textContent(), name);
  assert.equal(await page.locator("#file-name").textContent(), "<i id=x>.spell");
  assert.equal(await page.locator("#x, s").count(), 0);
});

test("a move in plain English is offered as a clause", async (t) => {
  const { page, text, card } = await studio(t);
  await endOfLine(page, "leaper");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("Slides up to two squares diagonally.");
  await page.locator("#problems .fix", { hasText: "rider up to 2 diagonal" }).click();
  await eventually(text, ARMY.replace("(1,2)", "(1,2)\n    rider up to 2 diagonal"));
  await eventually(card, /diagonal/);
});

test("a spell with an error shows no other spell's card or price, and its sandbox says what is left out", async (t) => {
  const { page, card, pick } = await studio(t, {
    "army.spell": ARMY.replace("fatigue 3", "fatigue 9").replace("locust", "locst"),
  });
  await button(page, "Change 9 to").waitFor();
  await pick("Mantis");
  await eventually(() => page.locator("#card-note").textContent(), /^Mantis has an error/);
  assert.equal(await card(), "");
  assert.equal(await page.locator("#price").textContent(), "");
  await eventually(
    () => page.locator("#sandbox .left-out").allTextContents(),
    ["A line with a mistake in it is left out."],
  );
});

test("Enter ends a line that is right as it stands, and completes one that is not", async (t) => {
  const { page, text } = await studio(t, { "army.spell": ARMY.replace("locust 2", "tags ice-demon") });
  // The editor takes no key for the list until the list has been in view for a moment.
  await page.clock.install();
  await endOfLine(page, "leaper");
  await page.keyboard.press("Enter");
  for (const [typed, offered] of [
    ["tags ice", "ice-demon"],
    ["place on column a, c", "center"],
    ["rider dia", "diagonal"],
  ]) {
    await page.keyboard.insertText(typed);
    await page.getByRole("option", { name: offered }).waitFor();
    await page.clock.runFor(200);
    await page.keyboard.press("Enter");
  }
  await eventually(text, /\n {4}tags ice\n {4}place on column a, c\n {4}rider diagonal\n}/);
});

test("the cursor keeps its spell through Tidy, a comment belongs to the spell below, and the filter finds both", async (t) => {
  const untidy = `\n\n\n${ARMY.replace('spell "Mantis"', '\n\n\n# Green\nspell "Éa"')}`;
  const { page, card, text } = await studio(t, { "army.spell": untidy });
  await endOfLine(page, "# Green");
  await eventually(card, /^Card for Éa/);
  await endOfLine(page, "leaper");
  await button(page, "Tidy").click();
  await eventually(text, /^spell/);
  assert.equal(await page.locator(".cm-activeLine").textContent(), "    leaper (1,2)");

  const listed = () => page.locator("#shelf .spell .name").allTextContents();
  await page.getByLabel("Find a spell").fill("ea");
  await eventually(listed, ["Éa"]);
  await button(page, "New spell").click();
  await eventually(listed, ["Hare", "Éa", "New Creature"]);
  assert.equal(await page.locator("#shelf .spell").last().locator(".flag").count(), 0);
});

test("drawing, a price and typing are one history, by button and by key in any layout", async (t) => {
  const start = ARMY.replace("fatigue 3", "fatigue 9");
  const { page, text, square, onDisk } = await studio(t, { "army.spell": start });
  const undo = button(page, "Undo edit");
  const place = await undo.boundingBox();
  await page.getByRole("tab", { name: "Draw moves" }).click();
  await square("0,3").click();
  await eventually(text, /leaper \(0,3\)/);
  await page.keyboard.press("Control+z");
  await eventually(text, start);
  await button(page, "Change 9 to 3").click();
  await eventually(text, ARMY);
  await endOfLine(page, "locust");
  await page.keyboard.insertText(" # mine");
  assert.deepEqual(await undo.boundingBox(), place);
  await undo.dblclick();
  await eventually(text, start);
  await button(page, "Redo edit").click();
  await page.locator("body").dispatchEvent("keydown", { key: "ы", code: "KeyS", ctrlKey: true });
  await eventually(onDisk, ARMY);
});

test("on a tablet the diagram has large squares, and stays where it is", async (t) => {
  const { page, text, square } = await studio(t, { "army.spell": spell("Hare", "knight", "leaper (1,2)") }, TABLET);
  await tap(page.getByRole("tab", { name: "Draw moves" }));
  // A test cannot give Firefox the coarse pointer that picks these by itself.
  if (IS_FIREFOX) await page.getByLabel("Larger squares").check();
  await square("0,2").scrollIntoViewIfNeeded();
  const [place, price] = [await square("0,2").boundingBox(), await page.locator("#price:not(:empty)").textContent()];
  assert.ok(place && place.width >= 36, `${place?.width} px`);
  await tap(square("0,2"));
  await eventually(text, /leaper \(0,2\)/);
  await eventually(async () => (await page.locator("#price").textContent()) === price, false);
  await eventually(() => marked(page, "#diagram", "move"), /0,2/);
  assert.deepEqual(await square("0,2").boundingBox(), place);
});
