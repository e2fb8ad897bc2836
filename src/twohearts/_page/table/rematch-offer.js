// Where the offer of a rematch stands, and how that is said.

/** @import { Seat, State, Terms } from "#api" */
import { list } from "../lib/words.js";

/**
 * What is said above the buttons; empty with nothing to say.
 * @param {State} state A game that is over, whose rematch has not begun.
 */
export function offerInWords({ seats, rematchRules }) {
  const others = seats.filter((seat) => !seat.mine);
  const declined = others.filter((seat) => seat.declinedRematch);
  const refusals = [
    seats.some((seat) => seat.mine && seat.declinedRematch) && "You declined.",
    declined.length > 0 && `${names(declined)} declined.`,
  ];
  if (!rematchRules) return sentences(refusals).replace(/declined\.$/, "declined the rematch.");
  const agreed = others.filter((seat) => seat.wantsRematch);
  if (!hasAgreed(seats)) return sentences([`Rematch offered by ${names(agreed)}.`, ...refusals]);
  const awaited = others.filter(owesAnAnswer);
  const [here, away] = [true, false].map((is) => awaited.filter((seat) => seat.connected === is));
  return sentences([
    agreed.length > 0
      ? `${list(["You", ...agreed.map((seat) => seat.name)])} want a rematch.`
      : "You have offered a rematch.",
    ...refusals,
    here.length > 0 && `Waiting for ${names(here)}.`,
    away.length > 0 && `${names(away)} ${away.length > 1 ? "are" : "is"} not at the table.`,
  ]);
}

/** @param {Seat[]} seats */
export function hasAgreed(seats) {
  return seats.some((seat) => seat.mine && seat.wantsRematch);
}

/**
 * Whether the rematch that has begun has a computer in this player's seat.
 * @param {State} state
 * @param {Terms} terms
 */
export function isLeftOut({ seats, seat, rematchRules }, { clock }) {
  if (!rematchRules || hasAgreed(seats)) return false;
  // Somebody whom a stand-in played for is not asked, and keeps a seat that has no clock.
  if (seats[seat].standIn && !seats[seat].declinedRematch) return clock !== null;
  return seats.filter((each) => each.wantsRematch).length > 1;
}

/** @param {Seat} seat */
function owesAnAnswer({ level, standIn, wantsRematch, declinedRematch }) {
  return !(level || standIn || wantsRematch || declinedRematch);
}

/** @param {Seat[]} seats */
function names(seats) {
  return list(seats.map((seat) => seat.name));
}

/** @param {(string | false)[]} some */
function sentences(some) {
  return some.filter(Boolean).join(" ");
}
