// The print dialog: what to make, how, and a look at the first sheet.

import { call, print } from "./api.js";
import { action, dialog, download, fill, h, labelled, messageOf, prose, select } from "./dom.js";
import { Fields, spellChoice } from "./fields.js";
import { downloadFile, picker, uploads } from "./uploads.js";
import { oneAtATime } from "./turns.js";

/**
 * What can be made: its label, what it is, and the settings that bear on it.
 * @type {Record<string, [string, string, string[]]>}
 */
const KINDS = {
  cards: [
    "Cards, to print at home",
    "Print at actual size, and not “fit to page”.",
    ["paper", "size", "theme", "backs", "copies"],
  ],
  shop: [
    "Cards, for a print shop",
    "The files that the shop asks for, with a margin to trim off.",
    ["shop", "size", "theme"],
  ],
  pictures: ["Cards, as pictures", "A PNG file for each card, in a zip.", ["size", "theme"]],
  errata: [
    "Errata",
    "A notice of what has changed, with old and new cards side by side, and the sheets to reprint.",
    ["paper", "size", "theme", "backs"],
  ],
  spellbook: ["Spellbook", "The rules, every spell, and their formulas.", ["paper", "theme"]],
  booklet: ["Rules booklet", "The rules of the game, with no spell.", ["paper", "theme"]],
  formulas: ["Formulas", "A prop for each spell, in a zip.", ["paper", "theme"]],
  tables: ["Tables, as a page", "Every spell's rules, to read or to put on a website.", []],
  data: ["Tables, in every format", "Markdown, HTML, CSV and JSON, in a zip.", []],
  crate: ["Move generator", "A Rust crate for programmers, in a zip.", []],
  set: ["The set's own files", "Its spells, settings and art as they stand, in a zip.", []],
};
const PREVIEWED = ["cards", "shop", "pictures"];

export class PrintDialog {
  /** @type {import("./types").PrintOptions} */
  #options = { paper: "", size: "", theme: "", backs: "", shop: "", copies: "", only: [] };
  /** The set's card settings, as its own form has them. @type {import("./types").FormField[]} */
  #settings = [];
  /** @type {import("./types").Upload[]} */
  #earlier = [];
  #kind = select(
    Object.entries(KINDS).map(([kind, [label]]) => [kind, label]),
    () => this.#draw(),
  );
  #fields = new Fields(async (key, values) => {
    Object.assign(this.#options, { [key]: values[0] ?? "" });
    this.#draw();
  });
  #only = spellChoice("Spells", () => this.#draw());
  #since = h("span", { class: "hint" }, "Now: what is unsaved, against the last save.");
  #date = h("input", { placeholder: "In your own words" });
  #errata = h(
    "div",
    { class: "fields" },
    h(
      "div",
      { class: "drop" },
      picker("Choose the earlier set", { multiple: true, accept: ".zip,.spell,.yaml" }, (files) =>
        this.#compareWith(files),
      ),
      this.#since,
    ),
    labelled("Date", this.#date),
  );
  #about = h("p", { class: "hint" });
  #preview = h("div", { class: "proofs" });
  #workshop;

  /** @param {import("./workshop.js").Workshop} workshop */
  constructor(workshop) {
    this.#workshop = workshop;
  }

  async open() {
    const sections = await call("settings", { drafts: this.#workshop.files.drafts() }).catch(() => []);
    this.#settings = sections.flatMap(({ fields }) => fields);
    this.#only.offer(this.#workshop.spellNames());
    const save = action("Download", () => this.#download(), { class: "primary" });
    const choices = h(
      "div",
      { class: "choices" },
      labelled("Make", this.#kind),
      this.#about,
      this.#fields.element,
      this.#only.element,
      this.#errata,
      save,
    );
    const { element } = dialog("Print and export", "wide print", h("div", {}, choices, this.#preview));
    element.addEventListener("submit", (event) => event.preventDefault());
    this.#draw();
  }

  async #download() {
    const request = this.#request();
    if (this.#kind.value === "set") return downloadFile(await call("archive", { drafts: request.drafts }));
    const { name, content } = await print(request);
    download(name, content);
  }

  /** @param {File[]} files */
  async #compareWith(files) {
    this.#earlier = await uploads(files);
    this.#since.textContent = `Now: against ${files.map(({ name }) => name).join(", ")}.`;
  }

  /** @returns {import("./types").Printing} */
  #request() {
    const kind = this.#kind.value;
    const bearing = Object.entries(this.#options).map(([key, value]) => [
      key,
      KINDS[kind][2].includes(key) ? value : "",
    ]);
    return {
      drafts: this.#workshop.files.drafts(),
      what:
        kind === "errata"
          ? { errata: { earlier: this.#earlier, date: this.#date.value } }
          : /** @type {"cards"} */ (kind),
      options: { ...Object.fromEntries(bearing), only: this.#only.chosen() },
    };
  }

  #draw() {
    const [kind, [, about, keys]] = [this.#kind.value, KINDS[this.#kind.value]];
    /** @type {Record<string, unknown>} */
    const options = this.#options;
    const field = (/** @type {string} */ key) =>
      this.#settings
        .filter((setting) => setting.key === `cards.${key}`)
        .map((setting) => ({
          ...setting,
          key,
          hint: "",
          values: options[key] ? [String(options[key])] : setting.values,
        }));
    this.#fields.show(keys.flatMap(field));
    this.#about.textContent = about;
    this.#errata.hidden = kind !== "errata";
    this.#only.element.hidden = ["booklet", "set"].includes(kind);
    this.#preview.hidden = !PREVIEWED.includes(kind);
    this.#preview.ariaBusy = "true";
    this.#look();
  }

  #look = oneAtATime(
    async () => {
      if (this.#preview.hidden || !this.#preview.isConnected) return;
      const request = this.#request();
      const sheets = await call("proofs", request);
      if (JSON.stringify(request) !== JSON.stringify(this.#request())) return;
      fill(
        this.#preview,
        ...sheets.map(({ data }, at) =>
          h("img", { src: `data:image/png;base64,${data}`, alt: at ? "The next sheet" : "The first sheet" }),
        ),
      );
      this.#preview.ariaBusy = "false";
    },
    (error) => {
      fill(this.#preview, h("p", { class: "fault" }, ...prose(messageOf(error))));
      this.#preview.ariaBusy = "false";
    },
  );
}
