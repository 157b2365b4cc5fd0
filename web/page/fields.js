// The controls of a form that the workbench describes. They know nothing of what their values mean.

import { Board } from "./board.js";
import { arrange, fill, h, messageOf, prose, select } from "./dom.js";

/**
 * @typedef {import("./types").FormField} Field
 * @typedef {{element: HTMLElement, show: (field: Field) => void}} Widget
 * @typedef {(field: Field, set: (values: string[]) => void) => Widget} Maker
 */

/** Milliseconds without a key after which typed words are taken, so that a word is one step to undo. */
const LULL = 180;

/** @type {Maker} */
function typed({ control, hint }, set) {
  const [min, max] = typeof control === "object" ? control.number.map(String) : [];
  const input = control === "paragraph" ? h("textarea", { rows: "2" }) : h("input", { autocomplete: "off" });
  if (min) Object.assign(input, { type: "number", min, max, step: Number.isInteger(Number(min)) ? "1" : "any" });
  if (hint.length < 30) input.placeholder = hint;
  let timer = 0;
  const send = () => {
    if (timer) set(input.value ? [input.value] : []);
    clearTimeout(timer);
    timer = 0;
  };
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(send, LULL);
  });
  input.addEventListener("change", send);
  const show = (/** @type {Field} */ { values }) => {
    if (input !== document.activeElement && !timer) input.value = values[0] ?? "";
  };
  return { element: input, show };
}

/** @type {Maker} */
function one({ options }, set) {
  const element = select(options, () => set([element.value]));
  return { element, show: ({ values }) => (element.value = values[0] ?? "") };
}

/** @type {Maker} */
function onOrOff({ options }, set) {
  /** @type {HTMLInputElement} */
  const element = h("input", { type: "checkbox", change: () => set(element.checked ? [options[0][0]] : []) });
  return { element, show: ({ values }) => (element.checked = values.length > 0) };
}

/** @type {Maker} */
function several({ label, options }, set) {
  /** @type {string[]} */
  let chosen = [];
  const change = (/** @type {string[]} */ values) => set((chosen = values));
  const chips = h("span", { class: "chips" });
  const more = select([["", "Add…"], ...options], () => {
    if (more.value) change([...new Set([...chosen, more.value])]);
    more.value = "";
  });
  more.ariaLabel = label;
  const chip = (/** @type {string} */ value) => {
    const words = options.find((option) => option[0] === value)?.[1] ?? value;
    const click = () => {
      more.focus();
      change(chosen.filter((other) => other !== value));
    };
    return h("button", { type: "button", "aria-label": `Take away ${words}`, "data-key": value, click }, words);
  };
  const show = (/** @type {Field} */ { values }) => fill(chips, ...(chosen = values).map(chip));
  return { element: h("div", { class: "several" }, more, chips), show };
}

/** @type {Maker} */
function region(first, set) {
  let squares = new Set(first.values);
  const board = new Board(first.label, 8, (square) => {
    if (!squares.delete(square)) squares.add(square);
    set([...squares]);
  });
  const named = [...first.options, ["", "Clear"]].map(([value, label]) =>
    h("button", { type: "button", click: () => set(value ? [value] : []) }, label),
  );
  const [summary, note] = [h("summary"), h("p", { class: "hint" }, "As White sees it. Black's ranks are mirrored.")];
  const picker = h("div", { class: "region" }, board.element, h("div", {}, ...named), note);
  const show = (/** @type {Field} */ { values, hint, label }) => {
    squares = new Set(values);
    fill(summary, h("span", { class: "unseen" }, `${label}: `), hint);
    board.drawFrom("white", (name) => ({
      classes: [squares.has(name) && "chosen"],
      about: squares.has(name) ? "chosen" : "",
    }));
  };
  return { element: h("details", { open: squares.size > 0 }, summary, picker), show };
}

/** @type {Record<string, Maker | undefined>} */
const MAKERS = { one, several, region, switch: onOrOff };

/** Some fields. A control stays in place, with its focus and caret, for as long as it is of the same kind. */
export class Fields {
  element = h("div", { class: "fields" });
  /** @type {Map<string, Widget & {shape: string, hint: HTMLElement}>} */
  #shown = new Map();
  #set;

  /** @param {(key: string, values: string[]) => Promise<unknown>} set Its failure is shown at the field. */
  constructor(set) {
    this.#set = set;
  }

  /** @param {Field} field */
  #make(field) {
    const [hint, fault] = [h("small", { class: "hint" }), h("small", { class: "fault", role: "alert" })];
    const set = (/** @type {string[]} */ values) =>
      this.#set(field.key, values).then(
        () => fill(fault),
        (error) => fill(fault, ...prose(messageOf(error))),
      );
    const { element: control, show } = (MAKERS[String(field.control)] ?? typed)(field, set);
    const isSingle = control.matches("input, select, textarea");
    if (isSingle) control.ariaLabel = field.label;
    const parts = [h("span", {}, field.label), control, hint, fault];
    return {
      element: h(isSingle ? "label" : "div", { class: "field", "data-field": field.key }, ...parts),
      show,
      hint,
    };
  }

  /** @param {Field[]} fields */
  show(fields) {
    const before = this.#shown;
    this.#shown = new Map();
    for (const field of fields) {
      const [shape, old] = [JSON.stringify([field.label, field.control, field.options]), before.get(field.key)];
      const widget = old?.shape === shape ? old : { ...this.#make(field), shape };
      widget.show(field);
      const isPlaceholder = widget.element.querySelector("[placeholder]") !== null;
      const isSaid =
        isPlaceholder || field.control === "region" || (field.control === "several" && field.values.length > 0);
      widget.hint.textContent = isSaid ? "" : field.hint;
      this.#shown.set(field.key, widget);
    }
    arrange(
      this.element,
      [...this.#shown.values()].map(({ element }) => element),
    );
  }
}

/**
 * A list to tick some spells in. With none ticked, all are meant.
 * @param {string} label
 * @param {() => unknown} [change]
 */
export function spellChoice(label, change = () => {}) {
  const [summary, list] = [h("summary"), h("div", { class: "ticks", role: "group", "aria-label": label })];
  const chosen = () => [...list.querySelectorAll("input")].filter(({ checked }) => checked).map(({ value }) => value);
  const count = () => fill(summary, chosen().length ? `${chosen().length} chosen` : "All of them");
  const offer = (/** @type {string[]} */ names) => {
    const ticked = new Set(chosen());
    fill(
      list,
      ...names.map((value) =>
        h("label", {}, h("input", { type: "checkbox", value, checked: ticked.has(value) }), value),
      ),
    );
    count();
  };
  list.addEventListener("change", () => (count(), change()));
  return {
    element: h("div", { class: "field" }, h("span", {}, label), h("details", {}, summary, list)),
    chosen,
    offer,
  };
}
