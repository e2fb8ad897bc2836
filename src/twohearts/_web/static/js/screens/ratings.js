// The club's table.

/** @import { RatedPlayer, RatingTables } from "../types.js" */
import { POOLS } from "../club/pools.js";
import { api } from "../lib/api.js";
import { bdi, h, link } from "../lib/dom.js";
import { panel, showPage } from "../lib/frame.js";

export async function show() {
  /** @type {RatingTables} */
  const { pools, settlingGames } = await api("ratings");
  const panels = [pools.two, pools.more]
    .filter((players) => players.length > 0)
    .map((players) => panel(POOLS[players[0].pool], table(players)));
  const lead =
    panels.length > 0
      ? `A player is new for their first ${settlingGames} rated games, and has a place after that.`
      : "Nobody has finished a rated game here yet.";
  showPage("Ratings", h("p", { class: "lead" }, lead), panels, h("p", {}, link("Lobby", "/lobby")));
}

/** @param {RatedPlayer[]} players */
function table(players) {
  const heads = ["Place", "Player", "Rating", "Games"].map((head) =>
    h("th", { scope: "col" }, head),
  );
  const rows = players.map(({ key, name, rating, games, isNew, mine }) =>
    h(
      "tr",
      { class: mine && "mine" },
      h(
        "td",
        {},
        isNew
          ? h("span", { class: "tag" }, "New")
          : 1 + players.findIndex((p) => p.rating === rating),
      ),
      h("th", { scope: "row" }, h("a", { href: `/ratings/${key}` }, bdi(name)), mine && " (you)"),
      h("td", {}, rating),
      h("td", {}, games),
    ),
  );
  return h(
    "table",
    { class: "club-table" },
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows),
  );
}
