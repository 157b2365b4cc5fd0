// The card as it will print, and the suggested price under it.

import { byId, fill, h, prose } from "./dom.js";

/** @typedef {import("./types").Preview} Preview */

/** The name of the spell whose card is in view. */
let pictured = "";

/**
 * Says why there is no card of the spell as it stands. Its last card stays, dimmed, and another spell's goes.
 * @param {string} why
 * @param {string} name
 */
export function holdCard(why, name) {
  dim(why, name);
  byId("price").querySelector("button")?.remove();
  if (name !== pictured) fill(byId("price"));
}

/**
 * @param {string} why
 * @param {string} name
 */
function dim(why, name) {
  const card = /** @type {HTMLImageElement} */ (byId("card"));
  if (why && name !== pictured) {
    // It keeps its room, so that nothing below it moves.
    card.style.visibility = "hidden";
    card.alt = "";
  }
  byId("card-note").textContent = why;
  byId("card-note").hidden = !why;
  byId("workshop").classList.toggle("stale", Boolean(why));
}

/**
 * @param {Preview} spell
 * @param {(edit: import("./types").Edit) => void} apply
 */
export function drawCard(spell, apply) {
  // With neither a picture nor a fault, the typesetter is still on its way.
  const isEarly = !spell.png && !spell.notes.length;
  dim(spell.png || isEarly ? "" : "This card cannot be printed yet.", spell.name);
  const words = [h("h2", {}, spell.name), ...spell.rules.map((rule) => h("p", {}, rule))];
  fill(byId("wording"), ...(isEarly ? [...words, h("p", { class: "hint" }, "The card's picture is on its way.")] : []));
  const card = /** @type {HTMLImageElement} */ (byId("card"));
  const picture = spell.png && `data:image/png;base64,${spell.png}`;
  if (picture) {
    if (picture !== card.src) card.src = picture;
    pictured = spell.name;
    card.style.visibility = "";
    card.alt = `Card for ${spell.name}. ${spell.rules.join(" ")}`;
    card.hidden = false;
  }
  const { value, range, measured, unusual, suggested, reasons, leaves_out_a_rule } = spell.price;
  const { reprice } = spell;
  const verdict = h(
    "div",
    {},
    h("h2", {}, "Suggested Fatigue"),
    h("p", { class: "hint" }, `${measured ? "Measured at" : "Worth about"} ${value.toFixed(1)} pawns`),
    h("p", { class: "hint" }, `Likely ${range.map((end) => end.toFixed(1)).join(" to ")}`),
    unusual && h("p", { class: "left-out" }, "Unusual: measure it under Playtest"),
    leaves_out_a_rule && h("p", { class: "left-out" }, "Without its table rule"),
  );
  fill(
    byId("price"),
    ...spell.notes.map((note) => h("p", { class: "panel card-problem" }, ...prose(note))),
    h(
      "div",
      { class: "panel" },
      h("div", { class: "verdict" }, h("strong", {}, String(suggested)), verdict),
      reprice &&
        h("button", { "data-key": "reprice", click: () => apply(reprice) }, `Change ${spell.fatigue} to ${suggested}`),
      h("ul", {}, ...reasons.map((reason) => h("li", {}, reason))),
    ),
  );
}
