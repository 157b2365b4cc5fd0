// Fetches and compiles the WebAssembly modules, once each.

import { Engine, unpacked } from "./engine.js";

/** @typedef {"editor" | "practice" | "typesetter"} ModuleName */

const SCRIPT = new URL("worker.js", import.meta.url);

/** @param {string} name A file of the web studio. */
export async function fetched(name) {
  const response = await fetch(new URL(name, import.meta.url)).catch(() => null);
  if (!response?.ok)
    throw new Error("A part of the studio could not be loaded. Check your connection, and reload: nothing is lost.");
  return response;
}

/**
 * Remembers each answer, unless it was a failure.
 * @template {string} Name
 * @template T
 * @param {(name: Name) => Promise<T>} make
 */
function once(make) {
  /** @type {Map<Name, Promise<T>>} */
  const made = new Map();
  return (/** @type {Name} */ name) => {
    const answer = made.get(name) ?? make(name);
    made.set(name, answer);
    answer.catch(() => made.delete(name));
    return answer;
  };
}

/** @param {string} name */
export const bytesOf = async (name) => new Uint8Array(await (await fetched(name)).arrayBuffer());
const shared = once(bytesOf);

/** @type {(name: ModuleName) => Promise<Uint8Array<ArrayBuffer>>} */
const smallCode = once((name) => code(name));

/** @param {ModuleName} name */
async function code(name) {
  const dictionary = name === "typesetter" ? [await smallCode("editor"), await smallCode("practice")] : [];
  const [unpacker, file] = await Promise.all([shared("unpacker.wasm"), bytesOf(`${name}.bin`)]);
  return unpacked(SCRIPT, unpacker, file, dictionary);
}

/** @type {(name: ModuleName) => Promise<WebAssembly.Module>} */
export const load = once(async (name) =>
  WebAssembly.compile(await (name === "typesetter" ? code(name) : smallCode(name))),
);

/**
 * @param {ModuleName} name
 * @param {string} root
 * @param {import("./engine.js").Mirror} files
 */
export function engineFor(name, root, files) {
  return new Engine({ script: SCRIPT, code: () => load(name), root, files });
}
