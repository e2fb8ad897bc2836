// What covers the table when there is nothing to play: the invitation, or a result.

/** @import { State, TableInfo } from "../types.js" */
/** @import { Actions } from "./summary.js" */
import { fill, h, refill } from "../lib/dom.js";
import { awaitedLesson, loadLesson } from "../review/lesson.js";
import { Invitation } from "./invitation.js";
import { summary } from "./summary.js";

export class Overlay {
  element = h("div", { class: "overlay" });
  /** @type {State | undefined} */
  #state;
  /** @type {Invitation | undefined} */
  #invitation;
  /** @type {(() => HTMLElement[]) | undefined} */
  #drawLesson;
  #game;
  #info;
  #send;
  #actions;

  /**
   * @param {string} game
   * @param {TableInfo} info
   * @param {(message: object) => boolean} send
   * @param {Actions} actions
   */
  constructor(game, info, send, actions) {
    this.#game = game;
    this.#info = info;
    this.#send = send;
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
    const wasOpen = this.isOpen;
    this.#state = state;
    if (state.over || state.deal?.result) {
      const lesson = this.#lessonOnceOver(state);
      const more = { lesson, ahead };
      refill(this.element, summary(this.#game, this.#info, state, this.#actions, more));
      const first = this.element.querySelector(".button");
      if (!wasOpen && first instanceof HTMLElement) first.focus({ preventScroll: true });
    } else if (state.deal) {
      fill(this.element);
    } else {
      const rename = (/** @type {string} */ name) => this.#send({ type: "rename", name });
      this.#invitation ??= new Invitation(this.#game, this.#info.rules, rename);
      this.#invitation.show(state);
      if (!wasOpen) fill(this.element, this.#invitation.element);
    }
  }

  /** @param {State} state */
  #lessonOnceOver({ over, sheet, seat }) {
    const isOwnGame = ["computer", "link"].includes(this.#info.kind);
    if (over && sheet.length && isOwnGame && !this.#drawLesson) {
      this.#drawLesson = awaitedLesson;
      loadLesson(this.#game, seat).then((draw) => {
        this.#drawLesson = draw;
        if (this.#state) this.show(this.#state);
      });
    }
    return this.#drawLesson?.();
  }
}
