// The start page's lists of games with other people. A list with nothing in it is not there.

/** @import { GameSummary, Pending } from "#api" */
import { termsInBrief } from "./clock-words.js";
import { h, refill } from "./dom.js";
import { icon } from "./icons.js";
import { withNames } from "./names.js";
import { followPending } from "./pending.js";
import { namesIn, opponents, outcome, scoreLine } from "./summaries.js";
import { capital, list, plural, when } from "./words.js";

/** @type {Record<keyof Pending, string>} */
const TITLES = {
  yourTurn: "Your turn",
  offers: "Offers",
  finished: "Finished",
  waiting: "Waiting for others",
};

/** @param {...(keyof Pending)} names */
export function pendingLists(...names) {
  const element = h("div", { class: "pending" });
  const draw = (/** @type {Pending} */ pending) => {
    refill(
      element,
      names.map((name) => section(name, pending[name])),
    );
  };
  followPending(draw);
  return element;
}

/**
 * @param {keyof Pending} name
 * @param {GameSummary[]} games
 */
function section(name, games) {
  if (games.length === 0) return null;
  return h(
    "section",
    { class: "panel", "aria-label": TITLES[name], "data-list": name },
    h("h2", {}, TITLES[name]),
    h("ul", {}, games.map(entry)),
  );
}

/** @param {GameSummary} game */
function entry(game) {
  const names = namesIn(game);
  const title = game.rematchOffered
    ? `A rematch ${opponents(game)}`
    : capital(opponents(game)) + (game.hands ? `, ${scoreLine(game)}` : "");
  const facts = [withNames(`${standing(game)} · `, names), h("time", {}, when(game.updated))];
  return h(
    "li",
    {},
    h(
      "a",
      { href: `/table/${game.id}` },
      h("strong", {}, withNames(title, names)),
      h(
        "span",
        { class: "note" },
        facts,
        game.unread > 0 && [" · ", h("b", {}, plural(game.unread, "new message"))],
      ),
      icon("next"),
    ),
  );
}

/** @param {GameSummary} game */
function standing(game) {
  const { seats, awaited, waitsForYou, over, rematchOffered } = game;
  if (over && !rematchOffered)
    return game.contest ? `${game.title} · ${outcome(game)}` : outcome(game);
  if (seats.some((seat) => seat.open))
    return game.terms.public ? "Your table in the lobby" : "The invitation is open";
  const kind = [game.title, ...termsInBrief(game.terms)].join(" · ");
  if (waitsForYou) return over ? "Offered to you" : kind;
  if (awaited.length === 0) return over ? "Everybody has answered" : kind;
  return `${list(awaited.map((seat) => seats[seat].name))} to ${over ? "answer" : "play"}`;
}
