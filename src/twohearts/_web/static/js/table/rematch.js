// After a game: offering another, under any rules, and answering an offer.

/** @import { Choices, Settings, State, TableInfo } from "../types.js" */
/** @import { Send } from "./connection.js" */
import { changesInWords, settingGroups } from "../forms/house-rules.js";
import { openDialog } from "../lib/dialog.js";
import { button, h, link, nameList } from "../lib/dom.js";
import { spendWishes, wishesFor } from "./queen-switch.js";
import { ownSeatsForRematch } from "./reading.js";

export class Rematch {
  #hasAsked = false;
  #game;
  #info;
  #choices;
  #send;

  /**
   * @param {string} game
   * @param {TableInfo} info
   * @param {Choices} choices
   * @param {Send} send
   */
  constructor(game, info, choices, send) {
    this.#game = game;
    this.#info = info;
    this.#choices = choices;
    this.#send = send;
  }

  /**
   * Goes to the next game, if it has begun and it was this page that asked.
   * @param {State} state
   */
  follows({ rematch }) {
    if (!this.#hasAsked || !rematch) return false;
    spendWishes(this.#game);
    location.assign(`/table/${rematch}`);
    return true;
  }

  /** @param {State} state A game that is over. */
  controls(state) {
    const { seats, deal, rematch, rematchRules: offer } = state;
    const own = ownSeatsForRematch(state);
    if (!deal || own.length === 0) return null;
    if (rematch) return link("Go to the next game", `/table/${rematch}`, "primary");
    const hasOffered = own.some((seat) => seat.wantsRematch);
    const { rated } = this.#info.terms;
    const wishes = rated ? {} : wishesFor(this.#game);
    const settings = offer?.settings ?? { ...this.#info.rules.settings, ...wishes };
    const changes = changesInWords(this.#info.rules.settings, settings);
    const offering = seats.filter((seat) => seat.wantsRematch).map((seat) => seat.name);
    const news = hasOffered
      ? "You have offered a rematch"
      : ["Rematch offered by ", nameList(offering)];
    return [
      offer && h("p", { role: "status" }, news, changes.length ? ", with other rules:" : "."),
      changes.length > 0 &&
        h(
          "ul",
          { class: "rematch-changes", "aria-label": "Changed rules", tabindex: 0 },
          changes.map((change) => h("li", {}, change)),
        ),
      !hasOffered &&
        button(offer ? "Accept the rematch" : this.#label, () => this.#ask(settings), "primary"),
      !rated && button("Other rules", () => this.#changeRules(settings), "other-rules"),
    ];
  }

  get #label() {
    return this.#info.kind === "link" ? "Offer a rematch" : "Play again";
  }

  /** @param {Settings} settings All of them, so that nobody agrees to rules that they did not see. */
  #ask(settings) {
    this.#hasAsked = this.#send({ type: "rematch", settings });
  }

  /** @param {Settings} shown */
  #changeRules(shown) {
    const settings = { ...shown };
    const fields = settingGroups({
      choices: this.#choices,
      settings,
      set: (name, value) => Object.assign(settings, { [name]: value }),
    });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      dialog.close();
      this.#ask(settings);
    };
    const label = this.#info.kind === "link" ? "Offer these rules" : "Play with these rules";
    const submit = h("div", { class: "row end" }, h("button", { class: "button primary" }, label));
    const dialog = openDialog(
      "Rules for the rematch",
      h("form", { class: "stack rematch-rules", onsubmit }, fields, submit),
    );
  }
}
