// The cards of a duel's creatures, which the rules let both players read at any time.

import { figure, h } from "./dom.js";

/**
 * @typedef {import("./types").Listed} Listed
 * @typedef {(spell: Listed) => Promise<string>} Picture Gives the address of a spell's card.
 */

/**
 * Each card is its rules in words, until its picture comes. That is asked for once it is in view.
 * @param {Listed[]} spells
 * @param {Picture} picture
 */
export function cards(spells, picture) {
  const card = (/** @type {Listed} */ spell) => {
    const { name, rules } = spell;
    const element = h(
      "div",
      { class: "panel" },
      h("h3", {}, figure(spell.figure, "white"), name),
      h("p", { class: "hint" }, `${spell.fatigue} Fatigue`),
      ...rules.map((rule) => h("p", {}, rule)),
    );
    const watcher = new IntersectionObserver(async (seen) => {
      if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      const src = await picture(spell).catch(() => "");
      if (src) element.replaceWith(h("img", { src, alt: `Card for ${name}. ${rules.join(" ")}` }));
    });
    watcher.observe(element);
    return element;
  };
  return h(
    "div",
    { class: "cards", tabindex: "0" },
    ...spells.map(card),
    !spells.length && h("p", { class: "hint" }, "Neither wizard has summoned a creature."),
  );
}
