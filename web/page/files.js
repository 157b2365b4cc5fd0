// The set's files: what is on disk, what is unsaved, and where the two conflict.
//
// Each tab has a draft of its own for each file. No text is dropped here without being set aside in the store.

import { Refused, call } from "./api.js";
import { merged } from "./changes.js";
import { newId } from "./ids.js";
import { Store } from "./store.js";
import { inTurns } from "./turns.js";

/**
 * @typedef {import("./types").Version} Version
 * @typedef {import("./types").Kept} Kept
 * @typedef {object} File
 * @property {Version} base The version on disk that the editor's text started from.
 * @property {Version} disk The version last seen on disk.
 * @property {Kept} [draft] What this tab has in the store.
 */

/** @type {Version} */
const ABSENT = { revision: null, text: "" };

export class Files {
  /** @type {Map<string, File>} */
  #files = new Map();
  /** Reads and saves take turns, so that a slow read cannot undo a save. */
  #inTurn = inTurns();
  #folder = "";
  #editor;
  #removed;
  /** There is none until the studio has first answered. @type {Store | undefined} */
  store;
  /** Files that could not be read, with the reason. @type {Record<string, string>} */
  unreadable = {};

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {(name: string, text: string) => void} removed Another program has removed a file.
   */
  constructor(editor, removed) {
    this.#editor = editor;
    this.#removed = removed;
    // A newer tab may have taken these drafts over.
    window.addEventListener("pagehide", () => this.#files.forEach(({ draft }) => draft && this.store?.put(draft)));
    window.addEventListener("beforeunload", (event) => this.store?.atRisk && event.preventDefault());
  }

  get folder() {
    return this.#folder;
  }

  names() {
    return [...this.#files.keys()].sort();
  }

  /** @param {string} name */
  text(name) {
    return this.#editor.text(name);
  }

  /**
   * Whether the editor's text is other than what is on disk.
   * @param {string} name
   */
  isUnsaved(name) {
    const file = this.#files.get(name);
    return file !== undefined && this.text(name) !== file.disk.text;
  }

  /**
   * If the file has changed on disk under unsaved text: that version, and both changes together if they fit.
   * @param {string} name
   */
  conflict(name) {
    const file = this.#files.get(name);
    if (!file || file.disk.revision === file.base.revision) return null;
    const { base, disk } = file;
    return { disk, both: () => (disk.revision ? merged(base.text, this.text(name), disk.text) : null) };
  }

  /** The unsaved text of each file that has any. */
  drafts() {
    const unsaved = this.names().filter((name) => this.isUnsaved(name));
    return Object.fromEntries(unsaved.map((name) => [name, this.text(name)]));
  }

  /** The text of every file, for long work that later edits must not reach. */
  snapshot() {
    return Object.fromEntries(this.names().map((name) => [name, this.text(name)]));
  }

  /**
   * A name that no file has, in any letter case: this one, or this with a number.
   * @param {string} wanted
   */
  freeName(wanted) {
    const taken = new Set([...this.names(), ...Object.keys(this.unreadable)].map((name) => name.toLowerCase()));
    let name = wanted;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = wanted.replace(/\.\w+$/, `-${number}$&`);
    return name;
  }

  /**
   * Gives a file a text, unsaved, as one step of its history. The file need not exist.
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    this.create(name);
    this.#editor.setText(name, text);
    this.remember(name);
  }

  /**
   * Saves a text as a new file. Nothing is left of it if that fails.
   * @param {string} name
   * @param {string} text
   */
  saveAs(name, text) {
    return this.#inTurn(async () => {
      const { revision } = await call("save", { folder: this.#folder, name, text, replaces: null });
      this.#add(name, { revision, text });
    });
  }

  /**
   * Removes a file, once its saved and its unsaved text are both safe among the earlier versions.
   * @param {string} name
   * @param {string} why
   */
  remove(name, why) {
    return this.#inTurn(async () => {
      const file = this.#files.get(name);
      if (!file) return;
      for (const text of new Set([file.disk.text, this.text(name)])) if (text) this.store?.setAside(name, text, why);
      if (!(await this.store?.send())) throw new Error(`${name} was not removed, as no copy of it could be kept.`);
      if (file.disk.revision) await call("remove", { folder: this.#folder, name, revision: file.disk.revision });
      file.disk = ABSENT;
      this.#show(name, "");
    });
  }

  /**
   * Starts a file that is not on disk, unless there is one of that name.
   * @param {string} name
   */
  create(name) {
    if (!this.#files.has(name)) this.#add(name, ABSENT);
  }

  /**
   * @param {string} name
   * @param {Version} version
   */
  #add(name, version) {
    this.#files.set(name, { base: version, disk: version });
    this.#editor.add(name, version.text);
  }

  /**
   * Brings the store into line with the editor's text.
   * @param {string} name
   */
  remember(name) {
    const file = this.#files.get(name);
    if (!file) return;
    if (this.isUnsaved(name)) {
      const [id, text] = [file.draft?.id ?? newId(), this.text(name)];
      file.draft = { id, kind: "unsaved", name, text, base: file.base, notes: [], time: Date.now() };
      this.store?.put(file.draft);
    } else {
      if (file.draft) this.store?.remove(file.draft.id);
      Object.assign(file, { base: file.disk, draft: undefined });
    }
    sessionStorage.setItem(`drafts:${this.#folder}`, JSON.stringify(this.#draftIds()));
  }

  #draftIds() {
    return [...this.#files.values()].flatMap(({ draft }) => draft?.id ?? []);
  }

  /**
   * A reloaded tab takes up its own drafts, and a new one the latest of each file.
   * @param {Kept[]} kept
   */
  #restore(kept) {
    const own = sessionStorage.getItem(`drafts:${this.#folder}`);
    const taken = new Set();
    for (const { id, kind, name, text, base } of kept) {
      if (kind !== "unsaved" || taken.has(name) || (own && !JSON.parse(own).includes(id))) continue;
      taken.add(name);
      this.create(name);
      Object.assign(this.#files.get(name) ?? {}, { base: base ?? ABSENT });
      this.#editor.setText(name, text);
      this.remember(name);
      this.store?.remove(id);
    }
    sessionStorage.setItem(`drafts:${this.#folder}`, JSON.stringify(this.#draftIds()));
  }

  /** Other tabs' unsaved text, and earlier versions, the newest first. */
  async otherVersions() {
    const own = this.#draftIds();
    const others = ((await this.store?.all()) ?? []).filter(({ id, kind }) => kind !== "duel" && !own.includes(id));
    const isLost = (/** @type {Kept} */ { name, text }) =>
      text !== this.text(name) && text !== this.#files.get(name)?.disk.text;
    return others.filter(isLost);
  }

  /**
   * Puts a version in the editor, unsaved.
   * @param {string} name
   * @param {string} text
   */
  bringBack(name, text) {
    if (this.isUnsaved(name)) this.store?.setAside(name, this.text(name), "Your text, before you brought back another");
    this.write(name, text);
  }

  /** Catches up with the disk, and tells whether anything there has changed. */
  sync() {
    return this.#inTurn(() => this.#read());
  }

  async #read() {
    const known = Object.fromEntries([...this.#files].map(([name, file]) => [name, file.disk.revision]));
    const set = await call("files", { known });
    const { folder, changed, names, unreadable } = set;
    // The same address now serves another set, which must not receive this one's text.
    if (this.#folder && folder !== this.#folder) {
      location.reload();
      return new Promise(() => {});
    }
    this.store ??= new Store(set);
    const kept = this.#folder ? null : await this.store.all();
    this.#folder = folder;
    const gone = [...this.#files].filter(([name, file]) => file.disk.revision && !names.includes(name));
    for (const [name] of gone) this.#found(name, ABSENT);
    for (const [name, version] of Object.entries(changed)) this.#found(name, version);
    if (kept) this.#restore(kept);
    const troubled = JSON.stringify(unreadable) !== JSON.stringify(this.unreadable);
    this.unreadable = unreadable;
    return troubled || gone.length + Object.keys(changed).length > 0;
  }

  /**
   * @param {string} name
   * @param {Version} disk
   */
  #found(name, disk) {
    const file = this.#files.get(name);
    if (!file) return this.#add(name, disk);
    const [text, unsaved] = [this.text(name), this.isUnsaved(name)];
    file.disk = disk;
    if (unsaved) return this.remember(name);
    this.#show(name, disk.text);
    if (disk.revision) return;
    this.store?.setAside(name, text, "Removed from disk by another program");
    this.#removed(name, text);
  }

  /**
   * Shows a text that takes the version on disk into account. A file with neither is closed.
   * @param {string} name
   * @param {string} text
   */
  #show(name, text) {
    const file = this.#files.get(name);
    if (!file) return;
    file.base = file.disk;
    this.#editor.setText(name, text);
    this.remember(name);
    if (file.disk.revision) return;
    this.#files.delete(name);
    this.#editor.remove(name);
  }

  /**
   * Ends a conflict as the user has chosen, unless the disk has changed again since they were shown it.
   * @param {string} name
   * @param {"mine" | "theirs" | "both"} choice
   * @param {Version} seen
   */
  async settle(name, choice, seen) {
    const conflict = this.conflict(name);
    if (conflict?.disk.revision !== seen.revision) return;
    if (choice === "mine") {
      if (seen.revision) this.store?.setAside(name, seen.text, "On disk, until you saved yours over it");
      await this.store?.send();
      await this.save(name, seen);
    } else {
      this.store?.setAside(name, this.text(name), "Your text, before it took in a change on disk");
      this.#show(name, choice === "both" ? (conflict.both() ?? this.text(name)) : seen.text);
    }
  }

  /**
   * Saves a file, unless the disk holds a version that the user has not seen.
   * @param {string} name
   * @param {Version} [seen] The version to replace, if not the one that the text started from.
   * @returns {Promise<boolean>} False for a conflict.
   */
  save(name, seen) {
    return this.#inTurn(async () => {
      const file = this.#files.get(name);
      if (!file) return true;
      const text = this.text(name);
      try {
        const replaces = (seen ?? file.base).revision;
        const { revision } = await call("save", { folder: this.#folder, name, text, replaces });
        file.base = file.disk = { revision, text };
        this.remember(name);
        await this.store?.send();
        return true;
      } catch (error) {
        if (!(error instanceof Refused && error.status === 409)) throw error;
        await this.#read();
        return false;
      }
    });
  }
}
