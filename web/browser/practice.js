// Starts a practice page: the duel table, the cards, army advice and the rules.

import { advice } from "./advice.js";
import { byId, fill, h, tabs, toast } from "./dom.js";
import { keepsNothing } from "./scraps.js";
import { cards } from "./table-cards.js";
import { DuelTable } from "./table.js";

/** @type {import("./practice-transport.js").Contents} */
const { title, spells, rules } = JSON.parse(byId("contents").textContent ?? "");
document.title = byId("title").textContent = title;

/** @type {import("./table-cards.js").Picture} */
const picture = async ({ name }) => spells.find(([spell]) => spell.name === name)?.[1] ?? "";

const table = new DuelTable({
  files: { drafts: () => ({}), folder: `practice ${title}`, store: undefined },
  duels: async () => [],
  picture,
  memory: localStorage,
  about: `Practice with ${title}, against the computer or a friend. The duel waits for you if you close this page.`,
});
const armies = advice(
  () => ({}),
  () => null,
);
armies.offerSpells(spells.map(([{ name }]) => name));
fill(byId("army"), armies.element);
fill(
  byId("cards"),
  cards(
    spells.map(([spell]) => spell),
    picture,
  ),
);
fill(
  byId("rules"),
  ...rules.map(([heading, sentences]) =>
    h("section", { class: "panel" }, h("h2", {}, heading), ...sentences.map((sentence) => h("p", {}, sentence))),
  ),
);
tabs(byId("views"), (view) => view === "table" && table.enter());
table.enter();
if (keepsNothing)
  toast("This browser keeps nothing, so a duel ends when the page is closed. Record saves it as a file.");
