// Whole spells and files: starting one from another, copying, renaming and deleting them, and adding art.

import { call } from "./api.js";
import { action, byId, dialog, figure, fill, h, labelled, toast } from "./dom.js";
import { folded } from "./shelf.js";
import { isSpellFile } from "./syntax.js";
import { picker, takeDrops, uploads } from "./uploads.js";

/** @typedef {import("./workshop.js").Workshop} Workshop */

/** @param {Workshop} workshop */
async function fromLibrary(workshop) {
  const spells = await call("library", null);
  const [filter, list] = [
    h("input", { type: "search", placeholder: "Find by name or rule", "aria-label": "Find in the library" }),
    h("div", { class: "library" }),
  ];
  const entry = (/** @type {import("./types").Listed} */ { name, figure: shape, fatigue, rules }) =>
    h(
      "button",
      { value: name },
      figure(shape, "white"),
      h("b", {}, name),
      h("span", { class: "hint" }, `${fatigue} Fatigue`),
      h("small", {}, rules.join(" ")),
    );
  const draw = () =>
    fill(
      list,
      ...spells
        .filter(({ name, rules }) => folded([name, ...rules].join(" ")).includes(folded(filter.value.trim())))
        .map(entry),
    );
  filter.addEventListener("input", draw);
  draw();
  const library = await dialog("Start from the library", "wide", filter, list).answer;
  if (library) await workshop.newSpell({ library });
}

/**
 * Makes one change to the spell at the cursor.
 * @param {Workshop} workshop
 * @param {() => Promise<import("./types").Revision>} change
 */
async function revise(workshop, change) {
  const cursor = workshop.subject();
  const apply = workshop.editorOf(cursor.file);
  const { edit } = await call("revise", { ...cursor, change: await change() });
  if (!apply(edit)) throw new Error("The text has just changed. Try that again.");
}

/**
 * Asks for a file's name, and gives it the ending of another. It is empty if none is given.
 * @param {Workshop} workshop
 * @param {string} title
 * @param {string} like
 */
async function askName({ files }, title, like) {
  const ending = like.slice(like.lastIndexOf("."));
  const input = h("input", { value: like.slice(0, -ending.length), required: true, maxlength: "100" });
  const named = () => input.value.trim().replace(new RegExp(`\\${ending}$`, "i"), "") + ending;
  const judge = () => {
    const why = /^\.|[\\/:*?"<>|]/.test(named())
      ? 'A name cannot start with a dot, or have any of \\ / : * ? " < > |'
      : "";
    input.setCustomValidity(why || (files.freeName(named()) === named() ? "" : "There is a file with that name."));
  };
  input.addEventListener("input", judge);
  judge();
  const { answer } = dialog(title, "", labelled("Name", input), h("button", { value: "yes", class: "primary" }, "OK"));
  input.select();
  return (await answer) && named();
}

/**
 * What the menu offers for the file in view, and for the spell at its cursor.
 * @param {Workshop} workshop
 * @returns {[string, (() => Promise<unknown>) | false][]}
 */
function deeds(workshop) {
  const { files, file } = workshop;
  const saveAs = async (/** @type {string} */ title, /** @type {string} */ like, /** @type {() => string} */ text) => {
    const name = await askName(workshop, title, like);
    if (!name) return false;
    await files.saveAs(name, text());
    workshop.show(name);
    return true;
  };
  const copy = () => files.text(file);
  const deleteSpell = async () => {
    await revise(workshop, async () => "delete");
    toast("The spell is deleted. Undo brings it back.");
  };
  const rename = async () => {
    if (await saveAs("Rename the file", file, copy)) await files.remove(file, "Before you renamed it");
    workshop.show(workshop.file);
  };
  const deleteFile = async () => {
    await files.remove(file, "Before you deleted it");
    workshop.show("");
    toast(`${file} is deleted. Earlier versions brings it back.`);
  };
  const hasSpell = isSpellFile(file) && workshop.hasSpell;
  return [
    ["Duplicate this spell", hasSpell && (() => workshop.newSpell({ own: workshop.subject().at }))],
    ["Delete this spell", hasSpell && deleteSpell],
    ["New file", () => saveAs("A new file of spells", files.freeName("more.spell"), () => "")],
    ["Duplicate this file", Boolean(file) && (() => saveAs("Duplicate the file", files.freeName(file), copy))],
    ["Rename this file", Boolean(file) && rename],
    ["Delete this file", Boolean(file) && deleteFile],
  ];
}

/** @param {Workshop} workshop */
export function organize(workshop) {
  byId("from-library").addEventListener("click", () => fromLibrary(workshop).catch(toast));
  const menu = byId("more");
  menu.addEventListener("beforetoggle", () => {
    const { bottom, right } = byId("more-open").getBoundingClientRect();
    Object.assign(menu.style, { top: `${bottom + 4}px`, right: `${document.documentElement.clientWidth - right}px` });
    const item = (/** @type {ReturnType<typeof deeds>[number]} */ [label, deed]) =>
      action(label, () => (menu.hidePopover(), deed && deed()), { "aria-disabled": String(!deed) });
    if (!menu.matches(":popover-open")) fill(menu, ...deeds(workshop).map(item));
  });

  const addArt = (/** @type {File[]} */ dropped) =>
    revise(workshop, async () => {
      const [file] = await uploads(dropped.slice(0, 1));
      const { text } = await call("art", { folder: workshop.files.folder, file });
      return { set: { row: null, key: "art", values: [text] } };
    });
  takeDrops(byId("card-frame"), addArt);
  byId("card-frame").append(picker("Add art", { accept: ".png,.jpg,.jpeg,.svg" }, addArt));
}
