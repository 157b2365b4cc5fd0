// Fetches and compiles the WebAssembly modules, once each.

import { Engine, unpacked } from "./engine.js";

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiled = new Map();

/** @param {string} name A file of the web studio. */
export async function fetched(name) {
  const response = await fetch(new URL(name, import.meta.url)).catch(() => null);
  if (!response?.ok)
    throw new Error("A part of the studio could not be loaded. Check your connection, and reload: nothing is lost.");
  return response;
}

/** @param {"engine" | "typesetter"} name */
export function load(name) {
  const compile = async () => WebAssembly.compile(await unpacked(await (await fetched(`${name}.bin`)).blob()));
  const module = compiled.get(name) ?? compile();
  compiled.set(name, module);
  module.catch(() => compiled.delete(name));
  return module;
}

/**
 * @param {"engine" | "typesetter"} name
 * @param {string} root
 * @param {import("./engine.js").Mirror} files
 */
export function engineFor(name, root, files) {
  return new Engine({ script: new URL("worker.js", import.meta.url), code: () => load(name), root, files });
}
