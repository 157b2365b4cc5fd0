// The dialog that makes spells of a sheet: its columns to match up, and each row's reading to confirm.

import { call } from "./api.js";
import { dialog, figure, fill, h, labelled, messageOf, plural, prose, select, toast } from "./dom.js";
import { picker, takeDrops, uploads } from "./uploads.js";
import { oneAtATime } from "./turns.js";

/** A longer table is slow to draw. The rest are imported unseen, which the dialog says. */
const MOST_ROWS = 500;

class Importer {
  /** @type {import("./types").Upload | undefined} */
  #file;
  /** What the user has said of some columns, by their letters. @type {Map<string, string>} */
  #chosen = new Map();
  /** The names of the spells that are not wanted. @type {Set<string>} */
  #refused = new Set();
  /** @type {import("./types").ReadRow[]} */
  #rows = [];
  #reading = h("div", { class: "reading" });
  #confirm = h("button", { value: "import", class: "primary", disabled: true }, "Import");
  #pasted = h("textarea", {
    rows: "3",
    placeholder: "Or copy the cells in your spreadsheet, with their titles, and paste them here",
    "aria-label": "Pasted cells",
    wrap: "off",
  });

  async run(/** @type {File[]} */ files) {
    const source = h(
      "div",
      { class: "drop" },
      picker("Choose a sheet", { accept: ".csv,.tsv,.txt,.xlsx,.ods,.ini,.spell" }, (files) => this.#take(files)),
      h("span", { class: "hint" }, "or drop it here: Excel, LibreOffice or CSV"),
      this.#pasted,
    );
    const { element, answer } = dialog("Import spells", "wide", source, this.#reading, this.#confirm);
    takeDrops(element, (files) => this.#take(files));
    this.#pasted.addEventListener("input", () =>
      this.#take([new File([this.#pasted.value], "pasted.txt")]).catch(toast),
    );
    if (files.length) await this.#take(files).catch(toast);
    if (!(await answer)) return null;
    const stem = this.#file?.name.replace(/\.\w+$/, "").replace(/^\.+|[\\/:*?"<>|]/g, "") || "imported";
    return { name: `${stem}.spell`, texts: this.#wanted().map(({ spell }) => spell.text) };
  }

  /** @param {File[]} files */
  async #take(files) {
    [this.#file] = await uploads(files.slice(0, 1));
    this.#chosen.clear();
    this.#refused.clear();
    await this.#read();
  }

  #read = oneAtATime(
    async () => {
      this.#confirm.disabled = true;
      if (this.#file) this.#draw(await call("import", { file: this.#file, columns: [...this.#chosen] }));
    },
    (error) => fill(this.#reading, h("p", { class: "fault" }, messageOf(error))),
  );

  #wanted() {
    return this.#rows.filter(({ spell }) => !this.#refused.has(spell.name));
  }

  #count() {
    const count = this.#wanted().length;
    Object.assign(this.#confirm, {
      disabled: !count,
      textContent: count ? `Import ${plural(count, "spell")}` : "Import",
    });
  }

  /** @param {import("./types").Reading} reading */
  #draw({ fields, columns, rows, notes }) {
    this.#rows = rows;
    const column = (/** @type {import("./types").ReadColumn} */ { letters, title, field }) => {
      const choice = select(fields, () => {
        this.#chosen.set(letters, choice.value);
        this.#read();
      });
      Object.assign(choice, { value: field }).dataset.key = letters;
      return labelled(title || `Column ${letters}`, choice);
    };
    const more = rows.length - MOST_ROWS;
    fill(
      this.#reading,
      columns.length > 0 && h("h3", { class: "caps" }, "What each column is"),
      h("div", { class: "columns" }, ...columns.map(column)),
      ...notes.map((note) => h("p", { class: "note" }, ...prose(note))),
      rows.length > 0 && h("h3", { class: "caps" }, "Your words, and what the card will say"),
      ...rows.slice(0, MOST_ROWS).map((row) => this.#row(row)),
      more > 0 && h("p", { class: "note" }, `${more} more are imported too, and are not shown here.`),
    );
    this.#count();
  }

  /** @param {import("./types").ReadRow} row */
  #row({ spell, written, has_table_rule }) {
    const change = () => {
      if (!this.#refused.delete(spell.name)) this.#refused.add(spell.name);
      this.#count();
    };
    const tick = h("input", { type: "checkbox", checked: !this.#refused.has(spell.name), change });
    return h(
      "div",
      { class: "read-row" },
      h(
        "label",
        {},
        tick,
        figure(spell.figure, "white"),
        h("b", {}, spell.name),
        h("span", { class: "hint" }, String(spell.fatigue)),
      ),
      h("div", { class: "hint" }, ...written.map(([title, words]) => h("p", {}, h("b", {}, `${title}: `), words))),
      h(
        "div",
        {},
        spell.rules.join(" "),
        has_table_rule && h("span", { class: "left-out" }, "Its table rule is printed, but not played."),
      ),
    );
  }
}

/**
 * The spells go into a new file, unsaved.
 * @param {import("./workshop.js").Workshop} workshop
 * @param {File[]} files A sheet that has been dropped, if any.
 */
export async function importSheet(workshop, files = []) {
  const imported = await new Importer().run(files);
  if (!imported) return false;
  const name = workshop.files.freeName(imported.name);
  workshop.files.write(name, imported.texts.join("\n"));
  workshop.show(name);
  toast(`${plural(imported.texts.length, "spell")} came into ${name}. Press Save to keep that file.`);
  return true;
}
