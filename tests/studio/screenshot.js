// Takes the manual's pictures of the studio. Given a folder, it puts them there, with those of a tablet and a phone.
//
// With TRANSPORT=web it takes those of a practice page instead.
//
//   node tests/studio/screenshot.js [FOLDER]

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { IS_WEB, PHONE, ROOT, TABLET, button, downloaded, eventually, launch, open } from "./support.js";

const SPELLS = `spell "Djinn" {
    figure queen
    fatigue 7
    flavor "It rearranges the guests."

    rider up to 1
    rider up to 2 orthogonal shoots
    rider up to 2 orthogonal pushes enemies

    immune to pawns
}

spell "Cave Troll" {
    figure rook
    fatigue 5

    rider up to 2 orthogonal

    survives one capture
}

spell "Basilisk" {
    figure bishop
    fatigue 4

    rider up to 2 diagonal

    freezes adjacent enemies
}

spell "Warden" {
    figure knight
    fatigue 5

    leaper (1,2)

    shields adjacent friends
    rule "Bow when you summon it."
}
`;

const DUEL = `spells: [menagerie.spell]
white: { summons: [{ spell: Djinn, at: d }, { spell: Basilisk, at: f }, { spell: Warden, at: b }] }
black: { summons: [{ spell: Cave Troll, at: c }, { spell: Basilisk, at: f }, { spell: Warden, at: g }] }
`;

const MOVES = "d2d3 c7c6 d3d4 c8c7 d1d2 c6c5 d2c3 c7c6 f1d3 c5d4 c3c4 g8f6 c4xc6 h8h7 d3f5 a8a7";

const [folder] = process.argv.slice(2);
const laptop = { viewport: { width: 1366, height: 740 } };
const browser = await launch();
for (const [suffix, device] of Object.entries(
  IS_WEB ? {} : { "": laptop, ...(folder && { "-tablet": TABLET, "-phone": PHONE }) },
)) {
  const set = { "menagerie.spell": SPELLS, "duel.yaml": DUEL, "praxis.yaml": "title: The Menagerie\n" };
  const { page, close } = await open(browser, set, { ...device, tool: "form" });
  const shoot = (/** @type {string} */ name) =>
    page.screenshot({ path: join(folder ?? join(ROOT, "docs/images"), `${name}${suffix}.png`), fullPage: true });

  await page.locator("#card").waitFor();
  await page.locator("#form .clause").first().waitFor();
  await shoot("studio");

  await page.getByRole("tab", { name: "Duel table" }).click();
  await page.getByRole("combobox", { name: /^Black/ }).selectOption("0");
  await page.getByRole("combobox", { name: /^Armies/ }).selectOption("duel.yaml");
  await button(page, "Begin the duel").click();
  const box = page.getByLabel("Move or command");
  for (const move of MOVES.split(" ")) {
    await box.fill(move);
    await box.press("Enter");
    await eventually(() => box.inputValue(), "");
  }
  await page.locator('#table [data-square="c4"]').click();
  await shoot("duel-table");
  await close();
}
if (IS_WEB) {
  const { page, folder: scratch, close } = await open(browser, null);
  await button(page, "Share").click();
  writeFileSync(join(scratch, "practice.html"), (await downloaded(page, "Make a practice page")).bytes);
  const phone = await browser.newPage(PHONE);
  await phone.goto(pathToFileURL(join(scratch, "practice.html")).href);
  await button(phone, "Begin the duel").click();
  await button(phone, "Marsh Hare 3").click();
  await phone.locator(".mark.entry").first().waitFor();
  const shots = [];
  for (const name of ["Duel", "Cards", "Army", "Rules"]) {
    await phone.getByRole("tab", { name }).click();
    await phone.waitForTimeout(500);
    shots.push(`<img src="data:image/png;base64,${(await phone.screenshot()).toString("base64")}" width="290">`);
  }
  const row = await browser.newPage({ viewport: { width: 1200, height: 640 } });
  await row.setContent(`<body style="display: flex; gap: 8px; margin: 6px">${shots.join("")}`);
  await row.screenshot({ path: join(folder ?? join(ROOT, "docs/images"), "practice.png") });
  await close();
}
await browser.close();
