// The list of errors and warnings under the editor.

import { call } from "./api.js";
import { ask, byId, fill, h, plural, prose, reusing, toast } from "./dom.js";

/** @typedef {import("./types").Problem} Problem */

/** @param {Problem["severity"]} severity */
export function flag(severity) {
  return h("span", { class: `flag ${severity}`, role: "img", "aria-label": severity }, "!");
}

/** @param {string} code */
async function explain(code) {
  byId("page-text").textContent = (await call("explain", { code })).text;
  await ask("page");
}

export class Problems {
  #items = reusing((/** @type {[number, Problem]} */ [index, problem]) => this.#item(index, problem));
  #go;
  #fix;

  /**
   * @param {(problem: Problem) => void} go
   * @param {(problem: Problem) => void} fix
   */
  constructor(go, fix) {
    this.#go = go;
    this.#fix = fix;
  }

  /** @param {Pick<import("./types").Report, "problems" | "errors" | "warnings">} report */
  draw({ problems, errors, warnings }) {
    const counts = [errors && plural(errors, "error"), warnings && plural(warnings, "warning")].filter(Boolean);
    const cut = errors + warnings > problems.length ? ` (the first ${problems.length} are shown)` : "";
    const heading = byId("problem-count");
    const summary = counts.length ? counts.join(", ") + cut : "✓ No problems";
    // Screen readers announce every write, changed or not.
    if (heading.textContent !== summary) heading.textContent = summary;
    heading.classList.toggle("clean", !counts.length);
    fill(byId("problems"), ...this.#items([...problems.entries()]));
  }

  /**
   * @param {number} index
   * @param {Problem} problem
   */
  #item(index, problem) {
    const where = problem.file ? `${problem.file}, line ${problem.range.start.line + 1} · ` : "";
    const button = (/** @type {string} */ kind, /** @type {() => unknown} */ click, /** @type {string} */ label) =>
      h("button", { class: kind, "data-key": kind + index, click }, ...prose(label));
    return h(
      "li",
      {},
      flag(problem.severity),
      button("go", () => this.#go(problem), problem.message),
      problem.help && h("p", { class: "hint" }, ...prose(problem.help)),
      h(
        "div",
        { class: "row" },
        problem.fix && button("fix", () => this.#fix(problem), problem.fix.title),
        h("small", {}, where + problem.code),
        button("why", () => explain(problem.code).catch(toast), "Explain"),
      ),
    );
  }
}
