// The latest result that has been read on this device in each game, so that it is not shown twice.

import { keep, kept } from "./preferences.js";

const KEY = "twohearts-read";
const GAMES_KEPT = 100;

/**
 * @param {string} game
 * @param {number} hand
 */
export function hasReadResult(game, hand) {
  return Object.entries(kept(KEY)).some(([each, read]) => each === game && hand <= Number(read));
}

/**
 * @param {string} game
 * @param {number} hand
 */
export function markResultRead(game, hand) {
  const others = Object.entries(kept(KEY)).filter(([each]) => each !== game);
  keep(KEY, Object.fromEntries([...others, [game, hand]].slice(-GAMES_KEPT)));
}
