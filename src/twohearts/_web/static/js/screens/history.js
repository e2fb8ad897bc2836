// Past and unfinished games, wins against each level, and progress.

/** @import { Choices, GameSummary, Pad } from "../types.js" */
/** @import { Child } from "../lib/dom.js" */
import { api, attempt, loadChoices } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { button, h, link } from "../lib/dom.js";
import { panel, problemLine, showPage } from "../lib/frame.js";
import { opponents, scoreLine } from "../lib/summaries.js";
import { capital, list, number, plural, when } from "../lib/words.js";
import { drawProgress } from "../review/progress.js";

/** @typedef {{level: string, games: number, wins: number, helped_wins: number}} LevelResults */

/** @type {Record<string, string>} */
const KINDS = { record: "Record", practice: "Practice", device: "Pass and play" };

export async function show() {
  const progress = h("div", { class: "stack" });
  const problem = problemLine();
  const [choices, results, games, pads] = await Promise.all([
    loadChoices(),
    api("results"),
    pagedList("games", gameItem),
    pagedList("pads", padItem),
  ]);
  showPage(
    "History",
    h(
      "div",
      { class: "columns" },
      panel("Wins against the computer", winsByLevel(choices, results)),
      panel("Points given up per hand", progress, problem),
    ),
    panel(
      "Games",
      games ?? h("p", {}, "No games in this browser yet. ", h("a", { href: "/" }, "Play one"), "."),
      h("p", {}, h("a", { href: "/review" }, "Review a record from elsewhere")),
    ),
    pads && panel("Score pads", pads),
  );
  await attempt(problem, () => drawProgress(progress))();
}

/**
 * @param {Choices} choices
 * @param {LevelResults[]} results
 */
function winsByLevel(choices, results) {
  const rows = Object.keys(choices.levels).map((level) => {
    const {
      games = 0,
      wins = 0,
      helped_wins: helped = 0,
    } = results.find((row) => row.level === level) ?? {};
    const text = games
      ? `${wins} of ${games}${helped ? ` (${helped} with help)` : ""}`
      : "No games";
    const share = h("span", { class: "share", style: { "--share": wins / (games || 1) } });
    return h("li", {}, h("strong", {}, capital(level)), share, h("span", {}, text));
  });
  return h("ul", { class: "wins" }, rows);
}

/**
 * A list that loads a page at a time; null if there is nothing in it.
 * @template Item
 * @param {string} path
 * @param {(item: Item) => HTMLElement} draw
 */
async function pagedList(path, draw) {
  const items = h("ul", { class: "entries" });
  const problem = problemLine();
  const more = button("Show more", attempt(problem, loadMore));
  async function loadMore() {
    const page = await api(`${path}?offset=${items.childElementCount}`);
    items.append(...page.items.map(draw));
    more.hidden = !page.more;
  }
  await loadMore();
  return items.childElementCount
    ? h("div", { class: "stack" }, items, problem, h("p", {}, more))
    : null;
}

/** @param {GameSummary} game */
function gameItem(game) {
  const facts = [KINDS[game.kind], game.title, plural(game.hands, "hand"), when(game.updated)];
  const title = [
    h("span", { class: `tag ${game.winner === game.seat ? "good" : ""}` }, outcome(game)),
    capital(opponents(game)) + (game.hands ? `, ${scoreLine(game)}` : ""),
    game.helped && h("span", { class: "tag" }, "With help"),
  ];
  return entry(`games/${game.id}`, title, facts.filter(Boolean).join(" · "), [
    !game.over && game.kind !== "record" && link("Resume", `/table/${game.id}`, "small primary"),
    (game.hands > 0 || game.kind === "record") && [
      link("Review", `/review/${game.id}`, "small"),
      link("Export", `/api/games/${game.id}/record`, "small"),
    ],
  ]);
}

/** @param {GameSummary} game */
function outcome({ over, winner, resigned, seat, seats, kind }) {
  if (!over) return "Unfinished";
  if (winner !== null && (kind === "record" || kind === "device"))
    return `${seats[winner].name} won`;
  if (resigned === seat) return "Resigned";
  if (winner === null) return "Finished";
  return winner === seat ? "Won" : "Lost";
}

/** @param {Pad} pad */
function padItem(pad) {
  const title = list(pad.names.map((name, seat) => `${name} ${number(pad.totals[seat])}`));
  const facts = [pad.rules.title, plural(pad.hands.length, "hand"), when(pad.updated)].join(" · ");
  return entry(`pads/${pad.id}`, title, facts, [link("Open", `/pad/${pad.id}`, "small")]);
}

/**
 * @param {string} path
 * @param {Child} title
 * @param {string} facts
 * @param {Child[]} actions
 */
function entry(path, title, facts, actions) {
  const problem = problemLine();
  const remove = attempt(problem, async () => {
    if (!(await confirmed("Delete this game?", "This cannot be undone.", "Delete"))) return;
    await api(path, "DELETE");
    item.remove();
  });
  const item = h(
    "li",
    {},
    h("div", {}, h("p", { class: "title" }, title), h("p", { class: "note" }, facts), problem),
    h("div", { class: "row" }, ...actions, button("Delete", remove, "small")),
  );
  return item;
}
