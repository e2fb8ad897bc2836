// Naming and ordering cards.

const RANKS = "23456789TJQKA";
const RANK_NAMES = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split(" ");

/** In the order held, which alternates the colours. */
export const SUITS = ["C", "D", "S", "H"];

/** @type {Record<string, string>} */
export const SUIT_NAMES = { C: "clubs", D: "diamonds", S: "spades", H: "hearts" };

/** @type {Record<string, string>} */
const SUIT_SYMBOLS = { C: "♣", D: "♦", S: "♠", H: "♥" };

/** @param {string} card */
export function cardName(card) {
  return `${RANK_NAMES[RANKS.indexOf(card[0])]} of ${SUIT_NAMES[card[1]]}`;
}

/** @param {string} card */
export function rankLabel(card) {
  return card[0].replace("T", "10");
}

/** @param {string} card */
export function cardLabel(card) {
  return rankLabel(card) + SUIT_SYMBOLS[card[1]];
}

/** @param {string[]} cards */
export function inOrder(cards) {
  const place = (/** @type {string} */ card) =>
    SUITS.indexOf(card[1]) * 13 + RANKS.indexOf(card[0]);
  return [...cards].sort((one, other) => place(one) - place(other));
}

/**
 * @param {Record<string, string>} ranksBySuit
 * @returns {string[]}
 */
export function deckOf(ranksBySuit) {
  return SUITS.flatMap((suit) => [...ranksBySuit[suit]].map((rank) => rank + suit));
}
