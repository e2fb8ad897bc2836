// What covers the table when there is nothing to play: the invitation, or a result.

/** @import { LevelStep, RatingChange, State, TableInfo } from "../types.js" */
/** @import { Actions } from "./summary.js" */
import { loadStep, stepAtTable } from "../../_features/learning/page/level-step.js";
import { ownGame } from "../../_features/review/page/source.js";
import { awaitedTakeaway, loadFindings } from "../../_features/review/page/takeaway.js";
import { api } from "../lib/api.js";
import { fill, h, refill } from "../lib/dom.js";
import { summary } from "./summary.js";
import { WaitingRoom } from "./waiting-room.js";

export class Overlay {
  element = h("div", { class: "overlay" });
  /** @type {State | undefined} */
  #state;
  /** @type {WaitingRoom | undefined} */
  #waitingRoom;
  /** @type {(() => HTMLElement[]) | undefined} */
  #drawTakeaway;
  /** @type {(RatingChange | null)[] | undefined} */
  #ratings;
  /** @type {LevelStep | null | undefined} */
  #step;
  #game;
  #info;
  #actions;

  /**
   * @param {string} game
   * @param {TableInfo} info
   * @param {Actions} actions
   */
  constructor(game, info, actions) {
    this.#game = game;
    this.#info = info;
    this.#actions = actions;
  }

  get isOpen() {
    return this.element.hasChildNodes();
  }

  /**
   * @param {State} state
   * @param {State} [ahead] Where the table has got to behind this result.
   */
  show(state, ahead) {
    const [wasOpen, before] = [this.isOpen, this.#state];
    this.#state = state;
    if (state.over || state.deal?.result) {
      const takeaway = this.#takeawayOnceOver(state);
      const step = this.#stepOnceOver(state);
      const more = { takeaway, step, ahead, ratings: this.#ratingsOnceOver(state) };
      refill(this.element, summary(this.#game, this.#info, state, this.#actions, more));
      const first = this.element.querySelector(".button");
      const isNew = !wasOpen || (!before?.deal && !before?.over);
      // The next space of a half-typed message would press the button.
      const isTyping = document.activeElement?.matches(".chat-form input");
      if (isNew && !isTyping && first instanceof HTMLElement) first.focus({ preventScroll: true });
    } else if (state.deal) {
      fill(this.element);
    } else {
      if (this.#waitingRoom?.isHost !== state.isHost)
        this.#waitingRoom = new WaitingRoom(this.#game, this.#info, state, this.#actions);
      const { element } = this.#waitingRoom;
      this.#waitingRoom.show(state, before);
      if (!element.isConnected) fill(this.element, element);
    }
  }

  /** @param {State} state */
  #ratingsOnceOver({ over }) {
    if (over && this.#info.terms.rated && !this.#ratings) {
      this.#ratings = [];
      api(`games/${this.#game}/ratings`).then(
        (changes) => {
          this.#ratings = changes;
          if (this.#state) this.show(this.#state);
        },
        () => (this.#ratings = undefined), // The next state asks again.
      );
    }
    return this.#ratings;
  }

  /** @param {State} state */
  #stepOnceOver(state) {
    if (!state.over || this.#info.kind !== "computer" || this.#info.contest) return null;
    const redraw = () => this.#state && this.show(this.#state);
    if (this.#step === undefined) {
      this.#step = null;
      loadStep().then((step) => {
        this.#step = step;
        if (step) redraw();
      });
    }
    return stepAtTable(this.#step, this.#info, state, () => {
      redraw();
      this.element.querySelector("button")?.focus();
    });
  }

  /** @param {State} state */
  #takeawayOnceOver({ over, sheet, seat }) {
    const isOwnGame = ["computer", "link"].includes(this.#info.kind) && !this.#info.contest;
    if (over && sheet.length && isOwnGame && !this.#drawTakeaway) {
      this.#drawTakeaway = awaitedTakeaway;
      loadFindings(ownGame(this.#game), seat).then(({ takeaway }) => {
        this.#drawTakeaway = takeaway;
        if (this.#state) this.show(this.#state);
      });
    }
    return this.#drawTakeaway?.();
  }
}
