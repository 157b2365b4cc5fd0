// A piece of long work on the page: its form, its progress, a way to stop it, and what it found.

import { action, fill, h, labelled, messageOf, prose } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * A report of the workbench. No script runs in it, and it can reach nothing.
 * @param {string} html
 * @param {string} title
 */
export function report(html, title) {
  const frame = h("iframe", { title, sandbox: "allow-same-origin", srcdoc: html });
  frame.addEventListener("load", () => {
    const page = frame.contentDocument?.documentElement;
    if (page)
      new ResizeObserver(() =>
        requestAnimationFrame(() => (frame.style.height = `${page.offsetHeight + 2}px`)),
      ).observe(page);
  });
  return frame;
}

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function numberInput(value, min, max) {
  return h("input", { type: "number", value: String(value), min: String(min), max: String(max), required: true });
}

export class Task {
  #seed = numberInput(1, 0, 1e9);
  #bar = h("progress", { max: "1", value: "0", "aria-label": "Progress" });
  #state = h("p", { class: "hint", role: "status" });
  #result = h("div", { class: "result" });
  #watcher = { stopped: true, progress: (/** @type {number} */ share) => void (this.#bar.value = share) };
  #stop = action("Stop", () => (this.#watcher.stopped = true), { "aria-disabled": "true" });
  #start;
  #run;

  /**
   * @param {object} task
   * @param {string} task.about
   * @param {string} task.verb
   * @param {Child[]} task.fields
   * @param {(seed: number, watcher: import("./steps.js").Watcher) => Promise<Child[]>} task.run
   */
  constructor({ about, verb, fields, run }) {
    this.#run = run;
    this.#start = h("button", { class: "primary" }, verb);
    const seed = labelled("Seed", this.#seed);
    seed.append(h("small", { class: "hint" }, "The same number gives the same result."));
    const form = h(
      "form",
      { class: "panel" },
      h("p", {}, about),
      h("div", { class: "fields" }, ...fields, seed),
      h("div", { class: "row" }, this.#start, this.#stop, this.#bar),
      this.#state,
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#start.ariaDisabled !== "true") this.#begin();
    });
    this.element = h("div", { class: "task" }, form, this.#result);
  }

  /** @param {boolean} running */
  #mark(running) {
    [this.#start.ariaDisabled, this.#stop.ariaDisabled] = [String(running), String(!running)];
    this.#result.classList.toggle("outdated", running);
  }

  async #begin() {
    this.#mark(true);
    [this.#watcher.stopped, this.#bar.value] = [false, 0];
    fill(this.#state, "Playing. You can go on with other things meanwhile.");
    try {
      fill(this.#result, ...(await this.#run(this.#seed.valueAsNumber, this.#watcher)));
      fill(this.#state, this.#watcher.stopped ? "Stopped." : "Done.");
      if (!this.#watcher.stopped) this.#bar.value = 1;
    } catch (error) {
      fill(this.#state, h("span", { class: "fault" }, ...prose(messageOf(error))));
    }
    this.#mark(false);
  }
}
