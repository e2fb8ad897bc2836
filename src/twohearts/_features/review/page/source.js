// Where a review comes from: a game of the reader's own, or a link that somebody has shared.

/**
 * @typedef {object} Source
 * @property {string} api The path that it is read from.
 * @property {string} page The address of its screen.
 * @property {string | null} game None for a shared link, whose reader can only look.
 */

/**
 * @param {string} game
 * @returns {Source}
 */
export function ownGame(game) {
  return { api: `games/${game}`, page: `/review/${game}`, game };
}
