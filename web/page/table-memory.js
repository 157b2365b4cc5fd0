// Keeps the duel in progress: for this tab over a reload, and with the set for any other.

import { newId } from "./ids.js";

/** @typedef {{id: string, record: string, said: string[], keptAs: string, wager?: string}} Moment */

export class DuelMemory {
  #keptAs = "";
  #files;
  #own;

  /**
   * @param {import("./table.js").Surroundings["files"]} files
   * @param {Storage} own
   */
  constructor(files, own) {
    this.#files = files;
    this.#own = own;
  }

  get #key() {
    return `duel:${this.#files.folder}`;
  }

  /** @returns {Moment | null} */
  own() {
    return JSON.parse(this.#own.getItem(this.#key) ?? "null");
  }

  /** The unfinished duels other than this tab's, the latest first. */
  async others() {
    const all = (await this.#files.store?.all()) ?? [];
    return all.filter(({ kind, id }) => kind === "duel" && id !== this.#keptAs);
  }

  /** @param {string} [before] The id under which it was kept so far. Another tab may still write there. */
  begin(before) {
    if (before) this.#files.store?.remove(before);
    this.#keptAs = newId();
  }

  /**
   * @param {import("./types").Game} game
   * @param {string[]} said
   * @param {string} [wager]
   */
  keep({ id, record, seats, asking }, said, wager) {
    const [keptAs, name] = [this.#keptAs, `${seats.white.name} against ${seats.black.name}`];
    if (asking === "over") this.#files.store?.remove(keptAs);
    else
      this.#files.store?.put({
        id: keptAs,
        kind: "duel",
        name,
        text: record,
        base: null,
        notes: [...said],
        time: Date.now(),
      });
    try {
      this.#own.setItem(this.#key, JSON.stringify({ id, record, said, keptAs, wager }));
    } catch {
      // After a reload the duel is then offered from the store.
      this.#own.removeItem(this.#key);
    }
  }
}
