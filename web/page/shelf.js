// The list of files and their spells.

import { byId, figure, fill, h } from "./dom.js";
import { flag } from "./problems.js";

/**
 * @typedef {import("./types").Outline} Outline
 * @typedef {import("./types").Problem} Problem
 * @typedef {{name: string, unsaved: boolean, spells: Outline[], problems: Problem[]}} Entry
 */

/** A longer list is slow to redraw at every key, and the filter finds the rest. */
const MOST = 300;

/** @param {Problem[]} problems */
function worst(problems) {
  const problem = problems.find(({ severity }) => severity === "error") ?? problems[0];
  return problem && flag(problem.severity);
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
    const rows = [];
    let more = 0;
    for (const entry of entries) {
      const spells = entry.spells.filter(matches);
      if (!spells.length && !matches(entry)) continue;
      rows.push(this.#fileRow(entry, entry.name === file && !current));
      for (const [index, spell] of spells.entries()) {
        if (rows.length < MOST || spell === current) rows.push(this.#spellRow(entry, spell, index, spell === current));
        else more++;
      }
    }
    const note = more ? `${more} more: type a name above.` : wanted && !rows.length && "No spell has that name.";
    // One stop for Tab. The arrow keys reach the others.
    const stop = rows.find((row) => row.getAttribute("aria-current") === "true") ?? rows[0];
    for (const row of rows) row.tabIndex = row === stop ? 0 : -1;
    fill(this.#list, ...rows, note && h("p", { class: "hint" }, note));
  }

  /**
   * @param {Entry} entry
   * @param {boolean} current
   */
  #fileRow({ name, unsaved, problems }, current) {
    return h(
      "button",
      { class: "file", "data-key": name, "aria-current": String(current), title: name, click: () => this.#open(name) },
      h("span", { class: "name" }, name),
      unsaved && h("span", { role: "img", "aria-label": "unsaved", title: "Unsaved" }, "●"),
      worst(problems),
    );
  }

  /**
   * @param {Entry} entry
   * @param {Outline} spell
   * @param {number} index
   * @param {boolean} current
   */
  #spellRow(entry, spell, index, current) {
    const { start, end } = spell.range;
    const own = entry.problems.filter(({ range }) => start.line <= range.start.line && range.start.line <= end.line);
    const click = () => this.#open(entry.name, spell);
    return h(
      "button",
      {
        class: "spell",
        "data-key": `${entry.name}/${index}`,
        "aria-current": String(current),
        title: spell.name,
        click,
      },
      figure(spell.figure ?? "wizard", "white"),
      h("span", { class: "name" }, spell.name),
      worst(own),
      spell.fatigue !== null && h("span", { class: "cost", title: "Fatigue" }, String(spell.fatigue)),
    );
  }
}
