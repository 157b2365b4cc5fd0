// The sets of this browser: which one a tab has open, and how another is added.

import { Database } from "./database.js";
import { engineFor, fetched } from "./modules.js";
import { inFolder, inPage } from "./places.js";
import { newId } from "./ids.js";
import { fromBase64, toBase64 } from "./uploads.js";

/**
 * @typedef {import("./database.js").SetEntry} SetEntry
 * @typedef {import("./types").Upload} Upload
 * @typedef {{entry: SetEntry, place: import("./database.js").Place, isKept: boolean, note: string}} Opened
 */

/** There is none if the browser refuses to keep anything. */
export const database = Database.open().catch(() => null);
const porter = engineFor("editor", "/none", new Map());

/**
 * Does some work while no other tab does its like.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function alone(name, work) {
  return navigator.locks && (await database) ? navigator.locks.request(`praxis ${name}`, work) : work();
}

/**
 * The files of the set in a link, or in some files and zips.
 * @param {string | Upload[]} source
 * @returns {Promise<import("./database.js").Write[]>}
 */
export async function filesIn(source) {
  const { status, body } = await porter.ask(typeof source === "string" ? "follow" : "unpack", JSON.stringify(source));
  const text = await new Response(body).text();
  if (status !== 200) throw new Error(text);
  return JSON.parse(text).map((/** @type {Upload} */ { name, data }) => [name, fromBase64(data)]);
}

/** @param {unknown} error */
export function whyNotKept(error) {
  if (error instanceof DOMException && error.name === "QuotaExceededError") return "this browser's store is full";
  if (error instanceof DOMException && error.name === "NotAllowedError")
    return "the browser needs your leave to use the folder";
  return error instanceof Error ? error.message.replace(/\.$/, "") : "the browser has refused";
}

/**
 * Adds a set beside the others. It never takes the place of one.
 * @param {string} name
 * @param {import("./database.js").Write[]} files
 * @param {FileSystemDirectoryHandle} [folder]
 */
export async function add(name, files, folder) {
  const entry = {
    id: newId(),
    name: name.replace(/[\\/]/g, " ").replace(/^\.+/, "").slice(0, 80).trim() || "Set",
    opened: Date.now(),
    folder,
  };
  const kept = await database;
  if (!kept) throw new Error("This browser keeps nothing, so it can hold only the set that is open.");
  await kept
    .save(entry.id, files, entry)
    .catch((error) => Promise.reject(new Error(`The set cannot be kept: ${whyNotKept(error)}.`)));
  return entry;
}

/** @param {string} id */
export function switchTo(id) {
  for (const key of ["place", "view"]) sessionStorage.removeItem(key);
  sessionStorage.setItem("set", id);
  location.reload();
}

/**
 * @param {SetEntry} entry
 * @param {Partial<SetEntry>} change
 */
export async function note(entry, change) {
  Object.assign(entry, change);
  const kept = await database;
  const stored = (await kept?.sets())?.find(({ id }) => id === entry.id);
  if (stored) await kept?.save(entry.id, [], { ...stored, ...change }).catch(() => {});
}

/**
 * A new set. If it cannot be kept, it is open in this page alone.
 * @param {string} name
 * @param {import("./database.js").Write[]} files
 * @returns {Promise<Opened>}
 */
async function fresh(name, files, note = "") {
  const [kept, entry] = [await database, await add(name, files).catch(() => null)];
  if (kept && entry) return { entry, place: kept.place(entry.id), isKept: true, note };
  return { entry: { id: newId(), name, opened: 0 }, place: inPage(files), isKept: false, note };
}

/** The set that the studio was built with. */
export async function firstSet() {
  const [name, zip] = await Promise.all([fetched("first-set.txt"), fetched("first-set.zip")]);
  const data = toBase64(new Uint8Array(await zip.arrayBuffer()));
  return { name: await name.text(), files: await filesIn([{ name: "set.zip", data }]) };
}

/** @returns {Promise<Opened>} */
async function choose() {
  const link = location.hash.match(/^#set=(.*)/)?.[1];
  let note = "";
  if (link !== undefined) {
    history.replaceState(null, "", location.href.split("#")[0]);
    try {
      return await fresh(
        "From a link",
        await filesIn(link),
        "The link is open as a set of its own. Your other sets are under Sets.",
      );
    } catch (error) {
      note = whyNotKept(error) + ".";
    }
  }
  const [kept, sets] = [await database, (await (await database)?.sets()) ?? []];
  const entry = sets.find(({ id }) => id === sessionStorage.getItem("set")) ?? sets[0];
  if (kept && entry)
    return { entry, place: entry.folder ? inFolder(entry.folder) : kept.place(entry.id), isKept: true, note };
  const { name, files } = await firstSet();
  return fresh(name, files, note);
}

/** The set of a link, or this tab's, or the last that was opened, or else the first. */
export async function openSet() {
  const opened = await alone("sets", choose);
  sessionStorage.setItem("set", opened.entry.id);
  await note(opened.entry, { opened: Date.now() });
  return opened;
}
