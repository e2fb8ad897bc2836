// What a game of the daily deal or of an evening shows that others do not.

import { confirmed } from "../lib/dialog.js";
import { h, link } from "../lib/dom.js";
/** @import { Contest, State } from "../types.js" */
/** @import { Exits } from "../table/leaving.js" */
import { note } from "../lib/frame.js";
import { plural } from "../lib/words.js";

const WORDS = {
  daily: {
    title: "Daily deal",
    scoring: "What counts is how you did against par, not who took fewer points.",
    onward: "See your score",
    givingUp: "Each hand that is left counts as the worst possible. There is no second attempt.",
  },
  evening: {
    title: "Duplicate evening",
    scoring: "What counts is how you did against the others who held your cards.",
    onward: "Back to the evening",
    givingUp:
      "You score nothing for the hands that are left, and sit out until you say that you are back.",
  },
};

/** @param {Contest} contest */
export function contestAddress({ kind, subject }) {
  return `/${kind}/${subject}`;
}

/** @param {Contest} contest */
export function contestInBrief(contest) {
  const page = h("a", { href: contestAddress(contest) }, WORDS[contest.kind].title);
  return [page, `: ${plural(contest.hands, "hand")}, and every point counts.`];
}

/**
 * In place of a winner.
 * @param {Contest} contest
 */
export function scoringNote({ kind }) {
  return note(WORDS[kind].scoring);
}

/**
 * Where to go once the game is over, in place of a rematch.
 * @param {Contest} contest
 */
export function onwardFrom(contest) {
  return link(WORDS[contest.kind].onward, contestAddress(contest), "primary");
}

/**
 * @param {Contest} contest
 * @param {State} state
 * @param {Exits} exits
 */
export async function askToGiveUp({ kind }, { seat }, { resign }) {
  if (await confirmed("Resign this game?", WORDS[kind].givingUp, "Resign")) resign(seat);
}
