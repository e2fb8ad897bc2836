// What holds up a table: the connection, a slow computer, and people who are away.

/** @import { State } from "../types.js" */
import { bdi, button, h, refill } from "../lib/dom.js";
import { isComputerAwaited } from "./reading.js";

const GETTING_READY = {
  after: 700,
  text: "The computer is getting ready. On a first run that can take a minute.",
};
const THINKING = { after: 2500, text: "The computer is still thinking…" };

export class Notices {
  element = h("div", { class: "notices", role: "status" });
  /** @type {State | undefined} */
  #state;
  #offline = "";
  #delay = "";
  #patience = 0;
  #send;

  /** @param {(message: object) => unknown} send */
  constructor(send) {
    this.#send = send;
  }

  get isOffline() {
    return this.#offline !== "";
  }

  /** @param {State} state */
  show(state) {
    const before = this.#state;
    const isAwaited = isComputerAwaited(state);
    this.#state = state;
    if (state.version !== before?.version || isAwaited !== isComputerAwaited(before)) {
      this.awaitComputer(isAwaited);
    }
    this.#draw();
  }

  /** @param {string} text Empty once the connection is back. */
  showOffline(text) {
    this.#offline = text;
    this.#draw();
  }

  /** @param {boolean} isAwaited For a move or a hint. */
  awaitComputer(isAwaited) {
    const { after, text } = this.#state?.computerReady === false ? GETTING_READY : THINKING;
    const explain = (/** @type {string} */ delay) => {
      this.#delay = delay;
      this.#draw();
    };
    clearTimeout(this.#patience);
    explain("");
    if (isAwaited) this.#patience = setTimeout(() => explain(text), after);
  }

  #draw() {
    const wait = (/** @type {string} */ text) =>
      h("p", { class: "wait" }, h("span", { class: "spinner" }), h("span", {}, text));
    refill(
      this.element,
      this.isOffline
        ? wait(this.#offline)
        : [this.#delay && wait(this.#delay), this.#state && this.#absences(this.#state)],
    );
  }

  /** @param {State} state */
  #absences(state) {
    const { deal, seats, seat: own } = state;
    if (!deal || state.over) return [];
    if (seats[own].standIn) {
      const takeBack = () => this.#send({ type: "take_back" });
      const offer = button("Take my seat back", takeBack, "small gold");
      return [h("p", {}, "The computer is playing for you.", offer)];
    }
    return seats.map((seat, at) => {
      if (seat.level || seat.connected || seat.standIn) return null;
      if (seat.standInAskedBy.includes(own) && !everybodyHasAsked(state, at)) {
        const news = ["The computer plays for ", bdi(seat.name), " once everybody here agrees."];
        return h("p", {}, h("span", {}, news));
      }
      const ask = () => this.#send({ type: "stand_in", seat: at });
      return h(
        "p",
        { "data-seat": at },
        h("span", {}, bdi(seat.name), " is away."),
        button("Let the computer take over", ask, "small on-felt"),
      );
    });
  }
}

/**
 * True when the one who had not asked has left meanwhile, so that asking again would do it.
 * @param {State} state
 * @param {number} absent
 */
function everybodyHasAsked({ seats }, absent) {
  return seats.every(
    (seat, at) => !seat.connected || seat.standIn || seats[absent].standInAskedBy.includes(at),
  );
}
