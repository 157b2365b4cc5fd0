// Puts a practice page together: one HTML file that holds its own scripts, styles, engine and cards.

import { bytesOf, fetched } from "./modules.js";
import { fromBase64, toBase64 } from "./uploads.js";

const STYLES = ["base.css", "board.css", "table.css", "forms.css", "dialogs.css", "practice.css"];
const IMPORT = /"\.\/([\w-]+\.js)";$/gm;
/** Cards are drawn less finely as they grow in number, so that the whole stays under this. */
const MOST_BYTES = 1_980_000;

/** @param {string} name */
const source = async (name) => (await fetched(name)).text();

/**
 * @param {string} type
 * @param {string} text
 */
const address = (type, text) => `data:${type};base64,${toBase64(new TextEncoder().encode(text))}`;

/** Every module that the page needs, under a name that works from any address. */
async function importMap() {
  /** @type {Record<string, string>} */
  const imports = {};
  const names = new Set(["practice.js"]);
  for (const name of names) {
    const text = await source(name === "transport.js" ? "practice-transport.js" : name);
    for (const [, other] of text.matchAll(IMPORT)) names.add(other);
    imports[`praxis/${name}`] = address(
      "text/javascript",
      text.replace(IMPORT, '"praxis/$1";').replace('"figures.svg"', '""'),
    );
  }
  return JSON.stringify({ imports });
}

/**
 * A card as WebP, or as JPEG where the browser cannot write that. One that is too heavy is left as its words.
 * @param {string} png
 * @param {number} most Bytes.
 */
async function shrunk(png, most) {
  const picture = await createImageBitmap(new Blob([fromBase64(png)]));
  const canvas = document.createElement("canvas");
  for (const [scale, quality] of [
    [1, 0.8],
    [1, 0.55],
    [0.8, 0.5],
    [0.66, 0.4],
    [0.56, 0.25],
  ]) {
    [canvas.width, canvas.height] = [picture.width * scale, picture.height * scale];
    canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const webp = canvas.toDataURL("image/webp", quality);
    const url = webp.startsWith("data:image/webp") ? webp : canvas.toDataURL("image/jpeg", quality);
    if (url.length <= most) return url;
  }
  return "";
}

/** @param {import("./types").Handout} handout */
export async function practicePage({ title, files, spells, rules }) {
  const [shell, figures, marks, icon, worker, ...styles] = await Promise.all(
    ["practice.html", "figures.svg", "marks.svg", "icon.svg", "worker.js", ...STYLES].map(source),
  );
  /** @type {import("./practice-transport.js").Contents} */
  const contents = {
    version: 1,
    title,
    files,
    rules,
    spells: spells.map(([spell]) => [spell, ""]),
    worker,
    unpacker: toBase64(await bytesOf("unpacker.wasm")),
    engine: toBase64(await bytesOf("practice.bin")),
  };
  /** @type {Record<string, string>} */
  const parts = {
    icon: address("image/svg+xml", icon),
    styles: `<style>${styles.join("\n").replaceAll("marks.svg", address("image/svg+xml", marks))}</style>`,
    figures,
    scripts: `<script type="importmap">${await importMap()}</script>`,
  };
  const page = () => {
    // With no `<` in it, users' text cannot end its element.
    parts.contents = `<script type="application/json" id="contents">${JSON.stringify(contents).replaceAll("<", "\\u003c")}</script>`;
    return new Blob([shell.replace(/@(\w+)@/g, (_, part) => parts[part])], { type: "text/html" });
  };
  let room = MOST_BYTES - page().size;
  for (const [at, [, png]] of spells.entries()) {
    contents.spells[at][1] = await shrunk(png, room / (spells.length - at));
    room -= contents.spells[at][1].length;
  }
  return page();
}
