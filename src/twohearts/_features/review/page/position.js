// Where the cards were at one point of a reviewed hand.

/** @import { HandReview } from "#api" */

/**
 * @param {HandReview} review
 * @param {number} step How many cards have been played; -1 is before the pass.
 */
export function positionAt({ dealt, passes, passOffset, plays, winners }, step) {
  const players = dealt.length;
  const hands = dealt.map((hand) => new Set(hand));
  if (step >= 0 && passes.length === players) {
    for (const { seat, cards } of passes) {
      for (const card of cards) {
        hands[seat].delete(card);
        hands[(seat + passOffset) % players].add(card);
      }
    }
  }
  const played = plays.slice(0, Math.max(0, step));
  for (const { seat, card } of played) hands[seat].delete(card);
  const finished = Math.floor(played.length / players);
  /** @type {string[][]} */
  const taken = dealt.map(() => []);
  for (const [at, { card }] of played.slice(0, finished * players).entries()) {
    taken[winners[Math.floor(at / players)]].push(card);
  }
  return {
    hands: hands.map((hand) => [...hand]),
    trick: played.slice(finished * players),
    lastTrick: finished ? played.slice((finished - 1) * players, finished * players) : [],
    trickNumber: finished + 1,
    taken,
  };
}
