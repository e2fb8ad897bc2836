// The scoring cards that a seat has won, as small chips.

import { suitIcon } from "../cards/card.js";
import { cardName, rankLabel } from "../cards/names.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/words.js";

/** @param {string[]} cards */
export function takenCards(cards) {
  const hearts = cards.filter((card) => card[1] === "H").length;
  const others = cards.filter((card) => card[1] !== "H");
  return h(
    "span",
    { class: "taken" },
    hearts > 0 && chip(`${hearts}`, "H", plural(hearts, "heart")),
    others.map((card) => chip(rankLabel(card), card[1], cardName(card))),
  );
}

/**
 * @param {string} text
 * @param {string} suit
 * @param {string} label
 */
function chip(text, suit, label) {
  const attributes = {
    class: `chip suit-${suit}`,
    role: "img",
    title: label,
    "aria-label": `Taken: ${label}`,
  };
  return h(
    "span",
    attributes,
    suit === "H" ? [suitIcon(suit), `×${text}`] : [text, suitIcon(suit)],
  );
}
