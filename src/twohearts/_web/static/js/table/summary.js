// The end of a hand, and of the game: the dead cards, and how the score came about.

/** @import { Result, State, TableInfo } from "../types.js" */
import { cardRow } from "../cards/card.js";
import { bdi, button, h, link, nameList } from "../lib/dom.js";
import { figures } from "../lib/sheet.js";
import { number } from "../lib/words.js";
import { moonShot } from "./narration.js";
import { does, modeOf } from "./reading.js";

/** @typedef {{nextHand: () => void, rematch: () => void}} Actions */

const PARTS = {
  hearts: "Hearts",
  queen: "The Q♠",
  moon: "Moon",
  jack: "The J♦",
  no_tricks: "No tricks",
};

/**
 * @param {string} game
 * @param {TableInfo} info
 * @param {State} state
 * @param {Actions} actions
 * @param {{lesson?: HTMLElement[], ahead?: State}} more
 */
export function summary(game, info, state, actions, { lesson, ahead }) {
  const result = state.deal?.result;
  const shooter = result?.shooter ?? null;
  const moon = shooter !== null && h("span", {}, moonShot(state, shooter));
  const names = state.seats.map((seat) => seat.name);
  const totals = ["Total", ...state.seats.map((seat) => number(seat.total))];
  const isTied =
    !state.over && state.seats.some((seat) => seat.total >= info.rules.settings.target);
  const review = `/review/${game}?hand=${state.sheet.length - 1}&seat=${state.seat}`;
  const isWin = state.winner !== null && state.seats[state.winner].mine;
  return h(
    "section",
    { class: `panel summary ${isWin ? "won" : ""}`, "aria-label": "Result" },
    h("h2", {}, headline(info, state)),
    moon && h("p", { class: "moon-line" }, h("img", { src: "/static/moon.svg", alt: "" }), moon),
    state.resigned !== null && h("p", {}, bdi(names[state.resigned]), " resigned."),
    result && deadCards(result),
    result
      ? figures("Points", names, partRows(result), [["Hand", ...result.scores.map(number)], totals])
      : figures("Points", names, [], [totals]),
    isTied && h("p", { class: "note" }, "The lowest score is tied, so another hand decides."),
    state.over && state.helped && h("p", { class: "note" }, "Played with help."),
    lesson && h("div", { class: "lesson" }, h("h3", {}, "One thing to do better"), lesson),
    h(
      "div",
      { class: "row centre onward" },
      state.over && rematchNews(state),
      ahead &&
        h(
          "p",
          { role: "status" },
          "The next hand has been dealt.",
          modeOf(ahead) !== "wait" && " It is your turn.",
        ),
      state.over
        ? afterGame(info, state, actions)
        : button("Next hand", actions.nextHand, "primary"),
      state.sheet.length > 0 && link("Review", review),
      state.over && link("Start page", "/"),
    ),
  );
}

/**
 * @param {TableInfo} info
 * @param {State} state
 */
export function headline(info, state) {
  if (info.kind === "practice") return "Practice hand over";
  if (!state.over) return `Hand ${(state.deal?.number ?? 0) + 1} is over`;
  if (state.winner === null || !state.deal) return "Game over";
  return ["Game over. ", does(state, state.winner, "win"), "!"];
}

/** @param {Result} result */
function deadCards({ dead }) {
  return (
    dead.length > 0 && h("div", { class: "dead-reveal" }, "The dead cards were", cardRow(dead))
  );
}

/** @param {Result} result */
function partRows({ parts }) {
  return Object.entries(PARTS)
    .filter(([part]) => parts.some((seat) => seat[part]))
    .map(([part, label]) => [
      label,
      ...parts.map((seat) => (seat[part] ? number(seat[part]) : "–")),
    ]);
}

/** @param {State} state */
function rematchNews({ seats, seat, rematch, rematchFreesQueen }) {
  const offering = seats.filter((each) => each.wantsRematch).map((each) => each.name);
  if (rematch || offering.length === 0) return null;
  const news = seats[seat].wantsRematch
    ? "You have offered a rematch"
    : ["Rematch offered by ", nameList(offering)];
  return h(
    "p",
    { role: "status" },
    news,
    rematchFreesQueen && ", with the Q♠ allowed at any time",
    ".",
  );
}

/**
 * @param {TableInfo} info
 * @param {State} state
 * @param {Actions} actions
 */
function afterGame({ kind }, { rematch, deal, seats, seat }, actions) {
  if (kind === "practice") {
    const from = new URLSearchParams(location.search).get("from");
    return from?.startsWith("/review/") && link("Back to the review", from, "primary");
  }
  if (rematch) return link("Go to the next game", `/table/${rematch}`, "primary");
  if (!deal || seats[seat].wantsRematch) return null;
  if (kind !== "link") return button("Play again", actions.rematch, "primary");
  const isOffered = seats.some((each) => each.wantsRematch);
  return button(isOffered ? "Accept the rematch" : "Offer a rematch", actions.rematch, "primary");
}
