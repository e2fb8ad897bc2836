// Notices about the people at a table: who is away, and the computer standing in.

/** @import { State } from "../types.js" */
import { button, h } from "../lib/dom.js";

/**
 * @param {State} state
 * @param {(message: object) => unknown} send
 */
export function companyNotices(state, send) {
  const { deal, seats, seat: own } = state;
  if (!deal || state.over) return [];
  if (seats[own].standIn) {
    const takeBack = button("Take my seat back", () => send({ type: "take_back" }), "small gold");
    return [h("p", {}, "The computer is playing for you.", takeBack)];
  }
  return seats.map((seat, at) => {
    if (seat.level || seat.connected || seat.standIn) return null;
    if (seat.standInAskedBy.includes(own) && !everybodyHasAsked(state, at)) {
      return h("p", {}, `The computer plays for ${seat.name} once everybody here agrees.`);
    }
    const ask = button(
      "Let the computer take over",
      () => send({ type: "stand_in", seat: at }),
      "small on-felt",
    );
    return h("p", { "data-seat": at }, `${seat.name} is away.`, ask);
  });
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
