// What only the web studio has: its list of sets, where they are kept, and the ways in and out.

import { call } from "./api.js";
import { action, byId, dialog, fill, h, labelled, toast, when } from "./dom.js";
import { add, database, filesIn, firstSet, switchTo } from "./library.js";
import { share } from "./share.js";
import { downloadFile, picker, takeDrops, uploads } from "./uploads.js";

/**
 * @typedef {import("./workshop.js").Workshop} Workshop
 * @typedef {import("./database.js").SetEntry} SetEntry
 */

const MOST_BYTES = 64 << 20;

/** @param {SetEntry} entry */
function whereabouts({ folder, exported }) {
  if (folder) return `Kept in the folder ${folder.name} on this computer.`;
  return `Kept in this browser only. ${exported ? `Last exported ${when(exported)}.` : "Never exported."}`;
}

/** @param {File[]} files */
async function bringIn(files) {
  const name = files[0].webkitRelativePath.split("/")[0] || files[0].name.replace(/\.\w+$/, "");
  switchTo((await add(name, await filesIn(await uploads(files, MOST_BYTES)))).id);
}

async function openFolder() {
  // Closing the browser's own dialog is no fault.
  const folder = await window.showDirectoryPicker?.({ mode: "readwrite" }).catch(() => null);
  if (!folder) return;
  for (const entry of (await (await database)?.sets()) ?? [])
    if (await entry.folder?.isSameEntry(folder)) return switchTo(entry.id);
  switchTo((await add(folder.name, [], folder)).id);
}

async function startEmpty() {
  const input = h("input", { required: true, maxlength: "80" });
  if (
    await dialog("A new set", "", labelled("Name", input), h("button", { value: "yes", class: "primary" }, "Start it"))
      .answer
  ) {
    switchTo((await add(input.value, [])).id);
  }
}

/** @param {SetEntry} entry */
async function remove(entry) {
  const warning = entry.folder
    ? "Its folder stays as it is."
    : `It cannot be brought back, except from a zip. ${whereabouts(entry)}`;
  const buttons = h(
    "div",
    { class: "row" },
    h("button", { value: "" }, "Keep it"),
    h("button", { value: "yes" }, entry.folder ? "Forget it" : "Delete it for good"),
  );
  if (await dialog(`Remove ${entry.name}?`, "", h("p", {}, warning), buttons).answer)
    await (await database)?.remove(entry.id);
}

/**
 * @param {Workshop} workshop
 * @param {import("./library.js").Opened} opened
 */
export function offerSets(workshop, { entry: own, isKept, note }) {
  const [list, where] = [h("div", { class: "sets" }), h("span")];
  const exportSet = async () => {
    downloadFile(await call("archive", { drafts: workshop.files.drafts() }));
    await draw();
  };
  const row = (/** @type {SetEntry} */ entry) =>
    h(
      "div",
      { class: "panel", "aria-current": String(entry.id === own.id) },
      h("div", {}, h("b", {}, entry.name), h("p", { class: "hint" }, whereabouts(entry))),
      ...(entry.id === own.id
        ? [action("Export as a zip", exportSet, { class: "primary" })]
        : [
            action("Open", () => switchTo(entry.id), { "aria-label": `Open ${entry.name}` }),
            action("Remove", () => remove(entry).then(draw), { "aria-label": `Remove ${entry.name}` }),
          ]),
    );
  const draw = async () => {
    const others = ((await (await database)?.sets()) ?? []).filter(({ id }) => id !== own.id);
    fill(list, ...[own, ...others].map(row));
    where.textContent = isKept ? whereabouts(own) : "Not kept.";
  };
  const open = async () => {
    // A browser may clear a site's store when the disk is short, unless it is asked not to.
    navigator.storage?.persist?.().catch(() => {});
    await draw();
    const ways = h(
      "div",
      { class: "row" },
      action("New empty set", startEmpty),
      action("New copy of the first set", () =>
        firstSet()
          .then(({ name, files }) => add(name, files))
          .then(({ id }) => switchTo(id)),
      ),
      picker("Open a zip or files", { multiple: true }, bringIn),
      window.showDirectoryPicker
        ? action("Work on a folder", openFolder)
        : picker("Copy in a folder", { webkitdirectory: true }, bringIn),
    );
    const advice =
      "Nothing is sent anywhere. Clearing this browser's data for the site deletes the sets that it keeps, so export a zip now and then.";
    takeDrops(dialog("Your sets", "middling", list, ways, h("p", { class: "hint" }, advice)).element, bringIn);
  };
  byId("downloads").prepend(
    action("Sets", open),
    action("Share", () => share(workshop)),
  );
  byId("versions-open").after(h("p", { class: "hint kept" }, where));
  byId("versions-open").parentElement?.addEventListener("pointerenter", draw);
  draw();
  if (note) toast(note);

  const warn = (/** @type {string} */ words, /** @type {HTMLElement} */ button) => {
    const banner = h("p", { class: "banner", role: "alert" }, h("span", {}, words), button);
    byId("offline").after(banner);
    return banner;
  };
  if (!isKept) {
    warn(
      "This browser is full, or set to keep nothing. Your work lasts only while this page is open.",
      action("Export as a zip", exportSet),
    );
    window.addEventListener("beforeunload", (event) => event.preventDefault());
  }
  own.folder?.queryPermission?.({ mode: "readwrite" }).then((state) => {
    if (state === "granted") return;
    const allow = async () =>
      (await own.folder?.requestPermission?.({ mode: "readwrite" })) === "granted" && banner.remove();
    const banner = warn(
      `The browser asks again before the studio may use the folder ${own.name}.`,
      action("Allow it", allow),
    );
  });
}
