// Army advice, for the studio and for the practice page.

import { labelled, select } from "./dom.js";
import { spellChoice } from "./fields.js";
import { inSteps } from "./steps.js";
import { Task, numberInput, report } from "./task.js";

/**
 * @param {() => Record<string, string>} texts
 * @param {(duel: string) => import("./dom.js").Child} offer What can be done with the best army's duel file.
 */
export function advice(texts, offer) {
  const [reserve, owned] = [numberInput(17, 0, 9999), spellChoice("Spells you own")];
  const side = select([
    ["", "Either"],
    ["white", "White"],
    ["black", "Black"],
  ]);
  const { element } = new Task({
    about:
      "Which spells to bring, and where to put them. The computer tries armies against each other for a few minutes.",
    verb: "Find armies",
    fields: [labelled("Reserve", reserve), owned.element, labelled("Side", side)],
    run: async (seed, watcher) => {
      const ask = {
        reserve: reserve.valueAsNumber,
        formulas: owned.chosen(),
        side: /** @type {const} */ (["white", "black"]).find((it) => it === side.value) ?? null,
      };
      const found = await inSteps("advise", { drafts: texts(), ask, seed }, watcher);
      return [found?.file && offer(found.file), found && report(found.html, "Armies")];
    },
  });
  return { element, offerSpells: owned.offer };
}
