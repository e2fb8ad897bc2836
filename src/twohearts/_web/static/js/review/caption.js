// A position of a reviewed hand, in words.

/** @import { PlayGrade } from "../types.js" */
/** @import { Moment } from "./board.js" */
import { cardLabel } from "../cards/names.js";
import { list, plural } from "../lib/words.js";
import { positionAt } from "./position.js";

export const SMALLEST_MISTAKE = 0.05;

/**
 * What happens next.
 * @param {Moment} moment
 */
export function caption({ review, names, seat, open, step }) {
  if (step < 0) {
    const pass = review.passes.find((each) => each.seat === seat);
    const cards = list((pass?.cards ?? []).map(cardLabel));
    return pass ? `${names[seat]} passes ${cards}. ${verdict(pass, true)}` : "Before the pass.";
  }
  const play = review.plays[step];
  if (!play) {
    const scores = review.scores?.map((score, at) => `${names[at]} ${plural(score, "point")}`);
    return scores ? `The hand is over: ${list(scores)}.` : "The record ends here.";
  }
  const move = `Trick ${positionAt(review, step).trickNumber}: ${names[play.seat]} plays the ${cardLabel(play.card)}.`;
  if (!open && play.seat !== seat) return move;
  if (Object.keys(play.values).length === 1) return `${move} It was forced.`;
  if (open && play.open_values) return `${move} ${hindsight(play, play.open_values)}`;
  return `${move} ${verdict(play, review.estimate)}`;
}

/**
 * What the numbers on the cards mean.
 * @param {Moment} moment
 */
export function legend({ review: { estimate }, open }) {
  const others = estimate ? "the others’ mean points" : "the opponent’s points";
  const basis =
    open && !estimate
      ? "with all cards known and perfect play"
      : "expected from what the player could know";
  const close = estimate ? ", and white is too close to call on the deals sampled" : "";
  return `A card’s number is the margin for the hand (${others} less the player’s own), ${basis}. Green is best${close}; the raised card was played.`;
}

/**
 * @param {{cost: number, comment: string | null}} move
 * @param {boolean} estimate
 */
function verdict({ cost, comment }, estimate) {
  if (cost > 0) return `That cost ${price(cost, estimate)}. ${comment ?? ""}`;
  return estimate ? "Nothing was clearly better." : "Nothing was better, on what could be known.";
}

/**
 * Speaks first of the numbers on show, which are not the ones that the play is graded by.
 * @param {PlayGrade} play
 * @param {Record<string, number>} exact
 */
function hindsight({ card, cost }, exact) {
  const top = Math.max(...Object.values(exact));
  const best = Object.keys(exact).filter((each) => exact[each] === top);
  const wasBest = best.includes(card);
  const seen = wasBest
    ? "With all cards open, nothing does better."
    : `With all cards open, the ${cardLabel(best[0])} does ${plural(top - exact[card], "point")} better.`;
  if (cost === 0) {
    return wasBest
      ? `${seen} It was also right on what could be known.`
      : `${seen} That is hindsight: on what could be known, the play was right.`;
  }
  const known = `on what could be known, the play cost ${price(cost, false)} on average.`;
  return `${seen} ${wasBest ? "That was luck:" : "And"} ${known}`;
}

/**
 * @param {number} cost
 * @param {boolean} estimate
 */
function price(cost, estimate) {
  if (cost < SMALLEST_MISTAKE) return "a trifle";
  return `${estimate ? "about " : ""}${plural(cost, "point")}`;
}
