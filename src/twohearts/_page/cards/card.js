// A card on the screen. Its size comes from the CSS variable --card, its width.

import { h, svg } from "../lib/dom.js";
import { court } from "./courts.js";
import { cardName } from "./names.js";
import { glyph, pip } from "./shapes.js";

/** @type {Record<string, [sides: number[], middle: number[]]>} The heights of the pips. */
const PIP_ROWS = {
  2: [[], [32, 108]],
  3: [[], [32, 70, 108]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  7: [[32, 70, 108], [51]],
  8: [
    [32, 70, 108],
    [51, 89],
  ],
  9: [[26, 56, 84, 114], [70]],
  T: [
    [26, 56, 84, 114],
    [41, 99],
  ],
};

/**
 * @param {string} card
 * @param {"full" | "small"} [detail] A small card has just a large rank and suit.
 */
export function face(card, detail = "full") {
  const [rank, suit] = card;
  const corner = (/** @type {number} */ turn) =>
    svg(
      "g",
      { transform: `rotate(${turn} 50 70)` },
      glyph(rank, 14, 17, 19),
      pip(suit, 14, 39, 16.5),
    );
  const art =
    detail === "small"
      ? [glyph(rank, 50, 39, 46), pip(suit, 50, 100, 54)]
      : [corner(0), corner(180), court(card) ?? pips(card)];
  const attributes = { class: `face suit-${suit}`, viewBox: "0 0 100 140", "aria-hidden": true };
  return svg("svg", attributes, ...art);
}

/**
 * @param {string} card
 * @param {"full" | "small"} [detail]
 */
export function cardImage(card, detail = "full") {
  return h(
    "span",
    { class: "card", role: "img", "aria-label": cardName(card) },
    face(card, detail),
  );
}

export function cardBack() {
  return h("span", { class: "card back" });
}

/**
 * @param {string[]} cards
 * @param {"full" | "small"} [detail]
 */
export function cardRow(cards, detail = "full") {
  const images = cards.map((card) => cardImage(card, detail));
  return h("span", { class: `card-row ${detail}` }, images);
}

/** @param {string} suit */
export function suitIcon(suit) {
  const attributes = {
    class: `suit-icon suit-${suit}`,
    viewBox: "0 0 100 100",
    "aria-hidden": true,
  };
  return svg("svg", attributes, pip(suit, 50, 50, 100));
}

/** @param {string} card */
function pips([rank, suit]) {
  if (rank === "A") {
    return [svg("circle", { class: "ring", cx: 50, cy: 70, r: 27 }), pip(suit, 50, 70, 38)];
  }
  const [sides, middle] = PIP_ROWS[rank];
  const size = sides.length > 3 ? 16 : 18;
  return [
    ...sides.flatMap((y) => [38, 62].map((x) => pip(suit, x, y, size, y > 70))),
    ...middle.map((y) => pip(suit, 50, y, size, y > 70)),
  ];
}
