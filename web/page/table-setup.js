// The form that starts a duel.

import { figure, fill, h, select, when } from "./dom.js";
import { picker } from "./uploads.js";

/** No record of a duel is nearly this long. */
const MOST_BYTES = 4 << 20;

/** @param {number} level 0 for a person. */
function player(level) {
  const levels = ["novice", "apprentice", "adept", "master", "archmage"];
  const computers = levels.map((name, index) =>
    h("option", { value: String(index + 1) }, `Computer, level ${index + 1} (${name})`),
  );
  return Object.assign(h("select", {}, h("option", { value: "0" }, "A person"), ...computers), {
    value: String(level),
  });
}

/**
 * @param {HTMLElement} control
 * @param {import("./dom.js").Child[]} label
 */
function field(control, ...label) {
  return h("label", {}, h("span", {}, ...label), control);
}

export class Setup {
  #white = player(0);
  #black = player(2);
  #duel = h("select", { change: () => this.#showTerms() });
  #rules = select([
    ["traditional", "Traditional"],
    ["trempa", "Western Trempa: summon during play too"],
  ]);
  #reserve = h("input", { type: "number", min: "0", max: "9999", placeholder: "Enough for a spell on each figure" });
  #duello = select([
    ["off", "Off"],
    ["on", "On: moves can be challenged"],
  ]);
  #wager = select([["", "None"]]);
  about = h("p", { class: "hint" });
  #terms = [
    field(this.#rules, "Tradition"),
    field(this.#reserve, "Fatigue reserve"),
    field(this.#duello, "Code Duello"),
  ];
  #unfinished = h("div", { class: "unfinished" });
  #back;
  #resume;

  /**
   * @param {object} hooks
   * @param {(setup: Omit<import("./types").DuelSetup, "drafts">) => void} hooks.begin
   * @param {(duel: import("./types").Kept) => void} hooks.resume
   * @param {(record: string) => Promise<unknown>} hooks.open
   * @param {() => void} hooks.back
   */
  constructor({ begin, resume, open, back }) {
    const read = async (/** @type {File[]} */ [file]) => {
      if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large to be the record of a duel.`);
      await open(await file.text());
    };
    this.#resume = resume;
    this.offerFiles([]);
    this.#back = h("button", { type: "button", click: back }, "Back to the duel");
    this.element = h(
      "form",
      { class: "setup panel" },
      h("h2", {}, "A new duel"),
      this.about,
      field(this.#white, figure("wizard", "white"), "White"),
      field(this.#black, figure("wizard", "black"), "Black"),
      field(this.#duel, "Armies"),
      ...this.#terms,
      field(this.#wager, "Wager"),
      h(
        "div",
        { class: "row" },
        picker("Open a record", {}, read),
        this.#back,
        h("button", { class: "primary" }, "Begin the duel"),
      ),
      this.#unfinished,
    );
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      begin({
        levels: [Number(this.#white.value), Number(this.#black.value)],
        duel: this.#duel.value || null,
        trempa: this.#rules.value === "trempa",
        reserve: this.#reserve.value ? Number(this.#reserve.value) : null,
        duello: this.#duello.value === "on",
        wager: this.#wager.value || undefined,
      });
    });
  }

  /** @param {import("./types").Kept[]} duels */
  offerUnfinished(duels) {
    const button = (/** @type {import("./types").Kept} */ duel) =>
      h(
        "button",
        { type: "button", click: () => this.#resume(duel) },
        `Go on with ${duel.name}`,
        h("span", { class: "hint" }, when(duel.time)),
      );
    fill(this.#unfinished, duels.length > 0 && h("h3", { class: "caps" }, "Unfinished duels"), ...duels.map(button));
  }

  /** @param {[string, string][]} wagers */
  offerWagers(wagers) {
    if (this.#wager.length === 1) this.#wager.append(...wagers.map(([value, label]) => h("option", { value }, label)));
  }

  #showTerms() {
    for (const term of this.#terms) term.hidden = this.#duel.value !== "";
  }

  /** @param {boolean} playing */
  offerWayBack(playing) {
    this.#back.hidden = !playing;
  }

  /** @param {string[]} duels The set's duel files. */
  offerFiles(duels) {
    const chosen = this.#duel.value;
    const files = duels.map((name) => h("option", { value: name, selected: name === chosen }, `As in ${name}`));
    fill(this.#duel, h("option", { value: "" }, "Summon them at the table"), ...files);
    this.#showTerms();
  }
}
