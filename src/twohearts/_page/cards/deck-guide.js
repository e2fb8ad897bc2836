// How to make a game's deck from an ordinary one.

/** @import { Choices } from "#api" */
import { h } from "../lib/dom.js";
import { list } from "../lib/words.js";
import { cardRow } from "./card.js";
import { cardLabel, deckOf, SUITS } from "./names.js";

/**
 * @param {Choices} choices
 * @param {number} players
 */
export function deckGuide({ ranksBySuit }, players) {
  const deck = deckOf(ranksBySuit[players]);
  if (players === 2) {
    const suits = SUITS.map((suit) =>
      cardRow(
        deck.filter((card) => card[1] === suit),
        "small",
      ),
    );
    return [
      h(
        "p",
        {},
        "From an ordinary deck, take out the jokers and every 3, 5, 7, 9, jack and king. That leaves these 28 cards. Deal 13 each, and put the last two aside face down: they are dead.",
      ),
      h("div", { class: "illustration baize" }, suits),
    ];
  }
  const leftOut = deckOf(ranksBySuit[4]).filter((card) => !deck.includes(card));
  const without = list(["the jokers", ...leftOut.map((card) => `the ${cardLabel(card)}`)]);
  return [
    h(
      "p",
      {},
      `Use an ordinary deck without ${without}, and deal ${deck.length / players} cards each.`,
    ),
  ];
}
