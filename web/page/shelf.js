// The list of files and their spells.

import { byId, figure, fill, h, reusing } from "./dom.js";
import { flag } from "./problems.js";

/**
 * @typedef {import("./types").Outline} Outline
 * @typedef {import("./types").Problem} Problem
 * @typedef {{name: string, unsaved: boolean, spells: Outline[], problems: Problem[]}} Entry
 * @typedef {{file: string, current: boolean, severity?: Problem["severity"]}} Row
 * @typedef {Row & {unsaved: boolean}} FileRow
 * @typedef {Row & {spell: Outline, index: number}} SpellRow
 */

/** A longer list is slow to draw, and the filter finds the rest. */
const MOST = 300;

/** @param {Problem[]} problems */
function worst(problems) {
  return (problems.find(({ severity }) => severity === "error") ?? problems[0])?.severity;
}

/**
 * A name without case or accents.
 * @param {string} name
 */
export function folded(name) {
  return name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

export class Shelf {
  #list = byId("shelf");
  #filter = /** @type {HTMLInputElement} */ (byId("filter"));
  #rows = reusing((/** @type {FileRow | SpellRow} */ row) =>
    "spell" in row ? this.#spellRow(row) : this.#fileRow(row),
  );
  #redraw = () => {};
  #open;

  /** @param {(file: string, spell?: Outline) => void} open */
  constructor(open) {
    this.#open = open;
    this.#filter.addEventListener("input", () => this.#redraw());
    this.#filter.addEventListener("keydown", ({ key }) => {
      if (key === "ArrowDown") this.#list.querySelector("button")?.focus();
    });
    this.#list.addEventListener("keydown", (event) => {
      const buttons = [...this.#list.querySelectorAll("button")];
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      buttons[buttons.findIndex((button) => button === event.target) + step]?.focus();
    });
  }

  clearFilter() {
    this.#filter.value = "";
  }

  /**
   * @param {Entry[]} entries
   * @param {string} file The one in the editor.
   * @param {Outline | undefined} current The spell at the cursor.
   */
  draw(entries, file, current) {
    this.#redraw = () => this.draw(entries, file, current);
    const wanted = folded(this.#filter.value.trim());
    const matches = (/** @type {{name: string}} */ { name }) => folded(name).includes(wanted);
    /** @type {(FileRow | SpellRow)[]} */
    const listed = [];
    let more = 0;
    for (const entry of entries) {
      const { name, unsaved, problems } = entry;
      const spells = entry.spells.filter(matches);
      if (!spells.length && !matches(entry)) continue;
      listed.push({ file: name, unsaved, current: name === file && !current, severity: worst(problems) });
      for (const [index, spell] of spells.entries()) {
        if (listed.length < MOST || spell === current) {
          const { start, end } = spell.range;
          const own = problems.filter(({ range }) => start.line <= range.start.line && range.start.line <= end.line);
          listed.push({ file: name, spell, index, current: spell === current, severity: worst(own) });
        } else more++;
      }
    }
    const rows = this.#rows(listed);
    const note = more ? `${more} more: type a name above.` : wanted && !rows.length && "No spell has that name.";
    // One stop for Tab. The arrow keys reach the others.
    const stop = rows.find((row) => row.getAttribute("aria-current") === "true") ?? rows[0];
    for (const row of rows) row.tabIndex = row === stop ? 0 : -1;
    fill(this.#list, ...rows, note && h("p", { class: "hint" }, note));
  }

  /** @param {FileRow} row */
  #fileRow({ file, unsaved, current, severity }) {
    return h(
      "button",
      { class: "file", "data-key": file, "aria-current": String(current), title: file, click: () => this.#open(file) },
      h("span", { class: "name" }, file),
      unsaved && h("span", { role: "img", "aria-label": "unsaved", title: "Unsaved" }, "●"),
      severity && flag(severity),
    );
  }

  /** @param {SpellRow} row */
  #spellRow({ file, spell, index, current, severity }) {
    const click = () => this.#open(file, spell);
    return h(
      "button",
      { class: "spell", "data-key": `${file}/${index}`, "aria-current": String(current), title: spell.name, click },
      figure(spell.figure ?? "wizard", "white"),
      h("span", { class: "name" }, spell.name),
      severity && flag(severity),
      spell.fatigue !== null && h("span", { class: "cost", title: "Fatigue" }, String(spell.fatigue)),
    );
  }
}
