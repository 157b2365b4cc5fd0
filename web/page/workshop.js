// Ties the editor to the list of spells, the card, the boards and the disk.

import { Refused, call } from "./api.js";
import { drawCard, holdCard } from "./card.js";
import { choose } from "./conflict.js";
import { Diagram } from "./diagram.js";
import { byId, tabs, toast } from "./dom.js";
import { Editor } from "./editor.js";
import { Files } from "./files.js";
import { Form } from "./form.js";
import { organize } from "./organize.js";
import { Problems } from "./problems.js";
import { Sandbox } from "./sandbox.js";
import { Shelf } from "./shelf.js";
import { isSpellFile } from "./syntax.js";
import { Versions } from "./versions.js";
import { oneAtATime } from "./turns.js";

/**
 * @typedef {import("./types").Problem} Problem
 * @typedef {import("./types").Cursor} Cursor
 */

/** Milliseconds that the card waits. Keys that come while one is drawn make only one more. */
const PAUSE = 0;
/** Problems wait longer, as every word is a mistake while it is half typed. */
const LONG_PAUSE = 300;

const WAYS = /** @type {const} */ (["undo", "redo"]);

/** @param {unknown} error A lost connection has its own banner. */
function complain(error) {
  if (!(error instanceof Refused && [0, 403].includes(error.status))) toast(error);
}

export class Workshop {
  #editor = new Editor(byId("editor"), {
    changed: (name) => {
      this.files.remember(name);
      this.#drawFileState();
      this.refresh(LONG_PAUSE);
    },
    moved: () => this.#moved(),
    complete: () => call("complete", this.#cursor()),
  });
  /** @type {Files} */
  files = new Files(this.#editor, (name, text) => this.#versions.noteRemoved(name, text));
  #versions = new Versions(this.files, (name) => this.show(name));
  #shelf = new Shelf((file, spell) => this.#open(file, spell?.range.start));
  #problems = new Problems(
    ({ file, range }) => {
      if (file) this.#open(file, range.start);
      this.#editor.focus();
    },
    (problem) => this.#fix(problem),
  );
  #diagram = new Diagram(this);
  #form = new Form(this);
  #sandbox = new Sandbox(
    () => this.subject(),
    (spell) => this.#diagram.show(spell),
  );
  /** @type {import("./types").Report} */
  #report = { title: "", spells: {}, duels: [], problems: [], errors: 0, warnings: 0 };
  /** The text of each file as the report saw it. @type {Map<string, string>} */
  #reported = new Map();
  #started = false;
  #hasOpened = false;
  /** @type {number[]} */
  #timers = [];
  /** The last place in a spell file. Its card stays in view while the settings are edited. */
  #place = { file: "", at: { line: 0, character: 0 } };
  /** @type {import("./types").Outline | undefined} */
  #current;

  constructor() {
    const showTool = tabs(byId("tools"), (tool) => {
      localStorage.setItem("tool", tool);
      this.#form.refresh();
    });
    showTool(["sandbox", "diagram"].find((tool) => tool === localStorage.getItem("tool")) ?? "form");
    organize(this);
    byId("save").addEventListener("click", () => this.save());
    byId("tidy").addEventListener("click", () => this.#tidy().catch(toast));
    byId("new-spell").addEventListener("click", () => this.newSpell().catch(toast));
    for (const way of WAYS) byId(way).addEventListener("click", () => this.travel(way));
    byId("compare").addEventListener("click", () => this.#settle(this.#editor.name).catch(toast));
  }

  /** The file in the editor. */
  get file() {
    return this.#editor.name;
  }

  get hasSpell() {
    return this.#current !== undefined;
  }

  spellNames() {
    return Object.values(this.#report.spells).flatMap((spells) => spells.map(({ name }) => name));
  }

  /**
   * Opens a file that has just been given a text, or with no name the first.
   * @param {string} name
   */
  show(name) {
    if (name) this.#open(name);
    else this.#openFirst();
    this.#drawFileState();
    this.refresh();
  }

  /** @returns {Cursor} */
  #cursor() {
    return { drafts: this.files.drafts(), file: this.#editor.name, at: this.#editor.cursor() };
  }

  /**
   * The place of the spell that the card and the boards show.
   * @returns {Cursor}
   */
  subject() {
    const cursor = this.#cursor();
    if (isSpellFile(cursor.file)) this.#place = { file: cursor.file, at: cursor.at };
    return { ...cursor, ...this.#place };
  }

  /** Catches up with the disk, and tells whether anything there has changed. */
  async sync() {
    if (!(await this.files.sync()) && this.#started) return false;
    // No other file takes the place of one that was removed: the next key was not meant for it.
    if (!this.#hasOpened) this.#openFirst();
    if (!this.#started) this.#versions.look().catch(complain);
    this.#started = true;
    this.#versions.draw();
    this.#drawFileState();
    this.refresh();
    return true;
  }

  /** Art, fonts and templates are changed in other programs, and drafts in other tabs. */
  returned() {
    this.refresh();
    this.#versions.look().catch(complain);
  }

  /** The set's duel files. */
  async duels() {
    return (await call("check", { drafts: this.files.drafts() })).duels;
  }

  /**
   * Typing, drawn lines, fixes and changes on disk are all steps of one history for each file.
   * @param {"undo" | "redo"} way
   */
  travel(way) {
    this.#editor.travel(way);
  }

  #openFirst() {
    const names = this.files.names();
    const last = JSON.parse(sessionStorage.getItem("place") ?? "{}");
    if (names.includes(last.file)) this.#open(last.file, last.at);
    else this.#open(names.find(isSpellFile) ?? names[0] ?? "");
  }

  /**
   * Redraws everything once the text is at rest.
   * @param {number} patience How long the list of problems waits.
   */
  refresh(patience = PAUSE) {
    this.#timers.forEach(clearTimeout);
    const timers = /** @type {const} */ ([
      [this.#preview, PAUSE],
      [this.#form.refresh, patience],
      [this.#check, patience],
    ]);
    this.#timers = timers.map(([redraw, wait]) => window.setTimeout(redraw, wait));
  }

  #preview = oneAtATime(async () => {
    const subject = this.subject();
    if (!this.files.names().includes(subject.file)) subject.file = "";
    const apply = this.editorOf(subject.file);
    try {
      const spell = await call("spell", subject);
      drawCard(spell, apply);
    } catch (error) {
      if (!(error instanceof Refused && error.status === 422)) throw error;
      // A spell with an error still has a name, which tells whether the card in view is its own.
      const named = await this.#sandbox.ask(subject).catch(() => null);
      holdCard(error.message, named?.name ?? "");
    }
    this.#sandbox.refresh();
  }, complain);

  #check = oneAtATime(async () => {
    const texts = new Map(this.files.names().map((name) => [name, this.#editor.text(name)]));
    const report = await call("check", { drafts: this.files.drafts() });
    [this.#report, this.#reported] = [report, texts];
    if (report.title) {
      byId("title").textContent = report.title;
      document.title = `${report.title} · Praxis Studio`;
    }
    this.#problems.draw(report);
    this.#mark();
    this.#current = this.#spellAtCursor();
    this.#drawFileState();
    this.#drawShelf();
  }, complain);

  #mark() {
    const { name } = this.#editor;
    if (this.#reported.get(name) !== this.#editor.text(name)) return;
    const own = this.#report.problems.filter(({ file }) => file === name);
    this.#editor.mark(own, (problem) => this.#fix(problem));
  }

  /** @param {Problem} problem */
  #fix({ file, fix }) {
    if (file && fix && this.editorOf(file, this.#reported.get(file))(fix)) this.#editor.focus();
  }

  /**
   * Gives a function that applies an edit which the server worked out, unless the text has moved on since.
   * @param {string} file
   * @param {string} text What the server was shown.
   */
  editorOf(file, text = this.#editor.text(file)) {
    return (/** @type {import("./types").Edit} */ edit) => {
      if (this.#editor.text(file) !== text) return false;
      this.#open(file);
      this.#editor.apply(edit);
      this.refresh();
      return true;
    };
  }

  /**
   * @param {string} file
   * @param {import("./types").Position} [at]
   */
  #open(file, at) {
    const another = file !== this.#editor.name;
    this.#editor.open(file);
    this.#hasOpened ||= Boolean(file);
    if (at) this.#editor.select(at);
    if (!another) return;
    this.#mark();
    this.#moved();
    this.#drawFileState();
    this.#drawShelf();
  }

  #spellAtCursor() {
    const spells = this.#report.spells[this.#editor.name] ?? [];
    const { line } = this.#editor.cursor();
    return spells.findLast(({ first_line }) => first_line <= line) ?? spells[0];
  }

  #moved() {
    sessionStorage.setItem("place", JSON.stringify({ file: this.#editor.name, at: this.#editor.cursor() }));
    const spell = this.#spellAtCursor();
    // While the list lags behind the text, only the server knows which spell this is.
    const lags = this.#reported.get(this.#editor.name) !== this.#editor.text(this.#editor.name);
    if (spell === this.#current && !lags) return;
    this.#current = spell;
    // Until the new card comes, the button would reprice the spell that was left.
    if (!lags) byId("price").querySelector("button")?.remove();
    this.#drawShelf();
    this.#preview();
    this.#form.refresh();
  }

  #drawShelf() {
    const entries = this.files.names().map((name) => ({
      name,
      unsaved: this.files.isUnsaved(name),
      spells: this.#report.spells[name] ?? [],
      problems: this.#report.problems.filter(({ file }) => file === name),
    }));
    entries.sort((a, b) => Number(isSpellFile(b.name)) - Number(isSpellFile(a.name)));
    this.#shelf.draw(entries, this.#editor.name, this.#current);
  }

  #drawFileState() {
    const { name } = this.#editor;
    const unsaved = Object.keys(this.files.drafts());
    const conflict = this.files.conflict(name);
    const state = unsaved.includes(name) ? "Unsaved" : name && "Saved";
    byId("file-name").textContent = name || (this.files.names().length ? "Pick a file from the list" : "No files yet");
    byId("file-name").title = this.files.folder;
    if (byId("file-state").textContent !== state) byId("file-state").textContent = state;
    byId("save").classList.toggle("primary", unsaved.length > 0);
    byId("tidy").hidden = !isSpellFile(name);
    for (const way of WAYS) byId(way).ariaDisabled = String(!this.#editor.canTravel(way));
    byId("conflict").hidden = !conflict;
    byId("conflict-text").textContent =
      `This file ${conflict?.disk.revision ? "changed on disk" : "was removed from disk"} while you were editing it.`;
  }

  /** Saves every changed file that can be saved, asking about each that is in conflict. */
  async save() {
    const failures = new Set();
    for (const name of Object.keys(this.files.drafts())) {
      try {
        if (await this.files.save(name)) continue;
        if (this.files.unreadable[name]) failures.add(`${name} was not saved, as what is now on disk cannot be shown.`);
        await this.#settle(name);
      } catch (error) {
        failures.add(error instanceof Error ? error.message : error);
      }
    }
    if (failures.size) toast([...failures].join("\n"));
    this.#drawFileState();
    this.#drawShelf();
  }

  /** @param {string} name */
  async #settle(name) {
    for (let conflict = this.files.conflict(name); conflict; conflict = this.files.conflict(name)) {
      this.#open(name);
      const chosen = await choose(name, this.#editor.text(name), conflict.disk, conflict.both() !== null);
      if (!chosen) break;
      await this.files.settle(name, chosen, conflict.disk);
    }
    this.#drawFileState();
    this.refresh();
  }

  async #tidy() {
    const { name } = this.#editor;
    const text = this.#editor.text(name);
    const tidy = await call("format", { text, at: this.#editor.cursor() });
    if (this.#editor.name !== name || this.#editor.text(name) !== text || tidy.text === text) return;
    this.#editor.setText(name, tidy.text);
    this.#editor.moveTo(tidy.at);
  }

  /** @param {import("./types").Model} [model] The spell to copy. */
  async newSpell(model) {
    const file = [this.#editor.name, ...this.files.names()].find(isSpellFile) ?? "spells.spell";
    this.files.create(file);
    const apply = this.editorOf(file);
    const { edit, name } = await call("start", { drafts: this.files.drafts(), file, model });
    if (!apply(edit)) return;
    this.#shelf.clearFilter();
    this.#editor.select(name.start, name.end);
    if (byId("form").hidden) this.#editor.focus();
    else await this.#form.editName();
  }
}
