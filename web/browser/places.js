// The other places that a set's files can be: a folder on the computer, or only this page.

import { newId } from "./ids.js";

/** @typedef {import("./database.js").Place} Place */

const MOST_FILES = 2000;
const MOST_BYTES = 32 << 20;
const DRAFTS = ".praxis-drafts";

/**
 * For when the browser keeps nothing.
 * @param {import("./database.js").Write[]} first
 * @returns {Place}
 */
export function inPage(first) {
  /** @type {import("./engine.js").Mirror} */
  const files = new Map();
  /** @type {Place["write"]} */
  const write = async (writes) => {
    for (const [name, bytes] of writes) {
      if (bytes) files.set(name, { stamp: newId(), bytes });
      else files.delete(name);
    }
  };
  write(first);
  return {
    stamps: async () => new Map([...files].map(([name, { stamp }]) => [name, stamp])),
    read: async (name) => files.get(name)?.bytes ?? new Uint8Array(),
    write,
  };
}

/**
 * @param {FileSystemDirectoryHandle} root
 * @returns {Place}
 */
export function inFolder(root) {
  /** The folder that a file is in, and its own name. */
  const find = async (/** @type {string} */ path, create = false) => {
    const [parts, name] = [path.split("/").slice(0, -1), path.slice(path.lastIndexOf("/") + 1)];
    let folder = root;
    for (const part of parts) folder = await folder.getDirectoryHandle(part, { create });
    return { folder, name };
  };
  const stamps = async () => {
    /** @type {Map<string, string>} */
    const all = new Map();
    const waiting = [{ folder: root, prefix: "" }];
    for (const { folder, prefix } of waiting) {
      for await (const [name, handle] of folder.entries()) {
        if (name.startsWith(".") ? name !== DRAFTS : ["out", "target"].includes(name) || name.endsWith(".crswap"))
          continue;
        if (handle instanceof FileSystemDirectoryHandle) waiting.push({ folder: handle, prefix: `${prefix}${name}/` });
        // Another program may remove it at any moment.
        const file = handle instanceof FileSystemFileHandle && (await handle.getFile().catch(() => null));
        if (file && file.size <= MOST_BYTES) all.set(prefix + name, `${file.lastModified} ${file.size}`);
        if (all.size + waiting.length > MOST_FILES)
          throw new Error(`the folder holds more than ${MOST_FILES} files, so it is no set`);
      }
    }
    return all;
  };
  return {
    stamps,
    read: async (path) => {
      const { folder, name } = await find(path);
      return new Uint8Array(await (await (await folder.getFileHandle(name)).getFile()).arrayBuffer());
    },
    write: async (writes) => {
      // What is to be kept is written before anything goes.
      for (const [path, bytes] of writes.toSorted(([, a], [, b]) => Number(!a) - Number(!b))) {
        const { folder, name } = await find(path, true);
        if (!bytes) await folder.removeEntry(name);
        else
          await new Blob([bytes])
            .stream()
            .pipeTo(await (await folder.getFileHandle(name, { create: true })).createWritable());
      }
    },
  };
}
