// A hand as it stood some cards ago, from what everybody has seen of it.

/** @import { Deal, Rules } from "../types.js" */

/**
 * @param {Deal} deal
 * @param {number} count How many cards had been played.
 * @param {Rules} rules
 * @returns {Deal}
 */
export function dealAfter(deal, count, { settings }) {
  if (count >= deal.plays.length) return deal;
  const tricks = Math.floor(count / settings.players);
  const gathered = deal.plays.slice(0, tricks * settings.players).map(([, card]) => card);
  const taken = deal.taken.map((cards) => cards.filter((card) => gathered.includes(card)));
  const cost = (/** @type {string} */ card) =>
    card === "QS" ? settings.queen_points : Number(card[1] === "H");
  return {
    ...deal,
    plays: deal.plays.slice(0, count),
    winners: deal.winners.slice(0, tricks),
    points: taken.map((cards) => cards.reduce((sum, card) => sum + cost(card), 0)),
    taken,
    turn: deal.plays[count][0],
    result: null,
  };
}
