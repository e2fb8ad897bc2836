// What the score pad says.

/** @import { Pad } from "#api" */
import { list, number, plural } from "../../../_page/lib/words.js";

/**
 * @param {Pad} pad
 * @param {number} at
 */
export function handScores({ names, hands }, at) {
  const { scores, shooter } = hands[at];
  const moon = shooter === null ? "" : `${names[shooter]} shot the moon! `;
  const each = names.map((name, seat) => `${name} ${number(scores[seat])}`);
  return `${moon}Hand ${at + 1}: ${list(each)}.`;
}

/** @param {Pad} pad */
export function passReminder({ rules, nextPassOffset: offset }) {
  const { players, pass_cards: count } = rules.settings;
  if (!count) return null;
  const seats = Math.min(offset, players - offset);
  const side = `${seats > 1 ? `${seats} seats ` : ""}to the ${seats === offset ? "left" : "right"}`;
  const where = offset * 2 === players ? "across" : side;
  return offset ? `Pass ${plural(count, "card")} ${where}.` : "No pass in this hand.";
}

/**
 * Why a game that has reached its target goes on; null if it has not reached it.
 * @param {Pad} pad
 */
export function tieAtTarget({ names, totals, winner, rules: { settings } }) {
  if (winner !== null || Math.max(...totals) < settings.target) return null;
  const level = names.filter((_, seat) => totals[seat] === Math.min(...totals));
  return `The target of ${settings.target} is reached, but ${list(level)} are tied for the lowest score. Play another hand to break the tie.`;
}

/**
 * What became of a new hand that was entered on an outdated pad.
 * @param {Pad} pad As it is now.
 */
export function handNotAdded({ hands, winner }) {
  const change = `This pad has changed, perhaps in another tab, and now has ${plural(hands.length, "hand")}.`;
  return winner === null
    ? `${change} If yours is not among the scores, add it as hand ${hands.length + 1}.`
    : `${change} The game is over, so yours was not added.`;
}
