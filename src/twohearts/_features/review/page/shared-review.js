// A review that somebody has shared by a link.

import { api } from "../../../_page/lib/api.js";
import { showReview } from "./review.js";

/** @param {string} code */
export function show(code) {
  return showReview({
    page: `/shared/${code}`,
    game: null,
    overview: () => api("GET /shared/{code}", { code }),
    hand: (hand) => api("GET /shared/{code}/hands/{hand}", { code, hand }),
    line: (hand, play) => api("GET /shared/{code}/hands/{hand}/lines/{play}", { code, hand, play }),
    takeaway: (seat) => api("GET /shared/{code}/takeaways/{seat}", { code, seat }),
  });
}
