// Files that the user picks or drops, and bytes as text.

import { download, h, toast } from "./dom.js";

/** @typedef {import("./types").Upload} Upload */

/** In Base64, this much still fits in one request. */
const MOST_BYTES = 11 << 20;

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 0x8000) text += String.fromCharCode(...bytes.subarray(at, at + 0x8000));
  return btoa(text);
}

/** @param {string} data */
export function fromBase64(data) {
  const text = atob(data);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {Upload} file */
export function downloadFile({ name, data }) {
  download(name, new Blob([fromBase64(data)]));
}

/**
 * @param {File[]} files
 * @returns {Promise<Upload[]>}
 */
export async function uploads(files, most = MOST_BYTES) {
  if (files.reduce((sum, { size }) => sum + size, 0) > most) {
    throw new Error(`That is too large: the studio takes ${most >> 20} MiB at a time.`);
  }
  const read = async (/** @type {File} */ file) => ({
    name: file.webkitRelativePath || file.name,
    data: toBase64(new Uint8Array(await file.arrayBuffer())),
  });
  return Promise.all(files.map(read));
}

/**
 * A button that asks for files.
 * @param {string} label
 * @param {Record<string, string | boolean>} kinds Attributes of the file input, such as `accept`.
 * @param {(files: File[]) => Promise<unknown>} take
 */
export function picker(label, kinds, take) {
  const change = () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) take(files).catch(toast);
  };
  const input = h("input", { type: "file", ...kinds, change });
  return h("label", { class: "picker" }, input, label);
}

/**
 * Lets files be dropped on an element, unless one inside it has taken them.
 * @param {HTMLElement} element
 * @param {(files: File[]) => Promise<unknown>} take
 */
export function takeDrops(element, take) {
  for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    element.addEventListener(kind, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      element.classList.toggle("target", kind === "dragover");
      if (kind === "drop") take([...event.dataTransfer.files]).catch(toast);
    });
  }
}
