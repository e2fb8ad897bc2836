// A position of a reviewed hand, in words.

/** @import { PassGrade, PlayGrade } from "#api" */
/** @import { Moment } from "./board.js" */
import { cardLabel } from "../../../_page/cards/names.js";
import { list, plural } from "../../../_page/lib/words.js";
import { positionAt } from "./position.js";

const FOR_NOBODY = "That counts for nobody.";

/**
 * What happens next.
 * @param {Moment} moment
 */
export function caption({ review, names, seat, open, step }) {
  if (step < 0) {
    const pass = review.passes.find((each) => each.seat === seat);
    const cards = list((pass?.cards ?? []).map(cardLabel));
    if (pass?.stand_in)
      return `In ${names[seat]}’s seat the computer passes ${cards}. ${FOR_NOBODY}`;
    return pass ? `${names[seat]} passes ${cards}. ${verdict(pass)}` : "Before the pass.";
  }
  const play = review.plays[step];
  if (!play) {
    const scores = review.scores?.map((score, at) => `${names[at]} ${plural(score, "point")}`);
    return scores ? `The hand is over: ${list(scores)}.` : "The record ends here.";
  }
  const trick = `Trick ${positionAt(review, step).trickNumber}`;
  const [player, card] = [names[play.seat], cardLabel(play.card)];
  if (play.stand_in)
    return `${trick}: in ${player}’s seat the computer plays the ${card}. ${FOR_NOBODY}`;
  const move = `${trick}: ${player} plays the ${card}.`;
  if (!open && play.seat !== seat) return move;
  if (Object.keys(play.values).length === 1) return `${move} It was forced.`;
  if (open && play.open_values) return `${move} ${hindsight(play, play.open_values)}`;
  return `${move} ${verdict(play)}`;
}

/**
 * What the numbers on the cards mean.
 * @param {Moment} moment
 */
export function legend({ review: { estimate }, open }) {
  const others = estimate ? "the others’ mean points" : "the opponent’s points";
  const meaning = `A card’s number is the margin for the hand (${others} less the player’s own)`;
  return open && !estimate
    ? `${meaning}, with all cards known and perfect play. Green is best; the raised card was played.`
    : `${meaning}, expected from what the player could know. Green is the coach’s choice, and white is no mistake either; the raised card was played.`;
}

/** @param {PassGrade | PlayGrade} move */
function verdict({ cost, comment }) {
  if (cost > 0) return `That cost ${price(cost)}. ${comment ?? ""}`;
  return "That was no mistake, on what could be known.";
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
      ? `${seen} It was also no mistake on what could be known.`
      : `${seen} That is hindsight: on what could be known, the play was no mistake.`;
  }
  const known = `on what could be known, the play cost ${price(cost)} on average.`;
  return `${seen} ${wasBest ? "That was luck:" : "And"} ${known}`;
}

/** @param {number} cost */
function price(cost) {
  return `about ${plural(cost, "point")}`;
}
