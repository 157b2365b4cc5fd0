// Importing, house rules, printing and long work. What they make is compared with the command line's.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { studio } from "./pages.js";
import { ARMY, PRAXIS, button, downloaded, drop, endOfLine, eventually, printed, spell, retype } from "./support.js";

const PLAIN = { cards: false };
const SET = { "army.spell": ARMY, "praxis.yaml": "title: Ours\n" };

/** @param {import("node:test").TestContext} t */
function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "praxis-out-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("a sheet's columns are matched up and its rows confirmed, pasted or dropped", async (t) => {
  const { page, text } = await studio(t, SET);
  await button(page, "Import").click();
  await page
    .getByLabel("Pasted cells")
    .fill("Name\tFigure\tOomph\tMoves\nImp\trook\t2\tOne square in any direction\n<b id=x>Ox\tking\t3\tJuggles\n");
  await page.locator(".reading").getByLabel("Oomph").selectOption("fatigue");
  await eventually(() => page.locator(".read-row").first().textContent(), /One square in any direction.*1 square/);
  assert.match(String(await page.locator(".read-row").last().textContent()), /<b id=x>Ox.*not played/);
  await page.getByRole("checkbox", { name: "Ox" }).uncheck();
  await button(page, "Import 1 spell").click();
  await eventually(text, /^spell "Imp" {[^}]*rider up to 1\n}\n$/);

  await drop(page.locator(".shelf"), "army.csv", "name,figure,fatigue,movement\nWisp,bishop,3,rider diagonal\n");
  await button(page, "Import 1 spell").click();
  await eventually(() => page.locator("#file-name").textContent(), "army-2.spell");
});

test("house rules are set in a form, which starts praxis.yaml, and can be undone", async (t) => {
  const { page, view, onDisk } = await studio(t, undefined, PLAIN);
  await view("Rules");
  await retype(page.getByLabel("Highest cost"), "3");
  await eventually(() => page.locator("#settings > .fault").textContent(), /Mantis costs 4 Fatigue/);
  await retype(page.getByLabel("Highest cost"), "8");
  await eventually(() => page.locator("#settings > .fault").textContent(), "");
  await page.getByRole("region", { name: "Bans" }).getByLabel("Moves").selectOption("flier");
  await page.getByLabel("Quick victory").selectOption("forbid");
  await page.getByRole("region", { name: "Cards" }).getByLabel("Theme").selectOption("night");
  await button(page, "Save settings").click();
  const rules = "house_rules:\n  max_fatigue: 8\n  banned:\n    movement: [flier]\nlints:\n  quick-victory: forbid\n";
  await eventually(() => onDisk("praxis.yaml"), `${rules}cards:\n  theme: night\n`);
  await button(page, "Undo setting").click();
  await eventually(() => page.getByRole("region", { name: "Cards" }).getByLabel("Theme").inputValue(), "");
});

test("the print dialog previews its choices, and makes the command line's own files", async (t) => {
  const { page, folder } = await studio(t, SET);
  const out = scratch(t);
  execFileSync(PRAXIS, ["build", folder, "--out", out, "--paper", "letter", "--backs", "long-edge", "--only", "Hare"], {
    stdio: "ignore",
  });
  await button(page, "Print and export").click();
  await page.locator(".print").getByText("All of them").click();
  await page.locator(".print").getByLabel("Hare").check();
  await page.locator(".print").getByLabel("Paper").selectOption("letter");
  await page.locator(".print").getByLabel("Backs").selectOption("long-edge");
  await eventually(() => page.locator('.proofs[aria-busy="false"] img').count(), 2);
  assert.ok((await printed(page, "cards")).bytes.equals(readFileSync(join(out, "cards.pdf"))));
  for (const [kind, inside] of [
    ["data", out],
    ["crate", join(out, "movegen")],
  ]) {
    const unpacked = scratch(t);
    execFileSync("python3", ["-m", "zipfile", "-e", (await printed(page, kind)).path, unpacked]);
    const differences = spawnSync("diff", ["-rq", unpacked, inside], { encoding: "utf8" }).stdout.split("\n");
    assert.deepEqual(
      differences.filter((line) => line && !line.startsWith(`Only in ${inside}`)),
      [],
    );
    assert.ok(readFileSync(join(unpacked, kind === "data" ? "rules.json" : "src/lib.rs")).length);
  }
  await page.keyboard.press("Escape");
  await endOfLine(page, "leaper");
  await page.keyboard.insertText(" forward");
  const errata = await printed(page, "errata");
  assert.deepEqual([errata.name, errata.bytes.subarray(0, 4).toString()], ["errata.pdf", "%PDF"]);
});

test("self-play gives the command line's prices for a seed, can be kept, and can be stopped", async (t) => {
  const { page, folder, view, onDisk } = await studio(t, SET);
  const args = ["balance", folder, "--games", "140", "--seed", "7", "--format", "json"];
  const expected = JSON.parse(execFileSync(PRAXIS, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }));
  await view("Playtest");
  await retype(page.locator("#prices").getByLabel("Games"), "140");
  await retype(page.locator("#prices").getByLabel("Seed"), "7");
  await button(page, "Measure prices").dblclick();
  assert.deepEqual(JSON.parse((await downloaded(page, "As JSON")).bytes.toString()), expected);
  await button(page, "Keep these values").click();
  await eventually(() => onDisk("praxis-values.json"), /"name": "Mantis"/);

  await retype(page.locator("#prices").getByLabel("Games"), "100000");
  await button(page, "Measure prices").click();
  await view("Workshop");
  await endOfLine(page, "leaper");
  await page.keyboard.insertText(" forwrd");
  await eventually(() => page.locator("#problem-count").textContent(), "1 error");
  await view("Playtest");
  await button(page, "Stop").click();
  await eventually(() => page.locator("#prices iframe").getAttribute("srcdoc"), /stopped early/);
});

test("a player's spell gets the command line's verdict, and a pack is made", async (t) => {
  const { page, folder, view } = await studio(t, SET);
  const sent = join(scratch(t), "theirs.spell");
  writeFileSync(sent, spell("Amazon", "queen", "moves like queen", "leaper (1,2)") + spell("Typo", "rook", "ridr"));
  const expected = JSON.parse(
    spawnSync(PRAXIS, ["review", sent, "--for", folder, "--format", "json"], { encoding: "utf8" }).stdout,
  );
  await view("Playtest");
  await view("Review");
  await page.getByLabel("Choose their file").setInputFiles(sent);
  await page.locator("#review").getByRole("button", { name: "Review" }).click();
  const html = (await downloaded(page, "Download as a page")).bytes.toString();
  assert.match(html, /0 accepted, 1 to revise, 1 rejected/);
  for (const words of [expected.spells[0].reasons[0], ...expected.spells[0].findings[0].exhibit.armies])
    assert.ok(html.includes(words), words);

  await view("Starter packs");
  await page.locator("#packs").getByLabel("Spells").selectOption("library");
  await button(page, "Make packs").click();
  assert.equal((await downloaded(page, "Download pack-1.zip")).bytes.subarray(0, 2).toString(), "PK");
  assert.equal(await page.locator(".pack b").count(), 6);
});

test("army advice that is stopped early still makes a duel", async (t) => {
  const { page, view } = await studio(t, SET);
  await view("Playtest");
  await view("Army advice");
  await retype(page.locator("#armies").getByLabel("Reserve"), "7");
  await button(page, "Find armies").click();
  await eventually(
    () => page.locator("#armies progress").evaluate((bar) => Number(bar.getAttribute("value")) > 0),
    true,
  );
  await page.locator("#armies").getByRole("button", { name: "Stop" }).click();
  await button(page, "Make a duel of the best army").click();
  await view("Duel table");
  await page.getByRole("combobox", { name: /^Armies/ }).selectOption("army.yaml");
});
