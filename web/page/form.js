// The spell at the cursor as a form. Each change is an edit of the text, which stays the source.

import { Refused, call } from "./api.js";
import { action, arrange, byId, fill, h, messageOf, prose, select, toast } from "./dom.js";
import { Fields } from "./fields.js";
import { inTurns, oneAtATime } from "./turns.js";

/**
 * @typedef {import("./types").Revision} Revision
 * @typedef {(change: Revision | (() => Revision)) => Promise<string[]>} Revise
 */

const STALE = "The text has just changed. Try that again.";

/** One clause: its words, which open to its fields. */
class RowView {
  #words = h("summary");
  #fields;
  /** @type {import("./types").Row | undefined} */
  #row;

  /** @param {Revise} revise */
  constructor(revise) {
    // The number is read when the change has its turn, as one that is waiting before it may add a line above.
    const number = () => {
      if (!this.#row) throw new Error(STALE);
      return this.#row.number;
    };
    this.#fields = new Fields((key, values) => revise(() => ({ set: { row: number(), key, values } })));
    const remove = action("Remove", () => revise(() => ({ remove: number() })), { class: "quiet" });
    this.element = h(
      "details",
      { class: "clause", toggle: () => this.#draw() },
      this.#words,
      this.#fields.element,
      remove,
    );
  }

  /** @param {import("./types").Row} row */
  show(row) {
    this.#row = row;
    if (this.#words.textContent !== row.words) this.#words.textContent = row.words;
    this.#draw();
  }

  /** Refuses the changes that are still waiting. */
  retire() {
    this.#row = undefined;
  }

  #draw() {
    if (this.element.open && this.#row) this.#fields.show(this.#row.fields);
  }
}

/** Such as the moves: their rows, and a way to add one. */
class PartView {
  /** @type {RowView[]} */
  #rows = [];
  #list = h("div", { class: "clauses" });
  #add;
  #revise;

  /**
   * @param {import("./types").SpellPart} part
   * @param {Revise} revise
   */
  constructor({ title, adds }, revise) {
    this.#revise = revise;
    this.#add = select([["", "Add…"]], async () => {
      const kind = this.#add.value;
      this.#add.value = "";
      if (!kind || !(await revise({ add: kind }).catch(toast))) return;
      Object.assign(this.#rows.at(-1)?.element ?? {}, { open: true });
    });
    this.#add.ariaLabel = `Add ${adds}`;
    this.element = h("section", {}, h("header", {}, h("h3", { class: "caps" }, title), this.#add), this.#list);
  }

  /** @param {import("./types").SpellPart} part */
  show({ rows, kinds }) {
    // With a row gone, another would be open in its place.
    if (rows.length < this.#rows.length) for (const row of this.#rows.splice(0)) row.retire();
    this.#rows = rows.map((_, index) => this.#rows[index] ?? new RowView(this.#revise));
    rows.forEach((row, index) => this.#rows[index].show(row));
    arrange(
      this.#list,
      this.#rows.map(({ element }) => element),
    );
    if (this.#add.length === 1) this.#add.append(...kinds.map(([value, label]) => h("option", { value }, label)));
    this.#add.disabled = !kinds.length;
  }
}

export class Form {
  #element = byId("form");
  #heading = new Fields((key, values) => this.revise({ set: { row: null, key, values } }));
  #unread = h("p", { class: "left-out" }, "A line with a mistake is left out here. The list of problems shows it.");
  #empty = h("p", { class: "hint" }, "Pick a spell from the list, or press New spell.");
  /** @type {PartView[]} */
  #parts = [];
  /** Which spell is shown, and the text that it was shown for. */
  #shown = { file: "", line: 0, text: "" };
  #inTurn = inTurns();
  #describer = this.#plainEnglish();
  #workshop;

  /** @param {import("./workshop.js").Workshop} workshop */
  constructor(workshop) {
    this.#workshop = workshop;
  }

  #plainEnglish() {
    const input = h("input", {
      placeholder: "Or say a move in your words",
      "aria-label": "A move or rule in plain English",
    });
    const said = h("p", { class: "hint", role: "status" });
    const form = h("form", { class: "describe" }, input, h("button", {}, "Add"), said);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const words = input.value.trim();
      if (!words) return;
      input.value = "";
      try {
        fill(said, h("b", {}, "Understood as: "), (await this.revise({ describe: words })).join(" "));
      } catch (error) {
        input.value ||= words;
        fill(said, h("span", { class: "fault" }, ...prose(messageOf(error))));
      }
    });
    return form;
  }

  refresh = oneAtATime(
    () => this.#inTurn(async () => void (this.#element.hidden || (await this.#load(this.#workshop.subject())))),
    () => {},
  );

  /** Shows the spell at the cursor, ready for a new name to be typed. */
  async editName() {
    await this.#inTurn(() => this.#load(this.#workshop.subject()));
    this.#element.querySelector("input")?.focus();
    this.#element.querySelector("input")?.select();
  }

  /** @param {import("./types").Cursor} cursor */
  async #load(cursor) {
    const text = this.#workshop.files.text(cursor.file);
    const form = await call("form", cursor).catch((error) => {
      if (!(error instanceof Refused && error.status === 422)) throw error;
    });
    if (!form) return arrange(this.#element, [this.#empty]);
    if (cursor.file !== this.#shown.file || form.line !== this.#shown.line) {
      // Nothing that was half typed or open for one spell may pass to another.
      this.#heading = new Fields((key, values) => this.revise({ set: { row: null, key, values } }));
      [this.#parts, this.#describer] = [[], this.#plainEnglish()];
    }
    this.#shown = { file: cursor.file, line: form.line, text };
    this.#heading.show(form.fields);
    this.#parts = form.parts.map(
      (part, index) => this.#parts[index] ?? new PartView(part, (change) => this.revise(change)),
    );
    form.parts.forEach((part, index) => this.#parts[index].show(part));
    this.#unread.hidden = !form.has_unread_lines;
    const [moves, ...rest] = this.#parts.map(({ element }) => element);
    arrange(this.#element, [this.#heading.element, moves, this.#describer, ...rest, this.#unread]);
  }

  /**
   * Changes the spell that the form shows, unless its text has been changed elsewhere since.
   * @type {Revise}
   */
  revise(change) {
    const { file, line } = this.#shown;
    return this.#inTurn(async () => {
      const { files } = this.#workshop;
      const cursor = () => ({ drafts: files.drafts(), file, at: { line, character: 0 } });
      const apply = this.#workshop.editorOf(file, this.#shown.text);
      const { edit, said } = await call("revise", {
        ...cursor(),
        change: typeof change === "function" ? change() : change,
      });
      if (!apply(edit)) throw new Error(STALE);
      await this.#load(cursor());
      return said;
    });
  }
}
