// A hand as it stood some cards ago, from what everybody has seen of it.

/** @import { Deal } from "#api" */

/**
 * @param {Deal} deal
 * @param {number} count How many cards had been played.
 * @returns {Deal}
 */
export function dealAfter(deal, count) {
  if (count >= deal.plays.length) return deal;
  const players = deal.points.length;
  const tricks = Math.floor(count / players);
  const gathered = deal.plays.slice(0, tricks * players).map(([, card]) => card);
  const [winners, trickPoints] = [deal.winners.slice(0, tricks), deal.trickPoints.slice(0, tricks)];
  const points = deal.points.map((_, seat) =>
    trickPoints.reduce((sum, each, trick) => (winners[trick] === seat ? sum + each : sum), 0),
  );
  return {
    ...deal,
    plays: deal.plays.slice(0, count),
    winners,
    trickPoints,
    points,
    taken: deal.taken.map((cards) => cards.filter((card) => gathered.includes(card))),
    turn: deal.plays[count][0],
    result: null,
  };
}
