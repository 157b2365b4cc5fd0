// The first visit: a few sentences, each with the part of the page that it is about.

import { byId, fill, h } from "./dom.js";

/** Each step's words, and the part that it lights. */
const STEPS = [
  ["Welcome. Each spell summons a creature for The Duel Arcane. Pick one from the list, or press New spell.", ".shelf"],
  ["Change its name, its cost or its moves in the form. You can also say a move in plain English there.", ".try-pane"],
  ["The card follows at once, with a fair price under it. Drop a picture on it for its art.", "#card-frame"],
  [
    "The form writes this text, and you can too. Mistakes are listed under it. Undo takes back anything, and Save keeps it.",
    ".writing",
  ],
  ["Set your house rules, let the computer test the prices, or play a duel with your spells.", "#views"],
  ["Have your spells in a spreadsheet? Import it. When you are ready, print the cards.", ".downloads"],
];

/** @param {number} at */
function show(at) {
  document.querySelector(".toured")?.classList.remove("toured");
  const strip = byId("tour");
  strip.hidden = at >= STEPS.length;
  if (strip.hidden) return localStorage.setItem("toured", "yes");
  const [words, part] = STEPS[at];
  document.querySelector(part)?.classList.add("toured");
  fill(
    strip,
    h("b", {}, `${at + 1} of ${STEPS.length}`),
    h("span", { role: "status" }, words),
    h("button", { class: "quiet", click: () => show(STEPS.length) }, "Skip"),
    h(
      "button",
      { class: "primary", "data-key": "next", click: () => show(at + 1) },
      at + 1 < STEPS.length ? "Next" : "Done",
    ),
  );
}

/** @param {boolean} again Whether to show it to someone who has seen it. */
export function tour(again = false) {
  if (again || !localStorage.getItem("toured")) show(0);
}
