// What a game of the daily deal or of an evening shows that others do not.

import { confirmed } from "../../../_page/lib/dialog.js";
import { h, link } from "../../../_page/lib/dom.js";
/** @import { Contest, State } from "../../../_page/types.js" */
/** @import { Exits } from "../../../_page/table/leaving.js" */
import { COST_IN_A_CONTEST } from "../../../_page/lib/leaving-costs.js";
import { plural } from "../../../_page/lib/words.js";

const WORDS = {
  daily: {
    title: "Daily deal",
    scoring: "What counts is how you did against par, not who took fewer points.",
    closed: "The game has no score, and leaves your streak as it was.",
    onward: "See your score",
  },
  evening: {
    title: "Duplicate evening",
    scoring: "What counts is how you did against the others who held your cards.",
    closed: "You score 50% for each hand that was not finished.",
    onward: "Back to the evening",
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
 * @param {State} state A game that is over.
 */
export function howItCounts({ kind }, { outcome, resigned, seat }) {
  if (outcome?.reason === "closed") return WORDS[kind].closed;
  if (kind === "evening" && outcome?.reason === "called-off")
    return "Neither player came, so both score 0% for this round.";
  if (kind === "evening" && resigned !== null)
    return `You score ${resigned === seat ? 0 : 60}% for each hand that was not finished.`;
  return WORDS[kind].scoring;
}

/**
 * Where to go once the game is over, in place of a rematch.
 * @param {Contest} contest
 * @param {State} state
 */
export function onwardFrom(contest, { outcome }) {
  const hasNoScore = contest.kind === "daily" && outcome?.reason === "closed";
  const label = hasNoScore ? "Back to the daily deal" : WORDS[contest.kind].onward;
  return link(label, contestAddress(contest), "primary");
}

/**
 * @param {Contest} contest
 * @param {State} state
 * @param {Exits} exits
 */
export async function askToGiveUp({ kind }, { seat }, { resign }) {
  if (await confirmed("Resign this game?", COST_IN_A_CONTEST[kind], "Resign")) resign(seat);
}
