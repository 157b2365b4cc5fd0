// Starts the page: its views, its dialogs, and the watch on the disk.

import { Refused, call } from "./api.js";
import { action, ask, byId, tabs, toast } from "./dom.js";
import { importSheet } from "./import.js";
import { playtest } from "./playtest.js";
import { PrintDialog } from "./print.js";
import { Settings } from "./settings.js";
import { DuelTable } from "./table.js";
import { tour } from "./tour.js";
import { extend } from "./transport.js";
import { takeDrops } from "./uploads.js";
import { Workshop } from "./workshop.js";

/** Milliseconds between looks at the disk. */
const WATCH = 700;

const workshop = new Workshop();
const [settings, printing] = [new Settings(workshop), new PrintDialog(workshop)];
const table = new DuelTable({
  files: workshop.files,
  duels: () => workshop.duels(),
  picture: async ({ name, text }) =>
    `data:image/png;base64,${(await call("card", { drafts: workshop.files.drafts(), name, text })).text}`,
  memory: sessionStorage,
  about: "It is played with your spells as they stand in the workshop, saved or not.",
});

/** What each view does when it is entered. @type {Record<string, () => unknown>} */
const VIEWS = {
  workshop: () => workshop.refresh(),
  settings: () => settings.refresh(),
  playtest: playtest(workshop),
  table: () => table.enter(),
};

const showView = tabs(byId("views"), enter);

/** @param {string} view */
function enter(view) {
  showView(view);
  sessionStorage.setItem("view", view);
  VIEWS[view]();
}

async function watch() {
  const banner = byId("offline");
  try {
    if (await workshop.sync()) settings.refresh();
    if (!banner.hidden) workshop.refresh();
    const unreadable = Object.values(workshop.files.unreadable).join(" ");
    if (banner.textContent !== unreadable) banner.textContent = unreadable;
    banner.hidden = !unreadable;
  } catch (error) {
    const message = error instanceof Refused ? error.message : `The page has failed: ${error}`;
    if (banner.textContent !== message) banner.textContent = message;
    banner.hidden = false;
  }
  setTimeout(watch, WATCH);
}

/** @param {File[]} [dropped] */
async function bringIn(dropped) {
  if (document.querySelector("dialog[open]")) return;
  if (await importSheet(workshop, dropped)) enter("workshop");
}

byId("downloads").append(
  action("Import", () => void bringIn().catch(toast)),
  action("Print and export", () => printing.open()),
);
takeDrops(document.body, bringIn);
byId("help-open").addEventListener("click", async () => {
  if ((await ask("help")) !== "tour") return;
  enter("workshop");
  tour(true);
});

/**
 * The letter of a shortcut. Under a layout with no Latin letters, it goes by the key's place.
 * @param {KeyboardEvent} event
 */
function shortcut({ ctrlKey, metaKey, altKey, key, code }) {
  if (!(ctrlKey || metaKey) || altKey) return "";
  return (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

document.addEventListener("keydown", (event) => {
  const [letter, inDialog] = [shortcut(event), document.querySelector("dialog[open]")];
  if (letter === "s") {
    event.preventDefault();
    if (!inDialog) workshop.save().then(() => settings.refresh());
  }
  // The editor and the text boxes undo for themselves.
  const typing =
    event.target instanceof Element &&
    event.target.closest(".cm-editor, textarea, input:not([type=radio], [type=checkbox])");
  const owner = byId("settings").hidden ? !byId("workshop").hidden && workshop : settings;
  if ((letter === "z" || letter === "y") && !typing && !inDialog && owner) {
    event.preventDefault();
    owner.travel(letter === "y" || event.shiftKey ? "redo" : "undo");
  }
});
window.addEventListener("focus", () => workshop.files.folder && workshop.returned());

tour();
extend(workshop);
await watch();
const view = sessionStorage.getItem("view") ?? "";
if (view in VIEWS && view !== "workshop") enter(view);
