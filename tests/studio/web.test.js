// What only the web studio has: its sets, links, offline use, restarts and the practice page.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, studio } from "./pages.js";
import { SITE, version } from "./site.js";
import {
  ARMY,
  IS_FIREFOX,
  IS_WEB,
  PHONE,
  button,
  downloaded,
  editorText,
  endOfLine,
  eventually,
  printed,
} from "./support.js";

const PLAIN = { cards: false };

/** @param {import("playwright-core").Page} page */
const listed = (page) => page.locator("#shelf .spell .name").allTextContents();

describe("the web studio", { skip: !IS_WEB && "only the web studio has these" }, () => {
  test("the editor and the wording work before the typesetter arrives, and then the card comes", async (t) => {
    const { page, site, card } = await studio(t, undefined, PLAIN);
    await eventually(() => page.locator("#wording").textContent(), /^Hare.*like a knight/);
    Object.assign(site?.state ?? {}, { withheld: ["offline.js"] });
    await eventually(card, /^Card for Hare/);
    assert.deepEqual(
      site?.state.asked.filter((asked) => !asked.startsWith("GET ")),
      [],
    );
  });

  test("after one visit it works offline, and an update waits until no tab has the old version", async (t) => {
    const { page, site, server, card } = await studio(t, undefined, { offline: true });
    const [context, old] = [page.context(), version()];
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    const next = mkdtempSync(join(tmpdir(), "praxis-site-"));
    t.after(() => rmSync(next, { recursive: true }));
    cpSync(SITE, next, { recursive: true });
    renameSync(join(next, old), join(next, "app-next"));
    for (const name of ["index.html", "offline.js"])
      writeFileSync(join(next, name), readFileSync(join(next, name), "utf8").replaceAll(old, "app-next"));
    Object.assign(site?.state ?? {}, { root: next });

    await page.reload();
    await eventually(card, /^Card for Hare/);
    assert.match(await page.evaluate(() => document.baseURI), new RegExp(old));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await eventually(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)), true);
    await server.stop();
    for (const tab of context.pages()) await tab.goto("about:blank");
    await eventually(async () => {
      await page.goto("about:blank");
      await page.waitForTimeout(500);
      await page.goto(server.address);
      return page.evaluate(() => document.baseURI);
    }, /app-next/);
    await eventually(card, /^Card for Hare/);
    assert.equal((await printed(page, "booklet")).bytes.subarray(0, 4).toString(), "%PDF");
  });

  test("a set goes out and comes in as a zip or a link, and neither replaces the reader's own", async (t) => {
    const { page, server, toast, text } = await studio(t, undefined, PLAIN);
    await endOfLine(page, "leaper");
    await page.keyboard.insertText(" # mine");
    await button(page, "Sets").click();
    await page.locator("dialog").getByText("Never exported").waitFor();
    const zip = await downloaded(page, "Export as a zip");
    await page.locator("dialog").getByText("Last exported").waitFor();
    await page
      .getByLabel("Open a zip or files")
      .setInputFiles({ name: "bad.zip", mimeType: "application/zip", buffer: zip.bytes.subarray(0, 60) });
    await eventually(toast, /cannot be opened as a zip/);
    await page.keyboard.press("Escape");

    await button(page, "Share").click();
    await page.locator("dialog").getByText("All of them").click();
    await page.locator("dialog").getByLabel("Mantis").check();
    await button(page, "Make a link").click();
    await eventually(() => page.getByLabel("Link").inputValue(), /#set=1\./);
    const [link, tab] = [await page.getByLabel("Link").inputValue(), await page.context().newPage()];
    await tab.goto(link);
    await eventually(() => listed(tab), ["Mantis"]);
    await tab.goto("about:blank");
    await tab.goto(link.slice(0, -9));
    await tab.getByText("damaged or cut short").waitFor();
    await tab.goto(server.address);
    await button(tab, "Sets").click();
    await eventually(() => tab.locator(".sets b").allTextContents(), ["From a link", "test"]);
    await tab
      .getByLabel("Open a zip or files")
      .setInputFiles({ name: "copy.zip", mimeType: "application/zip", buffer: zip.bytes });
    await eventually(() => editorText(tab).catch(() => ""), /# mine/);
    await page.reload();
    await eventually(text, ARMY.replace("(1,2)", "(1,2) # mine"));
  });

  test("a full store is reported and loses nothing, and a refused one leaves the studio working", async (t) => {
    const { page, server, text, toast, onDisk } = await studio(t, undefined, PLAIN);
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await endOfLine(page, "leaper");
    await page.keyboard.insertText(" # mine");
    await button(page, "Save").click();
    await eventually(toast, /store is full/);
    assert.deepEqual([await page.locator("#file-state").textContent(), await onDisk()], ["Unsaved", ARMY]);
    await page.reload();
    await eventually(text, /# mine/);

    const tab = await page.context().newPage();
    await tab.addInitScript(() => Object.defineProperty(window, "indexedDB", { get: () => assert.fail() }));
    await tab.goto(server.address);
    await tab.getByText("set to keep nothing").waitFor();
    await eventually(async () => (await listed(tab)).length, 6);
  });

  test("it works straight on a folder", { skip: IS_FIREFOX && "Firefox gives pages no folder" }, async (t) => {
    const { page } = await studio(t, undefined, PLAIN);
    await page.evaluate(
      async (text) => {
        const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("mine", { create: true });
        await new Blob([text])
          .stream()
          .pipeTo(await (await folder.getFileHandle("a.spell", { create: true })).createWritable());
        window.showDirectoryPicker = async () => folder;
      },
      ARMY.replace("Hare", "Fox"),
    );
    await button(page, "Sets").click();
    await button(page, "Work on a folder").click();
    await page.getByText("Kept in the folder mine").waitFor();
    await endOfLine(page, "leaper");
    await page.keyboard.insertText(" # mine");
    await page.keyboard.press("Control+s");
    const read = async () =>
      (
        await (
          await (await (await navigator.storage.getDirectory()).getDirectoryHandle("mine")).getFileHandle("a.spell")
        ).getFile()
      ).text();
    await eventually(() => page.evaluate(read).catch(() => ""), /Fox[^]*# mine/);
  });

  test("a runaway template and a crash each restart the typesetter, with a message and nothing lost", async (t) => {
    const { page, disk, text, card } = await studio(t);
    const notes = () => page.locator(".card-problem").allTextContents();
    await eventually(card, /^Card for Hare/);
    for (const [template, words] of /** @type {const} */ ([
      [
        "#for a in range(9000) { for b in range(9000) { for c in range(9000) { } } }",
        /more than 10 seconds.*nothing is lost/,
      ],
      ["#let a = (0,) * 2000000000", /met a fault.*nothing is lost/],
    ])) {
      await disk.write("card.typ", template);
      await page.waitForTimeout(1000);
      await endOfLine(page, "leaper");
      await page.keyboard.insertText(" #");
      await eventually(notes, words);
    }
    await disk.write("card.typ", null);
    await page.waitForTimeout(1000);
    await page.keyboard.insertText(" mine");
    await eventually(notes, []);
    assert.match(await text(), /# # mine/);
  });

  test("a practice page works from a file on a phone, and keeps its duel when it is closed", async (t) => {
    const hostile = ARMY.replace("Hare", "</script><b id=x>Hare");
    const { page, folder } = await studio(t, { "army.spell": hostile, "praxis.yaml": "title: <!--@icon@\n" });
    await button(page, "Share").click();
    const { bytes } = await downloaded(page, "Make a practice page");
    // A quick build leaves no room for pictures of cards.
    const isQuick = Boolean(process.env.QUICK);
    assert.ok(isQuick || bytes.length < 2e6, `${bytes.length} bytes`);
    writeFileSync(join(folder, "practice.html"), bytes);

    const context = await browser.newContext({ ...PHONE, isMobile: !IS_FIREFOX });
    t.after(() => context.close());
    const visit = async () => {
      const tab = await context.newPage();
      tab.on("request", (request) => assert.match(request.url(), /^(file|data|blob|about):/));
      await tab.goto(pathToFileURL(join(folder, "practice.html")).href);
      return tab;
    };
    const phone = await visit();
    assert.equal(await phone.title(), "<!--@icon@");
    await phone.getByRole("combobox", { name: /^Code Duello/ }).selectOption("on");
    await phone.getByRole("combobox", { name: /^Black/ }).selectOption("0");
    await button(phone, "Begin the duel").click();
    await phone.locator('.game[data-asking="proposal"]').waitFor();
    await button(phone, "New duel").click();
    await phone.getByRole("combobox", { name: /^Code Duello/ }).selectOption("off");
    await phone.getByRole("combobox", { name: /^Black/ }).selectOption("1");
    await button(phone, "Begin the duel").click();
    await phone.locator('.game[data-asking="summons"]').waitFor();
    await button(phone, "Mantis").click();
    await phone.getByRole("gridcell", { name: "b1, white Pawn, can enter" }).click();
    await phone.getByRole("gridcell", { name: "b1, white Mantis" }).waitFor();
    await phone.getByRole("tab", { name: "Cards" }).click();
    await (
      isQuick ? phone.locator("#cards").getByText("</script>") : phone.getByAltText("Card for </script>")
    ).waitFor();
    await phone.getByRole("tab", { name: "Rules" }).click();
    await phone.getByRole("heading", { name: "Code Duello" }).waitFor();
    await phone.getByRole("tab", { name: "Army" }).click();
    await button(phone, "Find armies").click();
    await eventually(() => phone.locator("progress").evaluate((bar) => Number(bar.getAttribute("value")) > 0), true);
    await button(phone, "Stop").click();
    await eventually(() => phone.locator("iframe").getAttribute("srcdoc"), /Army 1/);
    assert.equal(await phone.locator("#x").count(), 0);
    await phone.close();
    await (await visit()).getByRole("gridcell", { name: "b1, white Mantis" }).waitFor();
  });
});
