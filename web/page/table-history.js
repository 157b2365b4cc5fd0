// The list of a duel's moves, and the way back and forth through them.

import { fill, h } from "./dom.js";

export class History {
  #list = h("div", { class: "turns", role: "group", "aria-label": "Moves" });
  /** @type {import("./types").Game["turns"]} */
  #turns = [];
  #at = 0;
  #look;
  #steps = /** @type {const} */ ([
    ["«", "First position", () => 0],
    ["‹", "Step back", () => this.#at - 1],
    ["›", "Step forward", () => this.#at + 1],
    ["»", "Back to now", () => this.#turns.length],
  ]).map(([sign, name, to]) =>
    h("button", { class: "repeats", "aria-label": name, title: name, click: () => this.#go(to()) }, sign),
  );
  element = h(
    "div",
    { class: "panel history" },
    h("div", { class: "row" }, h("h3", { class: "caps" }, "Moves"), ...this.#steps),
    this.#list,
  );

  /** @param {(turns: number | null) => void} look Shows the board after so many turns, or with null as it is now. */
  constructor(look) {
    this.#look = look;
  }

  /** How many turns the board is to show, or null if that is all. */
  get at() {
    return this.#at < this.#turns.length ? this.#at : null;
  }

  /** @param {import("./types").Game} game */
  show({ turns }) {
    [this.#turns, this.#at] = [turns, turns.length];
    this.#draw();
  }

  /** @param {number} to */
  #go(to) {
    this.#at = Math.max(0, Math.min(this.#turns.length, to));
    this.#draw();
    this.#look(this.at);
  }

  #draw() {
    const turn = (/** @type {[string, string]} */ [side, move], /** @type {number} */ index) =>
      h(
        "button",
        {
          class: side,
          "data-key": String(index),
          "aria-current": String(index + 1 === this.#at),
          click: () => this.#go(index + 1),
        },
        move,
      );
    fill(this.#list, ...this.#turns.map(turn));
    this.#steps.forEach((step, index) => (step.ariaDisabled = String(index < 2 ? this.#at === 0 : this.at === null)));
    const current = this.#list.children[this.#at - 1];
    if (current instanceof HTMLElement) this.#list.scrollTop = current.offsetTop - this.#list.clientHeight / 2;
  }
}
