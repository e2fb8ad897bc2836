// A saved game in a few words.

/** @import { GameSummary, SeatSummary } from "#api" */
import { capital, list, number } from "./words.js";

/** @param {{seats: SeatSummary[]}} game */
export function namesIn({ seats }) {
  return seats.map((seat) => seat.name);
}

/** @param {GameSummary} game */
export function opponents(game) {
  if (game.kind === "record" || game.kind === "device") {
    return `with ${list(game.seats.map((seat) => seat.name))}`;
  }
  const stranger = game.terms.public ? "somebody" : "a friend";
  const others = game.seats
    .filter((_, at) => at !== game.seat)
    .map((seat) =>
      seat.open ? `${stranger} yet to join` : seat.level ? capital(seat.level) : seat.name,
    );
  return `against ${list([...new Set(others)])}`;
}

/**
 * The totals, this player's first.
 * @param {GameSummary} game
 */
export function scoreLine({ totals, seat }) {
  const inTurn = [...totals.slice(seat), ...totals.slice(0, seat)];
  return inTurn.map(number).join(totals.length === 2 ? " to " : " · ");
}

/** @param {GameSummary} game */
export function outcome(game) {
  const { over, winner, seat, seats, kind, contest } = game;
  if (isVoid(game)) return "Called off";
  if (hasResigned(game)) return capital(howLeft(game, seat));
  if (!over) return kind !== "link" ? "Unfinished" : game.waitsForYou ? "Your turn" : "Waiting";
  if (game.ending === "closed") return "Closed";
  if (winner === null || contest) return "Finished"; // A contest is not scored by who won.
  if (!hasOwnSeat(game)) return `${seats[winner].name} won`;
  return (winner === seat ? "Won" : "Lost") + (game.standInMoves[seat] ? " with a stand-in" : "");
}

/**
 * A contest scores even a game in which nobody moved.
 * @param {GameSummary} game
 */
export function isVoid({ ending, contest }) {
  return ending === "called-off" && !contest;
}

/**
 * @param {{timedOutSeats: number[]}} game
 * @param {number} seat One that has resigned.
 */
export function howLeft({ timedOutSeats }, seat) {
  return timedOutSeats.includes(seat) ? "ran out of time" : "resigned";
}

/** @param {GameSummary} game */
export function hasResigned(game) {
  return hasOwnSeat(game) && game.resignedSeats.includes(game.seat);
}

/**
 * Whether one of the seats can be called the reader's.
 * @param {GameSummary} game
 */
export function hasOwnSeat({ kind }) {
  return kind !== "record" && kind !== "device";
}
