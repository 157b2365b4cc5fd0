// One worker with one module in it. It holds nothing that the page lacks, so it can be ended at any time.

import { inTurns } from "./turns.js";

/**
 * @typedef {Map<string, {stamp: string, bytes: Uint8Array<ArrayBuffer>}>} Mirror A set's files, by their names.
 * @typedef {{status: number, type?: string, name?: string, body: Uint8Array<ArrayBuffer> | string, writes?: [string, string | null][]}} Answer
 */

const RESTARTED = "It has been started again, and nothing is lost.";

/**
 * A module's code, from the file that it is shipped as.
 * @param {string | URL} script The worker's.
 * @param {Uint8Array} unpacker
 * @param {Uint8Array} file
 * @param {Uint8Array[]} dictionary The code of the modules that it was packed after.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export function unpacked(script, unpacker, file, dictionary = []) {
  const [worker, known] = [new Worker(script), dictionary.reduce((sum, { length }) => sum + length, 0)];
  worker.postMessage({
    code: unpacker,
    packed: [new Uint8Array(Uint32Array.of(known).buffer), file.slice(0, 4), ...dictionary, file.subarray(4)],
  });
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error("A part of Praxis is damaged, or this browser is too old for it."));
    worker.onerror = fail;
    worker.onmessage = ({ data }) => (data.bytes?.length ? resolve(data.bytes) : fail());
  }).finally(() => worker.terminate());
}

/** @param {Answer} answer */
export function asResponse({ status, type = "text/plain", name, body }) {
  const headers = { "Content-Type": type, ...(name && { "Content-Disposition": `attachment; filename="${name}"` }) };
  return new Response(body, { status, headers });
}

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** The stamp of each file that the worker has. @type {Map<string, string>} */
  #known = new Map();
  #inTurn = inTurns();
  #setting;

  /**
   * @param {object} setting
   * @param {string | URL} setting.script
   * @param {() => Promise<WebAssembly.Module | Uint8Array>} setting.code
   * @param {string} setting.root Where the set's folder seems to be.
   * @param {Mirror} setting.files
   */
  constructor(setting) {
    this.#setting = setting;
  }

  /**
   * @param {string} route
   * @param {string} body
   * @param {number} [seconds] After which the set's own template is taken to have run away.
   * @returns {Promise<Answer>}
   */
  ask(route, body, seconds) {
    return this.#inTurn(async () => {
      const code = this.#worker ? undefined : await this.#setting.code();
      const worker = (this.#worker ??= new Worker(this.#setting.script));
      const chance = String(crypto.getRandomValues(new BigUint64Array(1))[0]);
      const opening = code ? [[{ open: this.#setting.root }]] : [];
      worker.postMessage({ code, messages: [...opening, ...this.#news(), [{ route, chance }, body]] });
      let timer = 0;
      const answer = await new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = (event) => resolve({ fault: event.message ?? "it could not be loaded" });
        if (seconds) timer = window.setTimeout(resolve, 1000 * seconds, { late: true });
      });
      clearTimeout(timer);
      // What it wrote may not be stored, so it is told afresh.
      for (const [name] of answer.writes ?? []) this.#known.set(name, "");
      if (answer.status) return answer;
      worker.terminate();
      this.#worker = undefined;
      this.#known.clear();
      const why = answer.late
        ? `The set's card template took more than ${seconds} seconds, so the typesetter was stopped.`
        : `Praxis met a fault here (${answer.fault}).`;
      return { status: 500, body: `${why} ${RESTARTED}` };
    });
  }

  /** The messages that bring the worker's files up to date. */
  #news() {
    const { files } = this.#setting;
    const gone = [...this.#known.keys()].filter((name) => !files.has(name));
    const changed = [...files].filter(([name, { stamp }]) => this.#known.get(name) !== stamp);
    this.#known = new Map([...files].map(([name, { stamp }]) => [name, stamp]));
    return [...gone.map((drop) => [{ drop }]), ...changed.map(([put, { bytes }]) => [{ put }, bytes])];
  }
}
