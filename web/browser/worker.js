// Runs one WebAssembly module, off the page's thread. web/wasm/src/lib.rs has the other half.

/** @type {{memory: WebAssembly.Memory, room: (length: number) => number, run: () => number}} */
let module;

/** @param {WebAssembly.Module | Uint8Array<ArrayBuffer>} code */
async function start(code) {
  const compiled = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code);
  // Some libraries name functions of the browser's that Praxis never calls. It is given none.
  /** @type {Record<string, Record<string, () => never>>} */
  const imports = {};
  for (const { module, name } of WebAssembly.Module.imports(compiled)) {
    (imports[module] ??= {})[name] = () => {
      throw new Error(`${name} is not lent to the module`);
    };
  }
  module = /** @type {typeof module} */ (
    /** @type {unknown} */ ((await WebAssembly.instantiate(compiled, imports)).exports)
  );
}

/**
 * The module's message, made so long. Memory may grow meanwhile, so its buffer is looked up afterwards.
 * @param {number} length
 */
function message(length) {
  const address = module.room(length) >>> 0;
  return new Uint8Array(module.memory.buffer, address, length);
}

/** @param {Uint8Array[]} parts */
function exchange(parts) {
  const room = message(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (room.set(part, at), at + part.length), 0);
  return message(module.run() >>> 0);
}

/**
 * @param {object} head
 * @param {Uint8Array | string} body
 */
function ask(head, body = "") {
  const encoded = (/** @type {Uint8Array | string} */ part) =>
    typeof part === "string" ? new TextEncoder().encode(part) : part;
  const answer = exchange([`${JSON.stringify(head)}\n`, body].map(encoded));
  const end = answer.indexOf(10);
  return { ...JSON.parse(new TextDecoder().decode(answer.subarray(0, end))), body: answer.slice(end + 1) };
}

/** What the module said as it panicked, if it can still be asked. */
function lastWords() {
  try {
    return new TextDecoder()
      .decode(message(400))
      .split("\0")[0]
      .replace(/^panicked at .*\n/, "");
  } catch {
    return "";
  }
}

addEventListener("message", async ({ data }) => {
  try {
    if (data.code) await start(data.code);
    if (data.packed) {
      const bytes = exchange(data.packed).slice();
      return postMessage({ bytes }, { transfer: [bytes.buffer] });
    }
    const answers = data.messages.map((/** @type {[object, Uint8Array]} */ [head, body]) => ask(head, body));
    postMessage(answers.at(-1));
  } catch (error) {
    postMessage({ fault: lastWords() || String(error) });
  }
});
