// Long work, asked for in short steps, so that it shows progress, can be stopped, and is shared among engines.

import { call } from "./api.js";
import { ENGINES } from "./transport.js";

/**
 * @typedef {import("./types").Routes} Routes
 * @typedef {{stopped: boolean, progress: (share: number) => void}} Watcher
 */

/** Milliseconds that a step should take. */
const PACE = 700;
const MOST_JOBS = 512;
/** Each step goes over the ledger again, so it must add this share to it, or a long run would slow to a crawl. */
const LEAST_GROWTH = 0.025;

/**
 * Once it is stopped, the answer covers the games so far, or with `whole` there is none.
 * @template {"measure" | "advise" | "review"} Route
 * @param {Route} route
 * @param {Pick<Routes[Route][0], "drafts" | "ask" | "seed">} request
 * @param {Watcher} watcher
 * @returns {Promise<Routes[Route][1]["done"]>}
 */
export async function inSteps(route, request, watcher, whole = false) {
  /** @type {string[]} */
  const ledger = [];
  let [stamp, jobs, games] = ["", 4 * ENGINES, 0];
  while (!(whole && watcher.stopped)) {
    const [began, count] = [performance.now(), watcher.stopped ? 0 : Math.round(jobs)];
    const step = (/** @type {unknown} */ _, /** @type {number} */ engine) =>
      call(
        route,
        /** @type {Routes[Route][0]} */ ({ ...request, stamp, ledger, share: [engine, ENGINES, count] }),
        engine,
      );
    const answers = await Promise.all(Array.from({ length: ENGINES }, step));
    if (answers[0].done) return answers[0].done;
    for (const answer of answers) {
      for (const [at, result] of answer.fresh) ledger[at] = result;
      games += answer.games;
    }
    stamp = answers[0].stamp;
    watcher.progress(Math.min(0.99, games / Math.max(1, answers[0].expected)));
    const paced = jobs * Math.min(2, PACE / (performance.now() - began));
    jobs = Math.min(MOST_JOBS, Math.max(2 * ENGINES, paced, LEAST_GROWTH * ledger.length));
  }
  return null;
}
