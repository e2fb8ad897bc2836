// Past and unfinished games, wins against each level, and progress.

import { api, attempt, loadChoices } from "../../../_page/lib/api.js";
import { termsInBrief } from "../../../_page/lib/clock-words.js";
import { fill, h, link, refill } from "../../../_page/lib/dom.js";
import { note, panel, problemLine, showPage } from "../../../_page/lib/frame.js";
import { costOfDeleting } from "../../../_page/lib/leaving-costs.js";
import { withNames } from "../../../_page/lib/names.js";
import { pagedList } from "../../../_page/lib/paged-list.js";
import { followPending, refreshPending } from "../../../_page/lib/pending.js";
import {
  hasOwnSeat,
  hasResigned,
  howLeft,
  isVoid,
  namesIn,
  opponents,
  outcome,
  scoreLine,
} from "../../../_page/lib/summaries.js";
import { capital, list, number, plural, when } from "../../../_page/lib/words.js";
/** @import { Choices, GameSummary, Pad } from "../../../_page/types.js" */
/** @import { Child } from "../../../_page/lib/dom.js" */
/** @import { Item } from "../../../_page/lib/paged-list.js" */
import { contestAddress } from "../../contests/page/at-table.js";
import { latestPartners } from "../../partners/page/list.js";
import { costliestIdea } from "../../review/page/ideas.js";
import { drawProgress } from "./progress.js";

/** @typedef {{level: string, games: number, wins: number, helped_wins: number}} LevelResults */

/** @type {Record<string, string>} */
const KINDS = { record: "Record", device: "Pass and play" };

export async function show() {
  const choices = await loadChoices();
  const figures = h("div", { class: "columns" });
  const idea = h("div");

  const drawIdea = async () => refill(idea, await costliestIdea());

  async function drawFigures() {
    const [wins, progress] = [h("div"), h("div", { class: "stack" })];
    const problem = problemLine();
    fill(
      figures,
      panel("Wins against the computer", wins),
      panel("Points given up per hand", progress, problem),
    );
    await attempt(problem, async () => {
      fill(wins, winsByLevel(choices, await api("results")));
      await drawIdea();
      await drawProgress(progress);
      await drawIdea(); // With the hands that have just been graded.
    })();
  }

  const noGames = ["No games in this browser yet. ", h("a", { href: "/" }, "Play one"), "."];
  const partners = latestPartners();
  const afterDeleting = () => [drawFigures(), partners.load(), refreshPending()];
  const games = pagedList("games", gameItem, noGames, afterDeleting);
  const pads = pagedList("pads", padItem, "No score pads are left.");
  const [, padCount] = await Promise.all([games.loadMore(), pads.loadMore(), partners.load()]);
  showPage(
    "History",
    partners.element,
    figures,
    idea,
    panel(
      "Games",
      games.element,
      h("p", {}, h("a", { href: "/review" }, "Review a record from elsewhere")),
    ),
    padCount > 0 && panel("Score pads", pads.element),
  );
  followPending(() => Promise.all([games.reload(), partners.load()]), { lists: true });
  await drawFigures();
}

/**
 * @param {Choices} choices
 * @param {LevelResults[]} results
 */
function winsByLevel(choices, results) {
  const played = Object.keys(choices.levels).flatMap((level) =>
    results.filter((row) => row.level === level),
  );
  if (played.length === 0)
    return note("Finish a game, and your wins at its level are counted here.");
  const rows = played.map(({ level, games, wins, helped_wins: helped }) => {
    const text = `${wins} of ${games}${helped ? ` (${helped} with help)` : ""}`;
    const share = h("span", { class: "share", style: { "--share": wins / games } });
    return h("li", {}, h("strong", {}, capital(level)), share, h("span", {}, text));
  });
  return h("ul", { class: "wins" }, rows);
}

/**
 * @param {GameSummary} game
 * @returns {Item}
 */
function gameItem(game) {
  const actions = [
    !game.over &&
      game.kind !== "record" &&
      !hasResigned(game) &&
      link("Resume", `/table/${game.id}`, "small primary"),
    game.over && game.contest && link("Score", contestAddress(game.contest), "small"),
    game.rematchOffered && link("See the offer", `/table/${game.id}`, "small primary"),
    game.unread > 0 && link(plural(game.unread, "new message"), `/table/${game.id}`, "small"),
    !game.sealed &&
      (game.hands > 0 || game.kind === "record") && [
        link("Review", `/review/${game.id}`, "small"),
        link("Export", `/api/games/${game.id}/record`, "small"),
      ],
  ];
  if (game.kind === "practice") {
    // One hand tried again has no winner, and its totals are mostly another game's.
    return {
      title: [tag("Practice"), `A hand tried again ${opponents(game)}`],
      facts: [game.title, when(game.updated)],
      name: `the practice hand ${opponents(game)}`,
      actions,
    };
  }
  const names = namesIn(game);
  const standing = capital(opponents(game)) + (game.hands ? `, ${scoreLine(game)}` : "");
  return {
    title: [
      tag(withNames(outcome(game), names), isGoodNews(game) ? "good" : ""),
      withNames(standing, names),
      remarks(game).map((remark) => tag(withNames(remark, names))),
    ],
    facts: [
      KINDS[game.kind],
      game.title,
      ...termsInBrief(game.terms),
      plural(game.hands, "hand"),
      when(game.updated),
    ],
    name: `the game ${opponents(game)}`,
    cost: costOfDeleting(game),
    actions,
  };
}

/** @param {GameSummary} game */
function isGoodNews({ over, kind, contest, winner, seat, standInMoves, waitsForYou }) {
  if (!over) return kind === "link" && waitsForYou;
  return !contest && winner === seat && !standInMoves[seat];
}

/** @param {GameSummary} game */
function remarks(game) {
  const { seats, resignedSeats, standInMoves } = game;
  const isYou = (/** @type {number} */ at) => hasOwnSeat(game) && at === game.seat;
  const ofSeats = seats.map(({ name }, at) => {
    if (resignedSeats.includes(at))
      return (
        game.totals.length > 0 && !isVoid(game) && !isYou(at) && `${name} ${howLeft(game, at)}`
      );
    const moves = plural(standInMoves[at], "move");
    return standInMoves[at] > 0 && `A stand-in made ${moves} for ${isYou(at) ? "you" : name}`;
  });
  return [
    game.helped && "With help",
    game.sealed && game.over && "Review opens later",
    ...ofSeats,
    game.rematchOffered && "Rematch offered",
  ].filter((remark) => remark !== false);
}

/**
 * @param {Pad} pad
 * @returns {Item}
 */
function padItem({ id, names, totals, rules, hands, updated }) {
  return {
    title: withNames(list(names.map((name, seat) => `${name} ${number(totals[seat])}`)), names),
    facts: [rules.title, plural(hands.length, "hand"), when(updated)],
    name: `the score pad of ${list(names)}`,
    actions: link("Open", `/pad/${id}`, "small"),
  };
}

/**
 * @param {Child} text
 * @param {string} [look]
 */
function tag(text, look = "") {
  return h("span", { class: `tag ${look}` }, text);
}
