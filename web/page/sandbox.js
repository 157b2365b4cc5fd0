// A board on which to put the creature among other figures, and see what it can do.

import { call } from "./api.js";
import { Board, MARKS, legend } from "./board.js";
import { byId, choice, figure, fill, h, plural, prose } from "./dom.js";
import { oneAtATime } from "./turns.js";

/** @typedef {import("./types").Boards} Boards */

/** @type {Boards} */
const NOTHING = {
  name: "creature",
  figure: null,
  marks: [],
  reach: {},
  minds_change: false,
  minds_first_move: false,
  notes: [],
};

const COUNTED = /** @type {const} */ (["move", "capture", "victim", "shot", "swap", "push", "pull"]);

export class Sandbox {
  #from = "d4";
  /** @type {Map<string, "friend" | "enemy" | "wizard">} */
  #others = new Map([
    ["d6", "enemy"],
    ["f5", "enemy"],
    ["c5", "enemy"],
    ["f4", "friend"],
    ["c3", "friend"],
  ]);
  #spell = NOTHING;
  #board = new Board("Sandbox board", 8, (square) => this.#put(square));
  #summary = h("p", { role: "status" });
  #tool = choice("What a click puts down", [
    ["creature", "Creature"],
    ["enemy", "Enemy"],
    ["friend", "Friend"],
    ["wizard", "Own wizard"],
  ]);
  #side = choice(
    "The creature's side",
    [
      ["white", figure("pawn", "white"), "As White"],
      ["black", figure("pawn", "black"), "As Black"],
    ],
    () => this.#changed(),
  );
  #changedState = choice(
    "Whether it is changed",
    [
      ["no", "Unchanged"],
      ["yes", "Changed"],
    ],
    () => this.#changed(),
  );
  #moved = choice(
    "Whether it has moved",
    [
      ["no", "Its first move"],
      ["yes", "A later move"],
    ],
    () => this.#changed(),
  );
  #key = h("div");
  /** Asks again what the spell at the cursor can do. */
  refresh;

  /**
   * @param {() => import("./types").Cursor} cursor
   * @param {(spell: Boards) => void} answered
   */
  constructor(cursor, answered) {
    const show = (/** @type {Boards} */ spell) => {
      this.#spell = spell;
      this.#draw();
      answered(spell);
    };
    this.refresh = oneAtATime(
      async () => show(await this.ask(cursor())),
      () => show(NOTHING),
    );
    const clear = () => {
      this.#others.clear();
      this.#changed();
    };
    fill(
      byId("sandbox"),
      this.#tool.element,
      this.#board.element,
      h("div", { class: "row" }, this.#side.element, h("button", { click: clear }, "Clear")),
      this.#changedState.element,
      this.#moved.element,
      this.#summary,
      this.#key,
      h("p", { class: "hint" }, "Click a square to put a figure there, and again to take it off."),
    );
    this.#draw();
  }

  /** @param {string} kind */
  #squares(kind) {
    return [...this.#others.keys()].filter((at) => this.#others.get(at) === kind);
  }

  /**
   * What the spell at a cursor can do on this board.
   * @param {import("./types").Cursor} cursor
   */
  ask(cursor) {
    return call("boards", {
      ...cursor,
      side: this.#side.value(),
      from: this.#from,
      friends: this.#squares("friend"),
      enemies: this.#squares("enemy"),
      wizard: this.#squares("wizard")[0] ?? null,
      changed: this.#changedState.value() === "yes",
      moved: this.#moved.value() === "yes",
    });
  }

  /** @param {string} square */
  #put(square) {
    const tool = this.#tool.value();
    if (square === this.#from) return;
    if (tool === "wizard") for (const old of this.#squares(tool)) if (old !== square) this.#others.delete(old);
    if (tool === "creature") this.#from = square;
    if (tool === "creature" || this.#others.get(square) === tool) this.#others.delete(square);
    else this.#others.set(square, tool);
    this.#changed();
  }

  #changed() {
    this.#draw();
    this.refresh();
  }

  #draw() {
    const side = this.#side.value();
    const rival = side === "white" ? "black" : "white";
    const { reach, minds_change, minds_first_move, notes } = this.#spell;
    const marks = /** @type {[import("./types").Mark, string[]][]} */ (Object.entries(reach)).filter(
      ([, squares]) => squares.length,
    );
    this.#board.drawFrom("white", (square) => {
      if (square === this.#from) {
        return {
          piece: { figure: this.#spell.figure ?? "knight", side },
          about: this.#spell.name,
          marks: minds_change && this.#changedState.value() === "yes" ? ["changed"] : [],
          classes: ["chosen"],
        };
      }
      const other = this.#others.get(square);
      return {
        piece: other && { figure: other === "wizard" ? other : "pawn", side: other === "enemy" ? rival : side },
        about: other,
        marks: marks.filter(([, squares]) => squares.includes(square)).map(([mark]) => mark),
      };
    });
    const counts = COUNTED.filter((mark) => reach[mark]?.length).map((mark) =>
      plural(reach[mark]?.length ?? 0, MARKS[mark]),
    );
    const left = notes.map((note) => h("span", { class: "left-out" }, ...prose(note)));
    fill(this.#summary, `From ${this.#from}: ${counts.join(", ") || "nothing"}. `, ...left);
    fill(this.#key, legend(marks.map(([mark]) => mark)));
    this.#changedState.element.hidden = !minds_change;
    this.#moved.element.hidden = !minds_first_move;
  }
}
