// Benchmark: the web studio's sizes, and its computer's speed beside the binary's. It fails if one misses its target.
//
//   cargo site && cargo build --release && PRAXIS=target/release/praxis TRANSPORT=web node tests/studio/web-bench.js

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "./site.js";
import { ROOT, button, downloaded, launch, open, serve } from "./support.js";

const MOVES = 6;

/**
 * @param {string} what
 * @param {number} value
 * @param {boolean} isMet
 */
function tell(what, value, isMet) {
  console.log(`${what}: ${value.toFixed(2)}${isMet ? "" : ", which misses its target"}`);
  if (!isMet) process.exitCode = 1;
}

/** @param {string[]} names */
function megabytes(names) {
  const files = [...new Set(names)]
    .map((name) => join(SITE, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  return files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1e6;
}

/**
 * The milliseconds that the computer takes over some moves, which the record's seed fixes.
 * @param {import("playwright-core").Page} page
 * @param {string} record
 */
function thinking(page, record) {
  return page.evaluate(
    async ({ record, moves }) => {
      const { call } = await import(new URL("api.js", document.baseURI).href);
      let game = await call("act", { id: "", record, ask: "look" });
      const began = performance.now();
      for (let move = 0; move < moves; move++)
        game = await call("act", { id: game.id, record: game.record, ask: "computer" });
      return { time: performance.now() - began, record: game.record };
    },
    { record, moves: MOVES },
  );
}

const browser = await launch();
const { page, site, close } = await open(browser, null, { tool: "" });
const early = (site?.state.asked ?? [])
  .map((asked) => asked.replace("GET ", ""))
  .filter((name) => !/(typesetter|practice).bin$/.test(name));
const [first, whole] = [megabytes(early), megabytes(readdirSync(SITE, { recursive: true, encoding: "utf8" }))];
tell("MB until the editor works", first, first <= 1.5);
tell("MB in all", whole, whole < 10);
await button(page, "Share").click();
const practice = (await downloaded(page, "Make a practice page")).bytes.length / 1e6;
tell("MB in the starter pack's practice page", practice, practice < 2);

const server = await serve(ROOT, "spells/starter", "--port", "0");
const native = await browser.newPage();
await native.goto(server.address);
await native.locator("#card").waitFor();
const record = await page.evaluate(async () => {
  const { call } = await import(new URL("api.js", document.baseURI).href);
  let game = await call("begin", { drafts: {}, levels: [5, 5], duel: null, trempa: false, reserve: 17, duello: false });
  while (game.asking !== "move") game = await call("act", { id: game.id, record: game.record, ask: "computer" });
  return game.record;
});
const ratios = [];
for (let round = 0; round < 5; round++) {
  const [there, here] = [await thinking(native, record), await thinking(page, record)];
  if (there.record !== here.record) throw new Error("The two computers played different moves.");
  ratios.push(there.time / here.time);
}
const speed = ratios.sort((a, b) => a - b)[2];
tell("The computer's speed, as a share of the binary's (median of 5)", speed, speed >= 0.5);
await Promise.all([server.stop(), close()]);
await browser.close();
