// The way to the workbench in the web studio: workers that run it, over files that the browser keeps.

import "./scraps.js";
import { asResponse } from "./engine.js";
import { alone, note, openSet, whyNotKept } from "./library.js";
import { engineFor, load } from "./modules.js";
import { keepOffline } from "./updates.js";
import { fromBase64 } from "./uploads.js";

/** One core is left for the page, unless there are only two. */
export const ENGINES = Math.min(8, Math.max(2, (navigator.hardwareConcurrency || 2) - 1));

/** These look at the stored files afresh, and no other tab writes until they are done. */
const STORING = ["files", "save", "remove", "keep", "recall", "art", "values"];
/**
 * Work that may take a while has a worker of its own, so that the editor's is always free.
 * @type {[import("./modules.js").ModuleName, string[]][]}
 */
const WORKERS = [
  ["editor", ["check", "archive"]],
  ["practice", ["wagers", "begin", "act", "hint", "entries", "earlier", "cards"]],
  ["practice", ["advise"]],
  ["typesetter", ["spell", "card"]],
  ["typesetter", ["print", "proofs", "packs", "handout", "import"]],
  ["typesetter", ["measure", "review"]],
];
/** The seconds that a set's own template may take over one card, over a sheet, and over a whole job. @type {Record<string, number | undefined>} */
const LIMITS = { spell: 10, card: 10, proofs: 30, print: 300, handout: 300, packs: 60 };

/** @type {import("./engine.js").Mirror} */
const files = new Map();
/** @type {Map<string, import("./engine.js").Engine>} */
const engines = new Map();
/** @type {Promise<import("./library.js").Opened> | undefined} */
let opening;
let hasTypesetter = false;

function opened() {
  opening ??= openSet();
  opening.catch(() => (opening = undefined));
  return opening;
}

/**
 * @param {import("./modules.js").ModuleName} module
 * @param {string} worker
 */
async function engine(module = "editor", worker = "") {
  const [{ entry }, key] = [await opened(), `${module} ${worker}`];
  const found = engines.get(key) ?? engineFor(module, `/${entry.id}/${entry.name}`, files);
  engines.set(key, found);
  return found;
}

/** @param {import("./database.js").Place} place */
async function catchUp(place) {
  const stamps = await place.stamps();
  for (const name of files.keys()) if (!stamps.has(name)) files.delete(name);
  for (const [name, stamp] of stamps)
    if (files.get(name)?.stamp !== stamp) files.set(name, { stamp, bytes: await place.read(name) });
}

/**
 * @param {string} route
 * @param {string} body
 * @returns {Promise<import("./engine.js").Answer>}
 */
async function store(route, body) {
  const { entry, place } = await opened();
  return alone(entry.id, async () => {
    await catchUp(place).catch((error) => Promise.reject(new Error(`The set cannot be read: ${whyNotKept(error)}.`)));
    const answer = await (await engine()).ask(route, body);
    if (!answer.writes?.length) return answer;
    try {
      await place.write(answer.writes.map(([name, data]) => [name, data === null ? null : fromBase64(data)]));
      for (const [name] of answer.writes) files.delete(name);
      await catchUp(place);
      return answer;
    } catch (error) {
      return {
        status: 422,
        body: `That was not stored: ${whyNotKept(error)}. Your text is still here, and Sets can export it.`,
      };
    }
  });
}

/**
 * @param {string} route
 * @param {string} body
 * @param {number} number
 * @returns {Promise<import("./engine.js").Answer>}
 */
async function answer(route, body, number) {
  if (STORING.includes(route)) return store(route, body);
  const [module, routes] = WORKERS.find(([, routes]) => routes.includes(route)) ?? [];
  if (!routes || (route === "spell" && !hasTypesetter)) return (await engine()).ask(route, body);
  const hasTemplate = [...files.keys()].some((name) => name.endsWith(".typ"));
  const found = await (
    await engine(module, `${routes[0]} ${number}`)
  ).ask(route, body, hasTemplate ? LIMITS[route] : undefined);
  if (route === "archive" && found.status === 200) await note((await opened()).entry, { exported: Date.now() });
  if (route !== "spell" || found.status !== 500) return found;
  // The price and the wording need no typesetter, and its fault is told beside them.
  const plain = await (await engine()).ask(route, body);
  return plain.status === 200
    ? { ...plain, body: JSON.stringify({ ...(await asResponse(plain).json()), notes: [found.body] }) }
    : plain;
}

/** @type {(route: string, body: string, engine: number) => Promise<Response>} */
export const send = async (route, body, number) => asResponse(await answer(route, body, number));

/** @type {(workshop: import("./workshop.js").Workshop) => Promise<void>} */
export const extend = async (workshop) => {
  const set = await opened().catch(() => null);
  if (!set) return void setTimeout(extend, 2000, workshop);
  // It needs the page's own modules, which need this one.
  (await import("./sets.js")).offerSets(workshop, set);
  window.addEventListener("hashchange", () => location.hash.startsWith("#set=") && location.reload());
  // The typesetter is large, and must not share the line with what the editor waits for.
  await load("editor").catch(() => {});
  while (!(await load("typesetter").catch(() => false))) await new Promise((resolve) => setTimeout(resolve, 5000));
  hasTypesetter = true;
  workshop.refresh();
  keepOffline();
};
