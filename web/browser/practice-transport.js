// The way to the workbench in a practice page: workers that run the engine which the page carries.

import "./scraps.js";
import { byId } from "./dom.js";
import { Engine, asResponse, unpacked } from "./engine.js";
import { fromBase64 } from "./uploads.js";

/**
 * @typedef {Omit<import("./types").Handout, "spells"> & {version: 1, worker: string, unpacker: string, engine: string, spells: [import("./types").Listed, string][]}} Contents
 */

/** @type {Contents} */
export const contents = JSON.parse(byId("contents").textContent ?? "");

/** A phone has few fast cores. */
export const ENGINES = Math.min(4, navigator.hardwareConcurrency || 2);

const script = URL.createObjectURL(new Blob([contents.worker], { type: "text/javascript" }));
const code = unpacked(script, fromBase64(contents.unpacker), fromBase64(contents.engine));
const files = new Map(contents.files.map(({ name, data }) => [name, { stamp: "own", bytes: fromBase64(data) }]));
/** @type {import("./engine.js").Engine[]} */
const engines = [];

/** @type {(route: string, body: string, engine: number) => Promise<Response>} */
export const send = async (route, body, number) => {
  // The first is the duel's alone, so that advice does not hold it up.
  const engine = (engines[route === "advise" ? number + 1 : 0] ??= new Engine({
    script,
    code: () => code,
    root: "/set",
    files,
  }));
  return asResponse(await engine.ask(route, body));
};
