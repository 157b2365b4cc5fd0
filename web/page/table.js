// The duel table. The referee answers each act, and the page keeps the record.

import { call } from "./api.js";
import { action, byId, dialog, download, fill, h, messageOf, prose, toast } from "./dom.js";
import { TableBoard } from "./table-board.js";
import { cards } from "./table-cards.js";
import { History } from "./table-history.js";
import { Hand } from "./table-hand.js";
import { DuelMemory } from "./table-memory.js";
import { Panels } from "./table-panels.js";
import { Setup } from "./table-setup.js";

/**
 * @typedef {import("./types").Game} Game
 * @typedef {import("./types").Act} Act
 * @typedef {object} Surroundings What the table needs of the page that it is on.
 * @property {Pick<import("./files.js").Files, "drafts" | "folder" | "store">} files
 * @property {() => Promise<string[]>} duels The set's duel files.
 * @property {import("./table-cards.js").Picture} picture
 * @property {Storage} memory Where this tab's duel is kept.
 * @property {string} about What the form says of the spells.
 */

/** Milliseconds before the computer acts, so that the last action can be seen. */
const BREATH = 250;
/** How long the buttons rest after one is pressed. The next that is offered there may be the other player's. */
const DOUBLE_CLICK = 500;
const RETRY = 2000;
const PICK = "Click a figure, then a marked square or an action in the list.";
const POINT = "Point at a square to see the push, or the rule that forbids it.";

/**
 * A request about a moment of the duel.
 * @template Ask
 * @param {Pick<Game, "id" | "record">} moment
 * @param {Ask} ask
 */
function at({ id, record }, ask) {
  return { id, record, ask };
}

export class DuelTable {
  /** @type {Game | undefined} */
  #game;
  /** @type {string[]} */
  #said = [];
  /** The spell in hand. @type {import("./types").Offered | undefined} */
  #casting;
  #busy = false;
  #resting = false;
  #timer = 0;
  /** @type {string | undefined} */
  #wager;
  #surroundings;
  #memory;
  #panels = new Panels();
  #history = new History((turns) => this.#lookBack(turns));
  #setup = new Setup({
    begin: (setup) => this.#begin(setup).catch(toast),
    resume: ({ id, text, notes }) => this.#resume({ id: "", record: text, said: notes, keptAs: id }),
    open: (record) => this.#resume({ id: "", record, said: [], keptAs: "" }),
    back: () => {
      this.#view(this.#element);
      this.#board.focus();
    },
  });
  #board = new TableBoard({
    submit: (act) => this.#submit(act),
    picked: () => {
      this.#drawHand();
      this.#explainHand();
    },
    ambiguous: (moves) => {
      this.#drawOptions(moves);
      if (!moves.length) return;
      this.#panels.notify("Which action?");
      this.#options.querySelector("button")?.focus();
    },
    pointed: (square, entry) => {
      const piece = this.#game?.pieces[square];
      if (entry) this.#panels.notify([entry.outcome, entry.warning].join(" ").trim(), !entry.allowed);
      else if (this.#casting) this.#explainHand();
      else if (piece) this.#panels.describe(piece);
    },
  });
  #hand = new Hand({ picked: (spell) => this.#cast(spell), button: (label, act) => this.#button(label, act) });
  #question = h("h2", { "aria-live": "polite" });
  #options = h("div", { class: "row options", tabindex: "-1" });
  #undo = this.#button("Undo", "undo");
  #endings = [this.#button("Offer draw", "draw"), this.#button("Resign", "resign")];
  #element = h(
    "div",
    { class: "game" },
    h("div", { class: "left" }, this.#panels.standing, this.#history.element, this.#panels.log, this.#tools()),
    h("div", { class: "middle" }, this.#panels.seats[0], this.#board.element, this.#panels.seats[1]),
    h(
      "div",
      { class: "right" },
      h("div", { class: "panel ask" }, this.#question, this.#options, this.#panels.notice),
      this.#hand.element,
      this.#panels.creature,
      this.#commandLine(),
    ),
  );

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    this.#surroundings = surroundings;
    this.#memory = new DuelMemory(surroundings.files, surroundings.memory);
    this.#setup.about.textContent = surroundings.about;
    this.#element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#takeUp(undefined));
  }

  /**
   * @param {string} label
   * @param {Act} act
   */
  #button(label, act) {
    const click = async () => {
      this.#rest(true);
      await Promise.all([this.#submit(act), new Promise((done) => setTimeout(done, DOUBLE_CLICK))]);
      this.#rest(false);
    };
    return h("button", { "data-acts": true, "aria-disabled": String(this.#resting), click }, label);
  }

  /** @param {boolean} resting */
  #rest(resting) {
    this.#resting = resting;
    for (const button of this.#element.querySelectorAll("[data-acts]")) button.ariaDisabled = String(resting);
    if (!this.#game?.can_undo) this.#undo.ariaDisabled = "true";
    if (this.#game?.asking === "over") for (const button of this.#endings) button.ariaDisabled = "true";
  }

  #tools() {
    const flip = () => {
      this.#board.seat = this.#board.seat === "white" ? "black" : "white";
      this.#board.draw();
      if (this.#game) this.#panels.drawSeats(this.#game, this.#board.seat);
    };
    const another = () => {
      this.#offerSetup();
      this.#setup.element.querySelector("select")?.focus();
    };
    const save = () => download("duel.praxis", new Blob([this.#game?.record ?? ""]));
    return h(
      "div",
      { class: "tools" },
      this.#undo,
      h("button", { click: () => this.#hint() }, "Hint"),
      action("Cards", () => this.#showCards()),
      h("button", { click: flip }, "Turn board"),
      ...this.#endings,
      h("button", { click: save, title: "Download the record, to go on with it later" }, "Record"),
      h("button", { click: another }, "New duel"),
    );
  }

  async #showCards() {
    if (this.#game)
      dialog(
        "The creatures' cards",
        "wide",
        cards(await call("cards", at(this.#game, null)), this.#surroundings.picture),
      );
  }

  /** @param {number | null} turns */
  async #lookBack(turns) {
    const game = this.#game;
    if (!game) return;
    const then = turns === null ? game : await call("earlier", at(game, turns)).catch(toast);
    if (!then || this.#game !== game || this.#history.at !== turns) return;
    this.#takeUp(undefined);
    // As on the computer's turn, the board takes no click.
    this.#board.show(turns === null ? game : { ...then, computer: true });
    this.#element.classList.toggle("past", turns !== null);
    if (turns !== null) this.#panels.notify("This is an earlier position. Go to the last move to play on.");
  }

  #commandLine() {
    const input = h("input", {
      placeholder: "Or type a move, or help",
      "aria-label": "Move or command",
      autocomplete: "off",
    });
    const form = h("form", { class: "command" }, input, h("button", {}, "Enter"));
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (input.value.trim() && (await this.#submit({ command: input.value }))) input.value = "";
    });
    return form;
  }

  /** @param {HTMLElement} element */
  #view(element) {
    fill(byId("table"), element);
    this.#wakeComputer(BREATH);
    this.#panels.log.scrollTop = this.#panels.log.scrollHeight;
  }

  #offerSetup() {
    this.#setup.offerWayBack(Boolean(this.#game));
    this.#surroundings.duels().then((duels) => this.#setup.offerFiles(duels), toast);
    call("wagers", null).then((wagers) => this.#setup.offerWagers(wagers), toast);
    this.#view(this.#setup.element);
    this.#memory.others().then((duels) => this.#setup.offerUnfinished(duels), toast);
  }

  /** Shows the duel in progress, which a reload does not end, or the form for a new one. */
  async enter() {
    const own = !this.#game && this.#memory.own();
    if (own) await this.#resume(own);
    if (!this.#game || this.#setup.element.isConnected) this.#offerSetup();
    this.#wakeComputer(BREATH);
  }

  /** @param {import("./table-memory.js").Moment} moment */
  #resume(moment) {
    return call("act", at(moment, /** @type {Act} */ ("look"))).then((game) => this.#seat(game, moment), toast);
  }

  /** @param {Omit<import("./types").DuelSetup, "drafts">} setup */
  async #begin(setup) {
    const game = await call("begin", { drafts: this.#surroundings.files.drafts(), ...setup });
    this.#seat(game, { said: [], keptAs: "", wager: setup.wager });
    this.#board.focus();
  }

  /**
   * @param {Game} game
   * @param {Omit<import("./table-memory.js").Moment, "id" | "record">} before
   */
  #seat(game, before) {
    [this.#said, this.#wager] = [before.said, before.wager];
    this.#memory.begin(before.keptAs);
    this.#board.seat = game.seats.white.computer && !game.seats.black.computer ? "black" : "white";
    this.#panels.begin(this.#said);
    this.#view(this.#element);
    this.#show(game);
  }

  /**
   * @param {Act} act
   * @returns {Promise<boolean>} Whether the referee took it.
   */
  async #submit(act) {
    if (this.#busy) return false;
    this.#busy = true;
    const taken = await this.#act(act);
    this.#busy = false;
    return taken;
  }

  /** @param {Act} act */
  async #act(act) {
    const [before, duel] = [this.#game, this.#said];
    if (!before) return false;
    try {
      const game = await call("act", { ...at(before, act), wager: this.#wager });
      // An undo overrules the computer's move, whichever is answered first.
      const current = act === "computer" ? this.#game === before : this.#said === duel;
      if (current) this.#show(game);
      return true;
    } catch (error) {
      this.#panels.notify(messageOf(error), true);
      // The studio may be back by then.
      if (act === "computer") this.#wakeComputer(RETRY);
      return false;
    }
  }

  /** @param {number} delay */
  #wakeComputer(delay) {
    clearTimeout(this.#timer);
    // It waits while the table is out of view.
    const act = () => this.#game?.computer && this.#element.offsetParent && this.#act("computer");
    this.#timer = window.setTimeout(act, delay);
  }

  async #hint() {
    const game = this.#game;
    if (!game) return;
    await call("hint", at(game, null)).then(
      ({ hint }) => this.#game === game && this.#panels.notify(hint),
      (error) => this.#panels.notify(error.message, true),
    );
  }

  /** @param {Game} game */
  #show(game) {
    const hadFocus = this.#element.contains(document.activeElement);
    this.#game = game;
    this.#said.push(...game.said);
    fill(this.#question, ...prose(game.question));
    this.#element.dataset.asking = game.computer ? "computer" : game.asking;
    this.#board.show(game);
    this.#history.show(game);
    this.#element.classList.remove("past");
    this.#takeUp(undefined);
    this.#panels.show(game);
    this.#panels.drawSeats(game, this.#board.seat);
    this.#rest(this.#resting);
    this.#wakeComputer(BREATH);
    // The button that was pressed is gone. None takes its focus, which would show what was thrown.
    if (hadFocus && !this.#element.contains(document.activeElement)) {
      if (["move", "summons"].includes(game.asking)) this.#board.focus();
      else this.#options.focus();
    }
    this.#memory.keep(game, this.#said, this.#wager);
  }

  /** @param {import("./types").Button[]} extra */
  #drawOptions(extra) {
    const options = [...extra, ...(this.#game?.options ?? [])];
    fill(this.#options, ...options.map(({ label, act }) => this.#button(label, act)));
  }

  #drawHand() {
    const [game, from] = [this.#game, this.#board.from];
    if (!game) return;
    if (from) this.#hand.showActions(`${game.pieces[from].name} on ${from}`, this.#board.actions());
    else this.#hand.showSpells(game, this.#casting?.name ?? "");
  }

  /** @param {import("./types").Offered} spell */
  async #cast(spell) {
    const game = this.#game;
    this.#takeUp(this.#casting === spell ? undefined : spell);
    this.#panels.describe(spell);
    if (!game || !this.#casting || this.#history.at !== null) return;
    const entries = await call("entries", at(game, spell.name)).catch(toast);
    if (!entries || this.#game !== game || this.#casting !== spell) return;
    this.#board.offer(entries);
    // From the keyboard, the board is many stops away.
    if (this.#hand.hasKeyboard && !spell.cannot_place) this.#board.focus();
  }

  /** @param {import("./types").Offered | undefined} spell None empties the hand. */
  #takeUp(spell) {
    this.#casting = spell;
    this.#board.offer({});
    this.#drawHand();
    this.#drawOptions([]);
    this.#explainHand();
  }

  #explainHand() {
    const spell = this.#casting;
    const idle = this.#game?.asking === "move" && !this.#game.computer ? PICK : "";
    this.#panels.notify(spell ? (spell.cannot_place ?? POINT) : idle, Boolean(spell?.cannot_place));
  }
}
