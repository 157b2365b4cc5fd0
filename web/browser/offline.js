// The service worker. It serves one version's files whole, and the next takes over only once no tab uses this one.

// `cargo site` fills these in.
const VERSION = "@VERSION@";
const FILES = ["@FILES@"];

/** @typedef {Event & {request: Request, waitUntil: (work: Promise<unknown>) => void, respondWith: (answer: Promise<Response>) => void}} Occasion */

const HOME = new URL(".", location.href).href;
const CACHE = `praxis ${HOME} ${VERSION}`;

/**
 * @param {string} name
 * @param {(event: Occasion) => void} handle
 */
const on = (name, handle) => addEventListener(name, (event) => handle(/** @type {Occasion} */ (event)));

async function install() {
  const cache = await caches.open(CACHE);
  // The files outside a version's folder keep their names, so an older copy must not stand in for them.
  await cache.addAll(
    FILES.map((file) => new Request(file, { cache: file.startsWith(VERSION) ? "default" : "reload" })),
  );
  if (!(await (await cache.match("index.html"))?.text())?.includes(VERSION))
    throw new Error("The host is between two versions.");
}

async function forgetOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`praxis ${HOME} `) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function serve(request) {
  const address = request.url.split(/[?#]/)[0];
  const kept = await (await caches.open(CACHE)).match(address === HOME ? "index.html" : address, { ignoreVary: true });
  // Some hosts redirect index.html, and a page may not be given an answer that was redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(forgetOthers()));
on("fetch", (event) => event.respondWith(serve(event.request)));
