// Keeps text that is in no file. It goes to the set's folder, and waits in the browser until it has arrived there.

import { Refused, call } from "./api.js";
import { toast } from "./dom.js";
import { newId } from "./ids.js";

/** @typedef {import("./types").Kept} Kept */

/** Milliseconds that a change waits, so that a run of keys is one write. */
const LULL = 250;
const RETRY = 2000;

export class Store {
  /** What the folder has yet to be told, by id. Null removes. @type {Map<string, Kept | null>} */
  #waiting = new Map();
  #sending = Promise.resolve(true);
  #timer = 0;
  #warned = false;
  #folder;
  #prefix;

  /** @param {Pick<import("./types").Changes, "folder" | "root" | "names">} set */
  constructor({ folder, root, names }) {
    this.#folder = folder;
    this.#prefix = `kept:${root}\n`;
    this.#convert([folder, root], names);
  }

  /**
   * Takes over the drafts that earlier releases kept in the browser.
   * @param {string[]} folders
   * @param {string[]} names
   */
  #convert(folders, names) {
    for (const [key, value] of Object.entries(localStorage)) {
      const [, set, name] = key.match(/^draft:(.*)\n(.*)$/) ?? [];
      const openedAlone = names.includes(name) && folders.includes(set.slice(0, -name.length - 1));
      if (!folders.includes(set) && !openedAlone) continue;
      const { base, text } = JSON.parse(value);
      localStorage.removeItem(key);
      this.put({ id: newId(), kind: "unsaved", name, text, base, notes: [], time: Date.now() });
    }
  }

  /** @param {Kept} kept */
  put(kept) {
    this.#change(kept.id, kept);
  }

  /** @param {string} id */
  remove(id) {
    this.#change(id, null);
  }

  /**
   * Keeps a version that is about to be lost.
   * @param {string} name
   * @param {string} text
   * @param {string} why
   */
  setAside(name, text, why) {
    this.put({ id: newId(), kind: "earlier", name, text, base: null, notes: [why], time: Date.now() });
  }

  /**
   * @param {string} id
   * @param {Kept | null} kept
   */
  #change(id, kept) {
    this.#waiting.set(id, kept);
    try {
      localStorage.setItem(this.#prefix + id, JSON.stringify(kept));
    } catch {
      // The browser is full, and the folder will have it in a moment. An older copy must not win over that.
      localStorage.removeItem(this.#prefix + id);
    }
    this.#timer ||= window.setTimeout(() => this.send(), LULL);
  }

  /** Whether closing the page now would lose something. */
  get atRisk() {
    return [...this.#waiting].some(([id, kept]) => kept && !localStorage.getItem(this.#prefix + id));
  }

  /** Sends what is waiting, and tells whether the folder has it. */
  send() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#sending = this.#sending.then(() => this.#send(new Map(this.#waiting)));
    return this.#sending;
  }

  /** @param {Map<string, Kept | null>} batch */
  async #send(batch) {
    if (!batch.size) return true;
    const put = [...batch.values()].flatMap((kept) => kept ?? []);
    const remove = [...batch.keys()].filter((id) => !batch.get(id));
    try {
      await call("keep", { folder: this.#folder, put, remove });
    } catch (error) {
      if (error instanceof Refused && error.status === 422 && !this.#warned) {
        this.#warned = true;
        toast(`${error.message} This browser keeps it for now.`);
      }
      this.#timer ||= window.setTimeout(() => this.send(), RETRY);
      return false;
    }
    for (const [id, kept] of batch) {
      if (this.#waiting.get(id) === kept) this.#waiting.delete(id);
      const key = this.#prefix + id;
      if (localStorage.getItem(key) === JSON.stringify(kept)) localStorage.removeItem(key);
    }
    return true;
  }

  /** All that is kept, the newest first. What other tabs could not send is sent for them. */
  async all() {
    /** @type {Map<string, Kept | null>} */
    const left = new Map();
    for (const [key, value] of Object.entries(localStorage)) {
      const id = key.slice(this.#prefix.length);
      if (key.startsWith(this.#prefix) && !this.#waiting.has(id)) left.set(id, JSON.parse(value));
    }
    const sent = await this.#send(left);
    await this.send();
    const stored = await call("recall", { folder: this.#folder });
    const byId = new Map([
      ...stored.map((kept) => /** @type {const} */ ([kept.id, kept])),
      ...(sent ? [] : left),
      ...this.#waiting,
    ]);
    return [...byId.values()].flatMap((kept) => kept ?? []).sort((a, b) => b.time - a.time);
  }
}
