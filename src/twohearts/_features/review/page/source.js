// Where a review comes from: a game of the reader's own, or a link that somebody has shared.

/** @import { HandReview, Line, Overview, Takeaway } from "#api" */
import { api } from "../../../_page/lib/api.js";

/**
 * @typedef {object} Source
 * @property {string} page The address of its screen.
 * @property {string | null} game None for a shared link, whose reader can only look.
 * @property {() => Promise<Overview>} overview
 * @property {(hand: number) => Promise<HandReview>} hand
 * @property {(hand: number, play: number) => Promise<Line>} line
 * @property {(seat: number) => Promise<Takeaway | null>} takeaway
 */

/**
 * @param {string} game
 * @returns {Source}
 */
export function ownGame(game) {
  return {
    page: `/review/${game}`,
    game,
    overview: () => api("GET /games/{game}", { game }),
    hand: (hand) => api("GET /games/{game}/hands/{hand}", { game, hand }),
    line: (hand, play) => api("GET /games/{game}/hands/{hand}/lines/{play}", { game, hand, play }),
    takeaway: (seat) => api("GET /games/{game}/takeaways/{seat}", { game, seat }),
  };
}
