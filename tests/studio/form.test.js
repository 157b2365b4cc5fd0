// Designing with no clause typed: the form, art, the library, and whole spells and files.

import assert from "node:assert/strict";
import { test } from "node:test";
import { studio } from "./pages.js";
import { ARMY, PHONE, button, drop, eventually, retype } from "./support.js";

const FORM = { tool: "form", cards: false };
const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>document.title = "run"</script><circle r="4"/></svg>';

test("a spell is made in the form alone, as steps of one history, and its comments stay", async (t) => {
  const start = ARMY.replace("fatigue 3", "fatigue 3 # fair");
  const { page, text, problems } = await studio(t, { "army.spell": start }, FORM);
  const field = (/** @type {string} */ name) => page.locator("#form").getByLabel(name, { exact: true }).last();
  await field("Name").fill('Hare "Swift"');
  await retype(field("Fatigue"), "5");
  await field("Flavor").fill("It is off.");
  await field("Tags").fill("wild beast, fey");
  await field("Add a move").selectOption("rider");
  await field("How far").selectOption({ label: "Up to 2 steps" });
  await field("Directions").selectOption({ label: "diagonally forward" });
  await field("There it").selectOption({ label: "Shoots, and stays put" });
  await field("Add a victory or a loss").selectOption({ label: "Wins by holding a square" });
  await retype(field("Turns"), "12");
  await eventually(text, /center for 12 turns/);
  await page.locator('#form [data-field="region"] [data-square="a8"]').click();
  await field("Add an ability").selectOption({ label: "Cannot be captured by some" });
  const made = String.raw`spell "Hare \"Swift\"" {
    figure knight
    fatigue 5 # fair
    tags wild-beast, fey
    flavor "It is off."
    leaper (1,2)
    rider up to 2 forward diagonal shoots

    immune to pawns

    win when it holds center, a8 for 12 turns
}`;
  await eventually(async () => (await text()).split("\n\nspell")[0], made);
  assert.match(String(await page.locator("#form .clause summary").nth(1).textContent()), /^Shoots/);
  assert.doesNotMatch(String(await problems()), /error/);
  await button(page, "Undo edit").click();
  await eventually(() => page.locator("#form .clause").count(), 3);
  assert.doesNotMatch(await text(), /immune/);
});

test("a change reaches its own move, though one that waits before it adds a line above", async (t) => {
  const { page, text } = await studio(t, undefined, FORM);
  await page.locator("#form .clause summary").first().click();
  await page.locator("#form").getByLabel("There it").waitFor();
  await page.locator("#form").evaluate((form) => {
    for (const [label, value] of [
      ["Tags", "fey"],
      ["There it", "shoots"],
    ]) {
      const control = /** @type {HTMLInputElement} */ (form.querySelector(`[aria-label="${label}"]`));
      control.value = value;
      for (const event of ["input", "change"]) control.dispatchEvent(new Event(event));
    }
  });
  await eventually(text, /tags fey\s+leaper \(1,2\) shoots\n/);
});

test("a move in plain English shows what was understood, and words that are not are kept with the reason", async (t) => {
  const { page, text } = await studio(t, undefined, FORM);
  const [box, said] = [page.getByLabel("in plain English"), () => page.locator(".describe p").textContent()];
  await box.fill("slides up to two squares diagonally");
  await box.press("Enter");
  await eventually(said, /^Understood as: .*up to 2 squares diagonally/);
  await box.fill("dances a jig");
  await box.press("Enter");
  await eventually(() => page.locator(".describe .fault").count(), 1);
  assert.equal(await box.inputValue(), "dances a jig");
  assert.equal(await text(), ARMY.replace("(1,2)", "(1,2)\n    rider up to 2 diagonal"));
});

test("a picture dropped on the card becomes its art, and stays inert", async (t) => {
  const { page, text, card, onDisk, toast } = await studio(t);
  await eventually(card, /^Card for Hare/);
  const before = await page.locator("#card").getAttribute("src");
  await drop(page.locator("#card-frame"), "notes.png", "no picture");
  await eventually(toast, /not a PNG, JPEG or SVG/);
  await drop(page.locator("#card-frame"), "../My Hare.svg", SVG);
  await eventually(text, /art "art\/my-hare.svg"/);
  assert.equal(await onDisk("art/my-hare.svg"), SVG);
  await eventually(async () => (await page.locator("#card").getAttribute("src")) === before, false);
  assert.notEqual(await page.title(), "run");
});

test("spells and files are copied, renamed and deleted, and nothing is lost", async (t) => {
  const { page, disk, text, onDisk, pick } = await studio(t, undefined, FORM);
  const listed = () => page.locator("#shelf .spell .name").allTextContents();
  const more = async (/** @type {string} */ deed) => {
    await button(page, "More for this").click();
    await button(page, deed).click();
  };
  await more("Duplicate this spell");
  await eventually(listed, ["Hare", "Mantis", "Hare 2"]);
  await button(page, "From the library").click();
  await page.getByLabel("Find in the library").fill("ice dragon");
  await button(page, "Ice Dragon").dblclick();
  await eventually(listed, ["Hare", "Mantis", "Hare 2", "Ice Dragon"]);
  await pick("Mantis");
  await more("Delete this spell");
  await eventually(listed, ["Hare", "Hare 2", "Ice Dragon"]);

  const whole = await text();
  await more("Rename this file");
  await page.locator("dialog").getByLabel("Name").fill("beasts");
  await page.keyboard.press("Enter");
  const names = async () => Object.keys(await disk.all()).filter((name) => name.endsWith(".spell"));
  await eventually(names, ["beasts.spell"]);
  assert.equal(await onDisk("beasts.spell"), whole);
  await more("Delete this file");
  await eventually(names, []);
  await button(page, "Earlier versions").click();
  await button(page, "Bring that version back").click();
  await eventually(text, whole);
});

test("a first visit on a phone is shown around once, the form stays put, and nothing is wider than the screen", async (t) => {
  const { page, view } = await studio(t, null, { ...PHONE, tool: "", cards: false });
  assert.ok(await page.locator("#form").isVisible());
  for (let step = 1; step < 6; step++) {
    await page.getByText(`${step} of 6`).waitFor();
    assert.equal(await page.locator(".toured").count(), 1);
    await button(page, "Next").press("Enter");
  }
  await button(page, "Done").click();
  await retype(page.locator("#form").getByLabel("Fatigue"), "7");
  const place = await page.locator("#form").boundingBox();
  await page.getByText("Unsaved", { exact: true }).waitFor();
  await eventually(() => page.locator("#shelf .cost").first().textContent(), "7");
  assert.deepEqual(await page.locator("#form").boundingBox(), place);
  for (const name of ["Rules", "Playtest", "Duel table", "Workshop"]) {
    await view(name);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.viewport.width, name);
  }
  await page.reload();
  await page.locator("#shelf .spell").first().waitFor();
  assert.ok(await page.locator("#tour").isHidden());
});
