// A review that somebody has shared by a link.

import { showReview } from "./review.js";

/** @param {string} code */
export function show(code) {
  return showReview({ api: `shared/${code}`, page: `/shared/${code}`, game: null });
}
