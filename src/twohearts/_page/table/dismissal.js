// What takes a table's place once the server has turned the page away for good.

/** @import { Refusal } from "../types.js" */
import { api, attempt, leaveFor } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { button, h, link } from "../lib/dom.js";
import { seatElsewhere } from "../lib/elsewhere.js";
import { problemLine, showPage } from "../lib/frame.js";

/** @type {Record<string, string>} By their cause. */
const TITLES = {
  "seat-given-back": "You have left the table",
  banned: "You cannot play here",
  "members-only": "Members only",
  damaged: "This game is damaged",
};

/**
 * @param {string} game
 * @param {Refusal} refusal
 * @param {{wasAtOpenTable: boolean}} before
 */
export function showDismissal(game, { reason, cause = "no-seat" }, { wasAtOpenTable }) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (cause === "no-seat" && wasAtOpenTable) {
    showPage(
      "You no longer have that seat",
      h("p", { class: "lead" }, "It was given up while this page was not connected."),
      h("p", {}, link("Back to the lobby", "/lobby", "primary")),
    );
    return;
  }
  showPage(
    TITLES[cause] ?? "This table is not open here",
    h("p", { class: "lead" }, reason),
    (cause === "no-seat" || cause === "signed-out") && seatElsewhere(),
    cause === "damaged" && deletion(game),
    h("p", {}, link("Back to the start", "/", "primary")),
  );
}

/** @param {string} game */
function deletion(game) {
  const problem = problemLine();
  const remove = attempt(problem, async () => {
    if (!(await confirmed("Delete this game?", "This cannot be undone.", "Delete"))) return;
    await api(`games/${game}`, "DELETE");
    await leaveFor("/history");
  });
  return [
    h("p", {}, "If it was still in play, it has been closed, and nobody wins or loses it."),
    h("p", {}, button("Delete this game", remove)),
    problem,
  ];
}
