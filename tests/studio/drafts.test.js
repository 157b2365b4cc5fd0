// No text is lost: between tabs, over restarts, and under changes on disk.

import assert from "node:assert/strict";
import { chmodSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as pages from "./pages.js";
import { ARMY, LOCAL, button, editorText, endOfLine, eventually, serve, spell } from "./support.js";

/** @type {typeof pages.studio} */
const studio = (t, files) => pages.studio(t, files, { cards: false });

/**
 * Adds a comment to a line, and waits until the set has the draft.
 * @param {import("./support.js").Page} page
 * @param {string} line
 * @param {string} comment
 */
async function remark(page, line, comment) {
  await endOfLine(page, line);
  await page.keyboard.insertText(` # ${comment}`);
  // The browser holds its own copy until then.
  await eventually(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("kept:"))), []);
}

test("a change on disk is reloaded, or shown as a conflict", async (t) => {
  const { page, disk, text, onDisk } = await studio(t);
  await disk.write("army.spell", `${ARMY}# first\n`);
  await eventually(text, /# first/);

  await endOfLine(page, "# first");
  await page.keyboard.insertText(" mine");
  await disk.write("army.spell", `${ARMY}# second\n`);
  await page.keyboard.press("Control+s");
  assert.equal(await page.locator("#theirs mark").textContent(), "# second\n");
  assert.equal(await page.locator("#mine mark").textContent(), "# first mine\n");
  // Agreeing to replace one version is no agreement to replace the next.
  await disk.write("army.spell", `${ARMY}# third\n`);
  await button(page, "Save mine").click();
  await eventually(() => page.locator("#theirs mark").textContent(), "# third\n");
  assert.match(await onDisk(), /# third/);
  await button(page, "Use the one on disk").click();
  await eventually(text, /# third/);

  await page.locator(".cm-content").press("Control+z");
  await disk.write("army.spell", null);
  await button(page, "Compare and choose").click();
  await button(page, "Save mine").click();
  await page.getByText("Saved", { exact: true }).waitFor();
  assert.equal(await onDisk(), `${ARMY}# first mine\n`);
});

test("unsaved text survives a reload, and a restart under which the file changes", LOCAL, async (t) => {
  const { page, folder, disk, server, text } = await studio(t);
  await button(page, "New spell").click();
  await page.locator(".cm-focused").waitFor();
  await page.keyboard.insertText("Wyrm");
  await page.reload();
  await eventually(() => page.locator('#shelf [aria-current="true"] .name').allTextContents(), ["Wyrm"]);
  assert.equal(await page.locator("#file-state").textContent(), "Unsaved");

  await server.stop();
  await page.getByText("The studio has stopped").waitFor();
  await disk.write("army.spell", `# changed\n${ARMY}`);
  const again = await serve(folder, ".", "--port", new URL(server.address).port);
  t.after(again.stop);
  const tab = await page.context().newPage();
  await tab.goto(again.address);
  await button(tab, "Compare and choose").waitFor();
  assert.equal(await editorText(tab), await text());
});

test("two changes of Fatigue are both marked, and can both be kept or brought back", async (t) => {
  const { page, disk, text, onDisk } = await studio(t);
  await endOfLine(page, "fatigue 3");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText("4");
  const theirs = ARMY.replace("fatigue 4", "fatigue 3");
  await disk.write("army.spell", theirs);
  await button(page, "Compare and choose").click();
  assert.deepEqual(await page.locator("#mine mark").allTextContents(), Array(2).fill("    fatigue 4\n"));
  assert.deepEqual(await page.locator("#theirs mark").allTextContents(), Array(2).fill("    fatigue 3\n"));
  await button(page, "Keep both changes").click();
  const both = theirs.replace("fatigue 3", "fatigue 4");
  await eventually(text, both);

  await disk.write("army.spell", `${theirs}# more\n`);
  await button(page, "Compare and choose").click();
  await button(page, "Save mine").click();
  await eventually(onDisk, both);
  await button(page, "Earlier versions").click();
  await button(page, "Bring that version back").click();
  await eventually(text, `${theirs}# more\n`);
});

test("text that is not on disk is never called saved", async (t) => {
  const { page, disk, text } = await studio(t);
  await remark(page, "leaper", "mine");
  await disk.write("army.spell", `${ARMY}# theirs\n`);
  await button(page, "Compare and choose").waitFor();
  await button(page, "Undo edit").click();
  await eventually(text, ARMY);
  assert.equal(await page.locator("#file-state").textContent(), "Unsaved");
  assert.ok(await button(page, "Compare and choose").isVisible());
});

test("each tab has its own draft, and a closed tab's is offered to the other", async (t) => {
  const { page, server, text } = await studio(t);
  const tab = await page.context().newPage();
  await tab.goto(server.address);
  await remark(tab, "locust", "second");
  await remark(page, "leaper", "first");
  await tab.close();
  await page.reload();
  await eventually(text, ARMY.replace("(1,2)", "(1,2) # first"));
  await button(page, "Look at it").click();
  await button(page, "Bring that version back").click();
  await eventually(text, ARMY.replace("locust 2", "locust 2 # second"));
  await button(page, "Earlier versions").click();
  await eventually(() => page.locator("#version-then mark").allTextContents(), /# first/);
});

test("a draft follows its folder to another name and port, also when one file is opened", LOCAL, async (t) => {
  const { page, folder, server } = await studio(t);
  await remark(page, "leaper", "mine");
  await server.stop();
  const renamed = `${folder}-renamed`;
  renameSync(folder, renamed);
  const again = await serve(renamed, "army.spell", "--port", "0");
  try {
    const tab = await page.context().newPage();
    await tab.goto(again.address);
    await eventually(() => editorText(tab), /# mine/);
  } finally {
    await again.stop();
    renameSync(renamed, folder);
  }
});

test("what is typed under an old token reaches the tab with the new one", LOCAL, async (t) => {
  const { page, folder, server } = await studio(t);
  await server.stop();
  const again = await serve(folder, ".", "--port", new URL(server.address).port);
  t.after(again.stop);
  await endOfLine(page, "leaper");
  await page.keyboard.insertText(" # late");
  const tab = await page.context().newPage();
  await page.close();
  await tab.goto(again.address);
  await eventually(() => editorText(tab), /# late/);
});

test("a file that is removed is announced, can be brought back, and passes no key to another", async (t) => {
  const { page, disk, text, pick, onDisk } = await studio(t, {
    "army.spell": ARMY,
    "b.spell": spell("Imp", "rook", "rider 1"),
  });
  await pick("Imp");
  await remark(page, "rider", "mine");
  await pick("Hare");
  await disk.write("army.spell", null);
  await page.getByText("army.spell was removed from disk.").waitFor();
  await page.keyboard.press("Control+z");
  await pick("Imp");
  await eventually(text, /# mine/);
  await button(page, "Bring it back").click();
  await page.keyboard.press("Control+s");
  await eventually(onDisk, ARMY);
});

test("a file that cannot be saved stops no other", LOCAL, async (t) => {
  const { page, folder, onDisk, pick } = await studio(t, {
    "army.spell": ARMY,
    "b.spell": spell("Imp", "rook", "rider 1"),
  });
  await remark(page, "leaper", "mine");
  await pick("Imp");
  await remark(page, "rider", "mine");
  chmodSync(join(folder, "army.spell"), 0o444);
  await page.keyboard.press("Control+s");
  await eventually(() => page.locator("#toast").textContent(), /^army.spell was not saved: .*read-only/);
  assert.match(await onDisk("b.spell"), /# mine/);
});
