// The web studio for tests: a plain static host for it, and a way to reach the files that the browser keeps.

import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";

export const SITE = resolve(process.env.SITE ?? join(import.meta.dirname, "../../target/web"));
const SUBFOLDER = "/games/praxis/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/** The folder of the built version's files. */
export function version() {
  return String(readdirSync(SITE).find((name) => name.startsWith("app-")));
}

/**
 * Serves the site from a subfolder, with no header but the type.
 * @param {string[]} withheld The endings of files that it answers as missing.
 */
export async function host(withheld = []) {
  const state = { root: SITE, withheld, asked: /** @type {string[]} */ ([]) };
  const server = createServer((request, response) => {
    const name = String(request.url).replace(SUBFOLDER, "") || "index.html";
    const path = join(state.root, name);
    state.asked.push(`${request.method} ${name}`);
    if (!existsSync(path) || state.withheld.some((ending) => name.endsWith(ending)))
      return void response.writeHead(404).end();
    response
      .writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" })
      .end(readFileSync(path));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = async () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${port}${SUBFOLDER}`, stop, state };
}

/**
 * The open set's files, changed from a tab of their own as another program would.
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} address
 * @param {Record<string, string> | null} files
 * @returns {Promise<import("./support.js").Disk>}
 */
export async function browserDisk(context, address, files) {
  const tab = await context.newPage();
  await tab.goto(`${address}${version()}/first-set.txt`);
  const database = await tab.evaluateHandle(
    async (url) => (await import(url)).Database.open(),
    `${address}${version()}/database.js`,
  );
  /** @type {(writes: [string, string | null][], isNew?: boolean) => Promise<void>} */
  const write = (writes, isNew) =>
    database.evaluate(
      async (database, { writes, isNew }) => {
        const entry = isNew ? { id: "test", name: "test", opened: 1 } : (await database.sets())[0];
        await database.save(
          entry.id,
          writes.map(([name, text]) => [name, text === null ? null : new TextEncoder().encode(text)]),
          entry,
        );
      },
      { writes, isNew },
    );
  const all = () =>
    database.evaluate(async (database) => {
      const place = database.place((await database.sets())[0].id);
      const read = async (/** @type {string} */ name) => [name, new TextDecoder().decode(await place.read(name))];
      return Object.fromEntries(await Promise.all([...(await place.stamps()).keys()].map(read)));
    });
  if (files) await write(Object.entries(files), true);
  return { all, write: (name, text) => write([[name, text]]) };
}
