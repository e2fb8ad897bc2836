// On a shared device, what lies in place of the hand until the next player asks for it.

/** @import { State } from "../types.js" */
import { bdi, button, h, refill } from "../lib/dom.js";

export class Cover {
  element = h("div", { class: "cover" });
  #look;

  /** @param {(seat: number) => unknown} look */
  constructor(look) {
    this.#look = look;
  }

  /** @param {State} state */
  show({ handover: seat, seats }) {
    const wasUp = this.element.hasChildNodes();
    refill(
      this.element,
      seat !== null && [
        h("p", { "data-seat": seat }, "Hand the device to ", bdi(seats[seat].name), "."),
        button(
          h("span", {}, "Show ", bdi(seats[seat].name), "’s cards"),
          () => this.#look(seat),
          "gold large",
        ),
      ],
    );
    if (!wasUp) this.element.querySelector("button")?.focus({ preventScroll: true });
  }
}
