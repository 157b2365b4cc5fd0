// The sets that the browser keeps, in IndexedDB. Its layout is version 1.

import { newId } from "./ids.js";

/**
 * @typedef {object} SetEntry
 * @property {string} id
 * @property {string} name
 * @property {number} opened Milliseconds since 1970.
 * @property {number} [exported]
 * @property {FileSystemDirectoryHandle} [folder] Where its files are, if they are not in the browser.
 * @typedef {[string, Uint8Array<ArrayBuffer> | null]} Write A file's name, and its bytes unless it is to go.
 * @typedef {object} Place Where one set's files are.
 * @property {() => Promise<Map<string, string>>} stamps Each file's, which changes when the file does.
 * @property {(name: string) => Promise<Uint8Array<ArrayBuffer>>} read
 * @property {(writes: Write[]) => Promise<void>} write
 */

const STORES = ["sets", "files", "stamps"];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} id */
const filesOf = (id) => IDBKeyRange.bound([id], [id, []]);

export class Database {
  #database;

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#database = database;
    // A later release may need it to itself, to bring it up to date.
    database.onversionchange = () => database.close();
  }

  /** Each address has its own, as several studios may share a host. */
  static async open() {
    const request = indexedDB.open(`praxis ${new URL("..", import.meta.url).pathname}`, 1);
    request.onupgradeneeded = () => STORES.forEach((store) => request.result.createObjectStore(store));
    return new Database(await answer(request));
  }

  /** @param {string} name */
  #store(name) {
    return this.#database.transaction(name).objectStore(name);
  }

  /**
   * Makes all of some changes, or none.
   * @param {(sets: IDBObjectStore, files: IDBObjectStore, stamps: IDBObjectStore) => void} change
   * @returns {Promise<void>}
   */
  #change(change) {
    return new Promise((resolve, reject) => {
      const transaction = this.#database.transaction(STORES, "readwrite");
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
      try {
        change(transaction.objectStore("sets"), transaction.objectStore("files"), transaction.objectStore("stamps"));
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  }

  /**
   * The last that was opened first.
   * @returns {Promise<SetEntry[]>}
   */
  async sets() {
    return (await answer(this.#store("sets").getAll())).sort((a, b) => b.opened - a.opened);
  }

  /**
   * @param {string} id
   * @param {Write[]} writes
   * @param {SetEntry} [entry]
   */
  save(id, writes, entry) {
    return this.#change((sets, files, stamps) => {
      if (entry) sets.put(entry, id);
      for (const [name, bytes] of writes) {
        if (bytes) files.put(bytes, [id, name]);
        if (bytes) stamps.put([name, newId()], [id, name]);
        else for (const store of [files, stamps]) store.delete([id, name]);
      }
    });
  }

  /** @param {string} id */
  remove(id) {
    return this.#change((sets, ...stores) => {
      sets.delete(id);
      for (const store of stores) store.delete(filesOf(id));
    });
  }

  /**
   * @param {string} id
   * @returns {Place}
   */
  place(id) {
    return {
      stamps: async () => new Map(await answer(this.#store("stamps").getAll(filesOf(id)))),
      read: async (name) => (await answer(this.#store("files").get([id, name]))) ?? new Uint8Array(),
      write: async (writes) => {
        if (!(await answer(this.#store("sets").count(id)))) throw new Error("this set has been deleted in another tab");
        await this.save(id, writes);
      },
    };
  }
}
