// The jack, queen and king: the upper half of each, as [paint, outline] from back to front.

import { svg } from "../lib/dom.js";
import { pip } from "./shapes.js";

/** @typedef {[string, string][]} Layers */

/** @type {Layers} */
const BODY = [
  ["robe", "M27 70V64Q29 55 42 52H58Q71 55 73 64V70Z"],
  ["gold", "M36 54L42 52L50 66L58 52L64 54L55 70H45Z"],
  ["trim", "M30 70V62L33 58L39 70ZM70 70V62L67 58L61 70Z"],
  ["skin", "M46 45H54V52L50 57L46 52Z"],
  ["linen", "M42 52L46 50L50 57L54 50L58 52L50 65Z"],
];

/** @type {Layers} */
const FACE = [
  ["skin", "M41.5 32H58.5V39Q58 48 50 49.5Q42 48 41.5 39Z"],
  ["ink", "M44 38Q45.8 39.6 47.6 38M52.4 38Q54.2 39.6 56 38M50 39.5L49.2 42.6H50.4"],
];

/** @type {Record<string, Layers>} */
const COURTS = {
  Q: [
    ["hair", "M41 29Q35 37 37 44Q33 51 37 56H63Q67 51 63 44Q65 37 59 29Z"],
    ...BODY,
    ...FACE,
    ["lips", "M47.6 45.2Q50 43.8 52.4 45.2Q50 47.6 47.6 45.2Z"],
    ["hair", "M41 30H59L59.5 38Q53 36 50 32Q47 36 40.5 38Z"],
    ["gold", "M41 31L38 21L44.5 25L50 17.5L55.5 25L62 21L59 31Q50 28.5 41 31Z"],
    ["trim", "M50 23L52 26L50 28.5L48 26Z"],
  ],
  K: [
    ["linen", "M40 30Q36 40 38 49H62Q64 40 60 30Z"],
    ...BODY,
    ...FACE,
    ["linen", "M41.5 41Q45 45 50 43.5Q55 45 58.5 41Q59 53 50 59Q41 53 41.5 41Z"],
    ["ink", "M45 46.5Q48 47 50 44.5Q52 47 55 46.5M48.5 49H51.5"],
    ["trim", "M41 28Q42 19 50 19Q58 19 59 28Z"],
    ["gold", "M40 33L37.5 20L43 25.5L46 22L50 26L54 22L57 25.5L62.5 20L60 33Z"],
    ["ink", "M39.5 30H60.5"],
  ],
  J: [
    ["gold", "M41 30Q37 38 38 46Q42 48 44 45H56Q58 48 62 46Q63 38 59 30Z"],
    ...BODY,
    ...FACE,
    ["ink", "M47.5 45Q50 46.5 52.5 45"],
    ["linen", "M55 27Q58 17 69 18Q67 27 57 29Z"],
    ["trim", "M40.5 32Q33 27 42 23.5Q54 20 61 26Q62 30 59.5 32Z"],
    ["gold", "M40.5 30.5H59.5V33.5H40.5Z"],
  ],
};

/**
 * The picture of a court card, or null for another.
 * @param {string} card
 */
export function court([rank, suit]) {
  if (!(rank in COURTS)) return null;
  const half = (/** @type {number} */ turn) =>
    svg(
      "g",
      { transform: `rotate(${turn} 50 70)` },
      COURTS[rank].map(([paint, d]) => svg("path", { class: paint, d })),
    );
  return svg(
    "g",
    { class: "court" },
    svg("rect", { class: "ground", x: 27, y: 13, width: 46, height: 114, rx: 3 }),
    half(0),
    half(180),
    svg("circle", { class: "linen", cx: 50, cy: 70, r: 7.5 }),
    pip(suit, 50, 70, 9),
  );
}
