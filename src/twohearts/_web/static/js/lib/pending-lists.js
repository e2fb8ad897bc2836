// The start page's lists of games with other people. A list with nothing in it is not there.

/** @import { GameSummary, Pending } from "../types.js" */
import { h, refill } from "./dom.js";
import { icon } from "./icons.js";
import { withNames } from "./names.js";
import { followPending } from "./pending.js";
import { namesIn, opponents, scoreLine } from "./summaries.js";
import { capital, list, when } from "./words.js";

/** @type {[keyof Pending, string][]} */
const TITLES = [
  ["yourTurn", "Your turn"],
  ["offers", "Offers"],
  ["waiting", "Waiting for others"],
];

export function pendingLists() {
  const element = h("div", { class: "pending" });
  const draw = (/** @type {Pending} */ pending) =>
    refill(
      element,
      TITLES.map(
        ([name, title]) =>
          pending[name].length > 0 &&
          h(
            "section",
            { class: "panel", "aria-label": title, "data-list": name },
            h("h2", {}, title),
            h("ul", {}, pending[name].map(entry)),
          ),
      ),
    );
  followPending(draw, { lists: true });
  return element;
}

/** @param {GameSummary} game */
function entry(game) {
  const names = namesIn(game);
  const title = game.over
    ? `A rematch ${opponents(game)}`
    : capital(opponents(game)) + (game.hands ? `, ${scoreLine(game)}` : "");
  return h(
    "li",
    {},
    h(
      "a",
      { href: `/table/${game.id}` },
      h("strong", {}, withNames(title, names)),
      h("span", { class: "note" }, withNames(standing(game), names), ` · ${when(game.updated)}`),
      icon("next"),
    ),
  );
}

/** @param {GameSummary} game */
function standing({ seats, awaited, waitsForYou, over, title }) {
  if (seats.some((seat) => seat.open)) return "The invitation is open";
  if (waitsForYou || awaited.length === 0) return over ? "Offered to you" : title;
  return `${list(awaited.map((seat) => seats[seat].name))} to ${over ? "answer" : "play"}`;
}
