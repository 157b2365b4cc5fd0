// The dialog that hands some spells to other people: as a link, or as a practice page.

import { call } from "./api.js";
import { action, dialog, download, h, toast } from "./dom.js";
import { spellChoice } from "./fields.js";
import { practicePage } from "./practice-maker.js";

/** @param {import("./workshop.js").Workshop} workshop */
export function share(workshop) {
  const only = spellChoice("Spells", () => (link.hidden = true));
  only.offer(workshop.spellNames());
  const chosen = () => ({ drafts: workshop.files.drafts(), only: only.chosen() });
  const link = h("input", { readonly: true, hidden: true, "aria-label": "Link" });
  const makeLink = async () => {
    Object.assign(link, {
      hidden: false,
      value: `${new URL("..", import.meta.url)}#set=${(await call("link", chosen())).text}`,
    }).select();
    await navigator.clipboard?.writeText(link.value).then(
      () => toast("The link is copied."),
      () => {},
    );
  };
  const makePage = async () => {
    const page = await practicePage(await call("handout", chosen()));
    download("practice.html", page);
    toast(`practice.html is in your downloads (${(page.size / 1e6).toFixed(1)} MB).`);
  };
  const way = (/** @type {string} */ title, /** @type {string} */ about, /** @type {HTMLElement} */ button) =>
    h("div", { class: "panel" }, h("div", {}, h("b", {}, title), h("p", { class: "hint" }, about)), button);
  const ways = h(
    "div",
    { class: "sets" },
    way(
      "For players",
      "One file for their phones, with the cards, the rules, army advice and the duel table. It needs no network.",
      action("Make a practice page", makePage, { class: "primary" }),
    ),
    way(
      "For another designer",
      "The spells and house rules are in the link itself, without their art. It opens as a new set.",
      action("Make a link", makeLink),
    ),
  );
  dialog("Share", "middling", only.element, ways, link);
}
