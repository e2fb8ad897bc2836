// One position of a reviewed hand, with each legal card's value on the card.

/** @import { HandReview } from "../types.js" */
import { cardBack, cardImage, cardRow } from "../cards/card.js";
import { cardLabel, cardName, inOrder } from "../cards/names.js";
import { h, range } from "../lib/dom.js";
import { list, plural, signed } from "../lib/words.js";
import { takenCards } from "../table/taken.js";
import { positionAt } from "./position.js";

/** @typedef {{review: HandReview, names: string[], seat: number, open: boolean, step: number}} Moment */

export const SMALLEST_MISTAKE = 0.05;

/** @param {Moment} moment */
export function board(moment) {
  const { review, names, seat, open, step } = moment;
  const position = positionAt(review, step);
  const isOver = step === review.plays.length && review.scores !== null;

  /** @param {number} at */
  const seatRow = (at) =>
    h(
      "div",
      {
        class: `review-seat ${at === seat ? "own" : ""} ${review.plays[step]?.seat === at ? "to-play" : ""}`,
      },
      h(
        "p",
        { class: "review-name" },
        h("strong", {}, names[at]),
        takenCards(position.taken[at].filter(isPenalty)),
      ),
      h(
        "div",
        { class: `review-cards ${open || at === seat ? "" : "closed"}` },
        inOrder(position.hands[at]).map((card) =>
          open || at === seat ? valuedCard(moment, at, card) : cardBack(),
        ),
      ),
    );
  const dead =
    open || isOver
      ? cardRow(review.dead, "small")
      : h("span", { class: "card-row small" }, review.dead.map(cardBack));
  const middle = h(
    "div",
    { class: "review-middle" },
    h("figure", {}, review.dead.length > 0 && [dead, h("figcaption", {}, "Dead")]),
    h(
      "div",
      { class: "review-trick" },
      position.trick.map((play) =>
        h("figure", {}, cardImage(play.card), h("figcaption", {}, names[play.seat])),
      ),
    ),
    h(
      "figure",
      {},
      position.lastTrick.length > 0 && [
        cardRow(
          position.lastTrick.map((play) => play.card),
          "small",
        ),
        h("figcaption", {}, "Last trick"),
      ],
    ),
  );
  const others = range(names.length - 1).map((at) => seatRow((seat + 1 + at) % names.length));
  return [...others, middle, seatRow(seat)];
}

/**
 * What happens next in this position, in words.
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
  return `${move} ${Object.keys(play.values).length === 1 ? "It was forced." : verdict(play, review.estimate)}`;
}

/**
 * @param {{cost: number, comment: string | null}} move
 * @param {boolean} estimate
 */
function verdict({ cost, comment }, estimate) {
  if (cost === 0)
    return estimate ? "Nothing was clearly better." : "Nothing was better, on what could be known.";
  const size =
    cost < SMALLEST_MISTAKE ? "a trifle" : `${estimate ? "about " : ""}${plural(cost, "point")}`;
  return `That cost ${size}. ${comment ?? ""}`;
}

/** @param {string} card */
function isPenalty(card) {
  return card[1] === "H" || card === "QS";
}

/**
 * @param {Moment} moment
 * @param {number} holder
 * @param {string} card
 */
function valuedCard({ review, open, step }, holder, card) {
  const play = review.plays[step];
  const exact = (open && play?.open_values) || null;
  const values = play?.seat === holder ? (exact ?? play.values) : {};
  const isChosen =
    step < 0 ? review.passes.some((pass) => pass.cards.includes(card)) : play?.card === card;
  const image = cardImage(card);
  image.classList.toggle("chosen", isChosen);
  if (card in values) {
    const isBest = exact
      ? exact[card] === Math.max(...Object.values(exact))
      : play.best.includes(card);
    const notes = [signed(values[card]), isBest && "best", isChosen && "played"].filter(Boolean);
    image.setAttribute("aria-label", [cardName(card), ...notes].join(", "));
    image.append(h("span", { class: isBest ? "value best" : "value" }, signed(values[card])));
  } else if (play?.seat === holder) {
    image.classList.add("dim");
  }
  return image;
}
