// A game that is part of a contest, whose feature has the words for it.

/** @import { Contest } from "#api" */
import { added } from "./slots.js";

/**
 * None for a stored game of a contest that the server no longer has.
 * @param {Contest | null} contest
 */
export function contestWords(contest) {
  return added("contest").find(({ kind }) => kind === contest?.kind);
}

/** @param {Contest} contest */
export function contestAddress({ kind, subject }) {
  return `/${kind}/${subject}`;
}
