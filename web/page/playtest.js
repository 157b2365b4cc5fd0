// What the computer finds out by playing: prices, verdicts on players' spells, armies and starter packs.

import { advice } from "./advice.js";
import { call, print } from "./api.js";
import { action, byId, download, figure, fill, h, labelled, select, tabs, toast } from "./dom.js";
import { inSteps } from "./steps.js";
import { Task, numberInput, report } from "./task.js";
import { downloadFile, picker, takeDrops, uploads } from "./uploads.js";

/** @typedef {import("./workshop.js").Workshop} Workshop */

/** @param {import("./dom.js").Child[]} buttons */
const row = (...buttons) => h("div", { class: "row" }, ...buttons);

/** @param {Workshop} workshop */
function prices(workshop) {
  const games = numberInput(2000, 2, 100_000);
  const keep = async (/** @type {string} */ text) => {
    await call("values", { folder: workshop.files.folder, text });
    workshop.refresh();
    toast("The values are kept. Prices and warnings use them until a spell changes.");
  };
  return new Task({
    about:
      "What each spell is really worth, from games that the computer plays against itself. More games give a closer figure.",
    verb: "Measure prices",
    fields: [labelled("Games", games)],
    run: async (seed, watcher) => {
      const found = await inSteps(
        "measure",
        { drafts: workshop.files.snapshot(), ask: games.valueAsNumber, seed },
        watcher,
      );
      if (!found) return [];
      const { file, html, json } = found;
      return [
        row(
          file && action("Keep these values", () => keep(file), { class: "primary" }),
          action("Download the report", () => download("balance.html", new Blob([html]))),
          action("As JSON", () => download("balance.json", new Blob([json]))),
        ),
        report(html, "Prices"),
      ];
    },
  }).element;
}

/** @param {Workshop} workshop */
function review(workshop) {
  /** @type {File[]} */
  let files = [];
  const named = h("span", { class: "hint" }, "or drop it here");
  const pasted = h("textarea", {
    rows: "3",
    placeholder: "Or paste a spell's text",
    "aria-label": "A player's spell",
    input: () => take([]),
  });
  const take = async (/** @type {File[]} */ chosen) => {
    files = chosen;
    named.textContent = files.map(({ name }) => name).join(", ") || "or drop it here";
  };
  const source = h("div", { class: "drop" }, picker("Choose their file", { multiple: true }, take), named, pasted);
  takeDrops(source, take);
  return new Task({
    about:
      "Judges a player's spells by this set's house rules, and tries to abuse them. Send a spell file, a sheet or a zip.",
    verb: "Review",
    fields: [source],
    run: async (seed, watcher) => {
      const [drafts, sent] = [
        workshop.files.snapshot(),
        await uploads(files.length ? files : [new File([pasted.value], "pasted.spell")]),
      ];
      /** @type {string[]} */
      const judgements = [];
      for (let number = 0, count = 1; number < count; number++) {
        const progress = (/** @type {number} */ share) => watcher.progress((number + share) / count);
        const own = {
          progress,
          get stopped() {
            return watcher.stopped;
          },
        };
        const found = await inSteps("review", { drafts, ask: { sent, number }, seed }, own, true);
        if (!found) break;
        judgements.push(found.judgement);
        count = found.count;
      }
      const page = (/** @type {boolean} */ as_pdf) =>
        print({ drafts, what: { review: { verdicts: { sent, seed, judgements }, as_pdf } } });
      const { name, content } = await page(false);
      return [
        row(
          action("Download as a page", () => download(name, content)),
          action("Download as PDF", () => page(true).then((pdf) => download(pdf.name, pdf.content))),
        ),
        report(await content.text(), "Verdicts"),
      ];
    },
  }).element;
}

/** @param {Workshop} workshop */
function packs(workshop) {
  const sources = /** @type {const} */ (["set", "library", "invented"]);
  const source = select([
    ["set", "This set"],
    ["library", "The library"],
    ["invented", "Newly invented"],
  ]);
  const [count, budget] = [
    numberInput(1, 1, 20),
    h("input", { type: "number", min: "0", max: "9999", placeholder: "That of 25 pawns" }),
  ];
  const abilities = h("input", { type: "checkbox" });
  const shown = (/** @type {import("./types").Packed} */ { spells, fatigue, value, zip }) =>
    h(
      "section",
      { class: "panel pack" },
      row(
        h("h3", {}, `${fatigue} Fatigue, worth ${value.toFixed(1)} pawns`),
        action(`Download ${zip.name}`, () => downloadFile(zip)),
      ),
      ...spells.map((spell) =>
        h(
          "div",
          {},
          figure(spell.figure, "white"),
          h("b", {}, `${spell.name}, ${spell.fatigue}`),
          h("span", {}, spell.rules.join(" ")),
        ),
      ),
    );
  return new Task({
    about:
      "Six spells for a new player, one on each figure, with an example duel. Several packs come out equally strong.",
    verb: "Make packs",
    fields: [
      labelled("Spells", source),
      labelled("Packs", count),
      labelled("Budget", budget),
      labelled("With abilities", abilities),
    ],
    run: async (seed, watcher) => {
      const made = call("packs", {
        drafts: workshop.files.drafts(),
        source: sources[source.selectedIndex],
        seed,
        budget: budget.value ? budget.valueAsNumber : null,
        count: count.valueAsNumber,
        abilities: abilities.checked,
      });
      // It is one short request, so stopping only leaves its answer aside.
      for (let share = 0.1; !watcher.stopped; share += (1 - share) / 10) {
        watcher.progress(share);
        const packs = await Promise.race([made, new Promise((resolve) => setTimeout(resolve, 200))]);
        if (packs) return packs.map(shown);
      }
      return [];
    },
  }).element;
}

/**
 * Builds the view, and gives what to do each time that it is entered.
 * @param {Workshop} workshop
 */
export function playtest(workshop) {
  const keepDuel = (/** @type {string} */ duel) => {
    const name = workshop.files.freeName("army.yaml");
    workshop.files.write(name, duel);
    workshop.show(workshop.file);
    toast(`The duel table now offers ${name}. Press Save in the workshop to keep it.`);
  };
  const armies = advice(
    () => workshop.files.snapshot(),
    (duel) => row(action("Make a duel of the best army", () => keepDuel(duel))),
  );
  for (const [id, element] of Object.entries({
    prices: prices(workshop),
    review: review(workshop),
    armies: armies.element,
    packs: packs(workshop),
  })) {
    fill(byId(id), element);
  }
  tabs(byId("trials"));
  return () => armies.offerSpells(workshop.spellNames());
}
