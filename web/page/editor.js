// The CodeMirror editor. Each file keeps its own text, cursor and undo history.

import * as cm from "./vendor/codemirror.js";
import { hunks } from "./changes.js";
import { h, prose } from "./dom.js";
import { isSpellFile, syntaxFor } from "./syntax.js";

/**
 * @typedef {import("./types").Position} Position
 * @typedef {import("./types").Edit} Edit
 * @typedef {object} Hooks
 * @property {(name: string) => void} changed
 * @property {() => void} moved
 * @property {(at: Position) => Promise<import("./types").Completions>} complete
 */

/**
 * An editor that is not being typed in must not pull the page away from the form or the list.
 * @type {Parameters<typeof cm.EditorView.scrollHandler.of>[0]}
 */
function scrollOnlyItself(view, { head }, { y, yMargin }) {
  if (view.hasFocus) return false;
  const [{ top, bottom }, scroller] = [view.lineBlockAt(head), view.scrollDOM];
  const isInView = scroller.scrollTop <= top && bottom <= scroller.scrollTop + scroller.clientHeight;
  if (y === "start" || !isInView) scroller.scrollTop = top - yMargin;
  return true;
}

export class Editor {
  /** The file in view. */
  name = "";
  /** @type {Map<string, cm.EditorState>} */
  #resting = new Map();
  /** @type {{from: number, apply: () => void}[]} */
  #fixes = [];
  /** Whether the line that is being completed is right as it stands. */
  #whole = false;
  #view;
  #hooks;

  /**
   * @param {HTMLElement} parent
   * @param {Hooks} hooks
   */
  constructor(parent, hooks) {
    this.#hooks = hooks;
    this.#view = new cm.EditorView({ parent, extensions: cm.EditorView.editable.of(false) });
    // The list of problems must not grow over the line that is being typed.
    new ResizeObserver(() => {
      if (this.#view.hasFocus) this.#view.dispatch({ scrollIntoView: true });
    }).observe(parent);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  add(name, text) {
    const extensions = [
      cm.lineNumbers(),
      cm.lintGutter(),
      cm.history(),
      cm.drawSelection(),
      cm.highlightActiveLine(),
      cm.highlightActiveLineGutter(),
      cm.highlightSpecialChars(),
      cm.bracketMatching(),
      cm.closeBrackets(),
      cm.indentOnInput(),
      cm.indentUnit.of(isSpellFile(name) ? "    " : "  "),
      cm.search({ top: true }),
      cm.autocompletion({ override: [(context) => this.#complete(context)], icons: false, defaultKeymap: false }),
      cm.keymap.of([
        { key: "Tab", run: cm.acceptCompletion },
        { key: "Enter", run: () => this.#enter() },
        ...cm.completionKeymap.filter(({ key }) => key !== "Enter").map((binding) => this.#picking(binding)),
        { key: "Mod-.", run: () => this.#fixLine() },
        ...cm.closeBracketsKeymap,
        ...cm.defaultKeymap,
        ...cm.historyKeymap,
        ...cm.searchKeymap,
        ...cm.lintKeymap,
      ]),
      cm.EditorView.lineWrapping,
      cm.EditorView.scrollHandler.of(scrollOnlyItself),
      cm.EditorView.contentAttributes.of({ "aria-label": `Text of ${name}` }),
      cm.EditorView.updateListener.of((update) => {
        if (update.docChanged) this.#hooks.changed(name);
        else if (update.selectionSet) this.#hooks.moved();
      }),
      syntaxFor(name),
    ];
    this.#resting.set(name, cm.EditorState.create({ doc: text, extensions }));
  }

  /** @param {string} name */
  remove(name) {
    this.#resting.delete(name);
    if (name !== this.name) return;
    this.name = "";
    this.#view.setState(cm.EditorState.create({ extensions: cm.EditorView.editable.of(false) }));
  }

  /** @param {string} name */
  open(name) {
    const state = this.#resting.get(name);
    if (!state || name === this.name) return;
    if (this.name) this.#resting.set(this.name, this.#view.state);
    this.name = name;
    this.#fixes = [];
    this.#view.setState(state);
  }

  /** @param {string} name */
  #state(name) {
    return name === this.name ? this.#view.state : this.#resting.get(name);
  }

  /** @param {string} name */
  text(name) {
    return this.#state(name)?.doc.toString() ?? "";
  }

  /**
   * Changes only the lines that differ, so the cursor stays and undo brings the old text back.
   * @param {string} name
   * @param {string} text
   */
  setText(name, text) {
    const old = this.text(name);
    if (old === text) return;
    const change = this.#state(name)?.update({ changes: hunks(old, text), annotations: cm.isolateHistory.of("full") });
    if (change && name === this.name) this.#view.dispatch(change);
    else if (change) this.#resting.set(name, change.state);
  }

  /** @param {Position} position */
  #offset({ line, character }) {
    const { doc } = this.#view.state;
    if (line >= doc.lines) return doc.length;
    const { from, to } = doc.line(line + 1);
    return Math.min(from + character, to);
  }

  /** @returns {Position} */
  cursor() {
    const { doc, selection } = this.#view.state;
    const line = doc.lineAt(selection.main.head);
    return { line: line.number - 1, character: selection.main.head - line.from };
  }

  /**
   * Selects a range, and brings it to the top of the view.
   * @param {Position} start
   * @param {Position} [end]
   */
  select(start, end = start) {
    const anchor = this.#offset(start);
    const effects = cm.EditorView.scrollIntoView(anchor, { y: "start", yMargin: 70 });
    this.#view.dispatch({ selection: { anchor, head: this.#offset(end) }, effects });
  }

  /**
   * Takes a step through the history of the file in view.
   * @param {"undo" | "redo"} way
   */
  travel(way) {
    (way === "undo" ? cm.undo : cm.redo)(this.#view);
  }

  /** @param {"undo" | "redo"} way */
  canTravel(way) {
    return (way === "undo" ? cm.undoDepth : cm.redoDepth)(this.#view.state) > 0;
  }

  /**
   * Moves the cursor, and scrolls no more than it must.
   * @param {Position} at
   */
  moveTo(at) {
    this.#view.dispatch({ selection: { anchor: this.#offset(at) }, scrollIntoView: true });
  }

  focus() {
    this.#view.focus();
  }

  /** @param {Edit} edit */
  apply({ range, text }) {
    const [from, to] = [this.#offset(range.start), this.#offset(range.end)];
    this.#view.dispatch({
      changes: { from, to, insert: text },
      effects: cm.EditorView.scrollIntoView(from),
      annotations: cm.isolateHistory.of("full"),
    });
  }

  /**
   * @param {import("./types").Problem[]} problems Those of the file in view.
   * @param {(problem: import("./types").Problem) => void} fix
   */
  mark(problems, fix) {
    const words = (/** @type {import("./types").Problem} */ { message, help }) =>
      [message, help].filter(Boolean).join("\n");
    const marks = problems.map((problem) => ({
      from: this.#offset(problem.range.start),
      to: this.#offset(problem.range.end),
      severity: problem.severity,
      message: words(problem),
      renderMessage: () => h("span", {}, ...prose(words(problem))),
      actions: problem.fix ? [{ name: problem.fix.title.replaceAll("`", ""), apply: () => fix(problem) }] : [],
    }));
    this.#fixes = marks.flatMap(({ from, actions }) => actions.map(({ apply }) => ({ from, apply })));
    this.#view.dispatch(cm.setDiagnostics(this.#view.state, marks));
  }

  #fixLine() {
    const { doc, selection } = this.#view.state;
    const { from, to } = doc.lineAt(selection.main.head);
    this.#fixes.find((fix) => from <= fix.from && fix.from <= to)?.apply();
    return true;
  }

  /** Enter ends a line that is right as it stands, unless the user has gone to the list for a completion. */
  #enter() {
    if (!this.#whole) return cm.acceptCompletion(this.#view);
    cm.closeCompletion(this.#view);
    return false;
  }

  /** @param {(typeof cm.completionKeymap)[number]} binding */
  #picking(binding) {
    const run = (/** @type {cm.EditorView} */ view) => {
      const handled = binding.run?.(view) ?? false;
      if (handled) this.#whole = false;
      return handled;
    };
    return { ...binding, run };
  }

  /** @param {cm.CompletionContext} context */
  async #complete(context) {
    if (!context.explicit && !context.matchBefore(/\p{L}/u)) return null;
    const found = await this.#hooks.complete(this.cursor()).catch(() => null);
    if (!found || context.aborted) return null;
    const from = this.#offset(found.from);
    const typed = context.state.sliceDoc(from, context.pos).toLowerCase();
    const options = found.items.filter(({ label }) => label.toLowerCase().startsWith(typed));
    if (options.some(({ label }) => label.toLowerCase() === typed)) return null;
    this.#whole = found.whole && !context.explicit;
    return { from, options, filter: false };
  }
}
