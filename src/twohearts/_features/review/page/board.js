// One position of a reviewed hand, with each legal card's value on the card.

/** @import { HandReview, PlayGrade, Settings } from "#api" */
import { cardBack, cardImage, cardRow } from "../../../_page/cards/card.js";
import { cardName, inOrder } from "../../../_page/cards/names.js";
import { bdi, h, range } from "../../../_page/lib/dom.js";
import { rounded, signed } from "../../../_page/lib/words.js";
import { takenCards } from "../../../_page/table/taken.js";
import { positionAt } from "./position.js";

/**
 * @typedef {{review: HandReview, names: string[], settings: Settings, seat: number,
 *   open: boolean, step: number}} Moment
 */

/** @param {Moment} moment */
export function board(moment) {
  const { review, names, settings, seat, open, step } = moment;
  const position = positionAt(review, step);
  const isOver = step === review.plays.length && review.scores !== null;

  /** @param {number} at */
  function seatRow(at) {
    const isShown = open || at === seat;
    const cards = inOrder(position.hands[at]).map((card) =>
      isShown ? valuedCard(moment, at, card) : cardBack(),
    );
    // An unseen full hand holds the row's height, so that nothing under the board moves.
    const fullHand = review.dealt[at].map(() => h("span", { class: "card" }));
    return h(
      "div",
      {
        class: `review-seat ${at === seat ? "own" : ""} ${review.plays[step]?.seat === at ? "to-play" : ""}`,
      },
      h(
        "p",
        { class: "review-name" },
        bdi(names[at]),
        takenCards(position.taken[at].filter((card) => scores(card, settings))),
      ),
      h(
        "div",
        { class: `review-hand ${isShown ? "" : "closed"}` },
        h("div", { class: "review-cards spacer" }, fullHand),
        h("div", { class: "review-cards" }, cards),
      ),
    );
  }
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
        h("figure", {}, playedCard(play), h("figcaption", {}, bdi(names[play.seat]))),
      ),
    ),
    h(
      "figure",
      { class: "review-last-trick" },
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

/** @param {PlayGrade} play */
function playedCard({ card, stand_in }) {
  return stand_in ? markedAsStandIns(cardImage(card)) : cardImage(card);
}

/** @param {HTMLElement} image */
function markedAsStandIns(image) {
  image.setAttribute("aria-label", `${image.getAttribute("aria-label")}, played by the computer`);
  image.append(h("span", { class: "stand-in" }, "auto"));
  return image;
}

/**
 * @param {string} card
 * @param {Settings} settings
 */
function scores(card, settings) {
  return card[1] === "H" || card === "QS" || (card === "JD" && settings.jack_bonus > 0);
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
    const top = exact ? Math.max(...Object.values(exact)) : values[play.choice];
    const isSound = !exact && play.best.includes(card);
    const isBest = (isSound || !!exact) && rounded(values[card]) === rounded(top);
    const isClose = isSound && !isBest;
    const notes = [isBest && "best", isClose && "no mistake", isChosen && "played"];
    const label = [cardName(card), signed(values[card]), ...notes.filter(Boolean)].join(", ");
    const look = `value ${isBest ? "best" : ""} ${isClose ? "close" : ""}`;
    image.setAttribute("aria-label", label);
    image.append(h("span", { class: look }, signed(values[card])));
  } else if (Object.keys(values).length > 0) {
    image.classList.add("dim");
  }
  return isChosen && play?.stand_in ? markedAsStandIns(image) : image;
}
