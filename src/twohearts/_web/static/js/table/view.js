// The table as it stands, and what the player does at it. Motion is the director's.

/** @import { Choices, Hint, State, TableInfo } from "../types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Actions } from "./summary.js" */
import { cardLabel } from "../cards/names.js";
import { openDialog } from "../lib/dialog.js";
import { button, fill, h, refill, setAttributes } from "../lib/dom.js";
import { panel } from "../lib/frame.js";
import { list, plural } from "../lib/words.js";
import { companyNotices } from "./company.js";
import { Felt } from "./felt.js";
import { Hand } from "./hand.js";
import { Narrator, prompt } from "./narration.js";
import { Overlay } from "./overlay.js";
import { lastTrickPanel, rulesPanel, sheetPanel } from "./panels.js";
import { queenSwitchOffer } from "./queen-switch.js";
import { isComputerAwaited, modeOf } from "./reading.js";
import { Tools } from "./tools.js";

const LONG_WAIT = 2500;
const FIRST_RUN = "The computer is still thinking. It is slow at first, while it gets ready.";

export class TableView {
  /** @type {State | undefined} */
  state;
  narrator = new Narrator();
  #busy = false;
  /** @type {string[]} */
  #selected = [];
  /** @type {string[]} */
  #hinted = [];
  #patience = 0;
  #prompt = h("p", { class: "prompt" });
  #action = h("div", { class: "action" });
  #tip = h("div", { class: "tip", role: "alert" });
  #notices = h("div", { class: "notices", role: "status" });
  #cover = h("div", { class: "cover" });
  #sheet = h("div", { class: "stack" });
  #game;
  #send;
  #overlay;
  #tools;
  #play;

  /**
   * @param {string} game
   * @param {TableInfo} info
   * @param {Choices} choices
   * @param {(message: object) => boolean} send
   * @param {Actions} actions
   */
  constructor(game, info, choices, send, actions) {
    const { rules } = info;
    this.info = info;
    this.#game = game;
    this.#send = send;
    this.#overlay = new Overlay(game, info, send, actions);
    this.hand = new Hand(rules.handSize, (card) => this.#choose(card));
    this.felt = new Felt(
      rules,
      () => this.state && openDialog("Last trick", lastTrickPanel(this.state)),
    );
    this.#tools = new Tools(game, info, choices, (type) => this.#ask(type));
    this.#play = h(
      "div",
      { class: "play" },
      this.felt.element,
      h("div", { class: "status" }, this.#tip, this.#prompt, this.#action),
      h("div", { class: "held" }, this.hand.element, this.#cover),
      h("div", { class: "rail" }, this.felt.ownSeat, this.#tools.unseen, this.#tools.element),
    );
    this.table = h(
      "div",
      { class: "table baize" },
      this.#notices,
      this.#play,
      this.#overlay.element,
    );
    this.element = h(
      "main",
      { class: "room" },
      h("h1", { class: "spoken" }, rules.title),
      this.table,
      h(
        "div",
        { class: "side", role: "region", "aria-label": "Scores and rules", tabindex: 0 },
        panel("Score sheet", this.#sheet),
        panel(rules.title, rulesPanel(rules)),
      ),
      this.narrator.element,
    );
  }

  /**
   * @param {State} state
   * @param {{busy?: boolean}} [options] While busy, cards are moving and none can be played.
   */
  show(state, { busy = false } = {}) {
    const isNewMoment =
      busy || state.version !== this.state?.version || state.seat !== this.state.seat;
    if (isNewMoment && (busy || modeOf(state) !== "pass" || state.seat !== this.state?.seat)) {
      this.#selected = [];
      this.#hinted = [];
      this.tell();
    }
    clearTimeout(this.#patience);
    this.state = state;
    this.#busy = busy;
    this.felt.show(state);
    refill(this.#sheet, sheetPanel(this.#game, this.info.rules, state));
    refill(this.#notices, companyNotices(state, this.#send));
    this.#showControls(state);
    this.#overlay.show(state);
    this.#play.inert = this.#overlay.isOpen;
    if (!busy) this.#showPrompt(state);
  }

  /** Stops play until the next state, as after a move that has been sent. */
  wait() {
    this.#busy = true;
    if (this.state) this.#showControls(this.state);
  }

  /**
   * Shows a refusal or a hint above the hand, or with no content clears it.
   * @param {...Child} content
   */
  tell(...content) {
    fill(this.#tip, content.length > 0 && h("div", {}, ...content));
  }

  /** @param {string} reason Why the server did not do what was asked. */
  refuse(reason) {
    if (this.state) this.show(this.state);
    if (this.#play.inert) openDialog("That did not work", h("p", {}, reason));
    else this.tell(reason);
  }

  /** @param {string} text */
  report(text) {
    this.#prompt.textContent = text;
    this.narrator.say(text);
  }

  /** @param {Hint} hint */
  showHint({ version, cards, reason, estimate }) {
    if (this.state?.version !== version) return;
    this.#hinted = cards;
    this.#showControls(this.state);
    this.hand.focus(cards[0]);
    const verb = modeOf(this.state) === "pass" ? "Pass" : "Play";
    const advice = h("strong", {}, `${verb} the ${list(cards.map(cardLabel))}. `);
    this.tell(advice, reason, estimate && !/estimate/i.test(reason) && " (An estimate.)");
  }

  /** @param {State} state */
  #showPrompt(state) {
    const text = prompt(state, this.info.rules);
    const isMine = modeOf(state) !== "wait";
    if (isMine && text !== this.#prompt.textContent) this.narrator.say(text);
    this.#prompt.textContent = text;
    document.title = `${isMine ? "Your turn" : this.info.rules.title} · twohearts`;
    if (isComputerAwaited(state)) {
      this.#patience = setTimeout(() => this.tell(FIRST_RUN), LONG_WAIT);
    }
    if (isMine && document.documentElement.dataset.input === "keys") this.hand.offerFocus();
  }

  /** @param {State} state */
  #showControls(state) {
    const { own, deal, handover } = state;
    const mode = this.#busy ? "wait" : modeOf(state);
    const isFresh = !deal?.plays.some(([seat]) => seat === state.seat);
    this.hand.show(own?.hand ?? [], {
      mode,
      legal: own?.legal ?? [],
      selected: this.#selected,
      hinted: this.#hinted,
      received: isFresh && own ? own.received : [],
    });
    this.#prompt.classList.toggle("yours", mode !== "wait");
    if (mode === "wait" && this.#busy && this.#prompt.textContent.startsWith("Your turn"))
      this.#prompt.textContent = "";
    this.#tools.show(state, this.#busy);
    const canFinish = own?.canFinish && !state.seats[state.seat].standIn && !this.#busy;
    refill(
      this.#action,
      mode === "pass" && this.#passButton(),
      canFinish && button("Finish the hand", () => this.#move({ type: "finish" }), "gold"),
    );
    const wasCovered = this.#cover.hasChildNodes();
    refill(this.#cover, handover !== null && !this.#busy && this.#handoverScreen(state, handover));
    if (!wasCovered) this.#cover.querySelector("button")?.focus();
  }

  #passButton() {
    const count = this.info.rules.settings.pass_cards;
    const pass = () =>
      this.#selected.length === count
        ? this.#move({ type: "pass", cards: this.#selected })
        : this.tell(`Choose ${plural(count, "card")} first.`);
    const control = button(`Pass ${plural(count, "card")}`, pass, "gold");
    return setAttributes(control, { "aria-disabled": this.#selected.length !== count });
  }

  /**
   * @param {State} state
   * @param {number} seat
   */
  #handoverScreen(state, seat) {
    const { name } = state.seats[seat];
    // The second half of a double click must not uncover the next player's cards.
    const look = (/** @type {MouseEvent} */ event) =>
      event.detail > 1 || this.#send({ type: "look", seat });
    return [
      h("p", {}, `Hand the device to ${name}.`),
      button(`Show ${name}’s cards`, look, "gold large"),
    ];
  }

  /** @param {string} card */
  #choose(card) {
    const { state } = this;
    if (!state?.own || this.#busy) return;
    const mode = modeOf(state);
    if (mode === "pass") {
      const others = this.#selected.filter((each) => each !== card);
      const wasSelected = others.length < this.#selected.length;
      this.#selected = wasSelected
        ? others
        : [...others, card].slice(-this.info.rules.settings.pass_cards);
      this.#showControls(state);
    } else if (mode === "wait") {
      this.tell(
        state.seats[state.seat].standIn ? "Take your seat back first." : "It is not your turn.",
      );
    } else if (state.own.legal.includes(card)) {
      this.#move({ type: "play", card });
    } else {
      const offer = card === "QS" && state.own.queenSwitch && queenSwitchOffer(this.#game);
      this.tell(`${state.own.refusals[card]}.`, offer);
    }
  }

  /** @param {"hint" | "undo" | "count_cards"} type */
  #ask(type) {
    if (type === "undo") this.#move({ type });
    else if (type === "count_cards") this.#send({ type });
    else if (this.#send({ type, version: this.state?.version }))
      this.tell("The coach is thinking…");
  }

  /** @param {object} move */
  #move(move) {
    if (this.#send({ ...move, version: this.state?.version })) this.wait();
  }
}
