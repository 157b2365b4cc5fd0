// House rules and card settings as forms. They edit the text of praxis.yaml, which is saved like any other.

import { call } from "./api.js";
import { action, byId, fill, h, messageOf, prose } from "./dom.js";
import { Fields } from "./fields.js";
import { inTurns } from "./turns.js";

export class Settings {
  /** @type {Map<string, Fields>} */
  #sections = new Map();
  #forms = h("div", { class: "sections" });
  #state = h("span", { role: "status" });
  #problems = h("div", { class: "fault", role: "alert" });
  #inTurn = inTurns();
  #file = "";
  #workshop;

  /** @param {import("./workshop.js").Workshop} workshop */
  constructor(workshop) {
    this.#workshop = workshop;
    const bar = h(
      "div",
      { class: "bar" },
      h("h2", {}, "Rules and cards"),
      this.#state,
      action("Undo", () => this.travel("undo"), { class: "repeats", "aria-label": "Undo setting" }),
      action("Redo", () => this.travel("redo"), { class: "repeats", "aria-label": "Redo setting" }),
      action("Save", () => this.#inTurn(() => workshop.save().then(() => this.#load())), {
        class: "primary",
        "aria-label": "Save settings",
      }),
    );
    fill(byId("settings"), bar, h("div", { class: "scroll" }, this.#forms), this.#problems);
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    // A change that is still on its way is the one to undo.
    return this.#inTurn(async () => {
      if (!this.#file) return;
      this.#workshop.show(this.#file);
      this.#workshop.travel(way);
      await this.#load();
    });
  }

  refresh() {
    return this.#inTurn(() => this.#load());
  }

  async #load() {
    if (byId("settings").hidden) return;
    const drafts = this.#workshop.files.drafts();
    this.#state.textContent = Object.keys(drafts).length ? "Unsaved" : "Saved";
    try {
      for (const { title, fields } of await call("settings", { drafts })) this.#section(title).show(fields);
      const errors = (await call("check", { drafts })).problems.filter(({ severity }) => severity === "error");
      fill(this.#problems, ...errors.slice(0, 3).map(({ message }) => h("p", {}, ...prose(message))));
    } catch (error) {
      fill(this.#problems, h("p", {}, ...prose(messageOf(error))));
    }
  }

  /** @param {string} title */
  #section(title) {
    const known = this.#sections.get(title);
    if (known) return known;
    const fields = new Fields((key, values) => this.#inTurn(() => this.#set(key, values)));
    this.#forms.append(h("section", { class: "panel", "aria-label": title }, h("h3", {}, title), fields.element));
    this.#sections.set(title, fields);
    return fields;
  }

  /**
   * @param {string} key
   * @param {string[]} values
   */
  async #set(key, values) {
    const { files } = this.#workshop;
    const before = files.snapshot();
    const { file, text } = await call("configure", { drafts: files.drafts(), key, values });
    if (files.text(file) !== (before[file] ?? "")) throw new Error("The settings have just changed. Try that again.");
    this.#file = file;
    files.write(file, text);
    this.#workshop.show(this.#workshop.file);
    await this.#load();
  }
}
