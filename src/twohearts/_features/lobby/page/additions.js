// What the lobby adds to other screens.

/** @import { Additions } from "../../../_page/lib/slots.js" */
import { button } from "../../../_page/lib/dom.js";
import { addedLinks } from "../../../_page/lib/slots.js";
import { list } from "../../../_page/lib/words.js";
import { findAnOpponent, keepSearching, searchingWhere } from "./search-flag.js";

/** @type {Additions} */
export default {
  onEveryScreen: resumeSearch,
  start() {
    const line = list(["Tables", ...addedLinks("lobby").flatMap((link) => link.topic ?? [])]);
    return {
      button: button("Find an opponent", findAnOpponent, "on-felt large"),
      wayToPlay: { href: "/lobby", picture: "message", title: "Lobby", line },
    };
  },
  table: () => import("./at-table.js"),
  you: async () => (await import("./blocked.js")).blockedPanel(),
  besideRating: (player) =>
    button("Block or report", async () =>
      (await import("./other-player.js")).openPlayerDialog(player),
    ),
  links: { ratings: { label: "Lobby", href: "/lobby" } },
};

/** On every screen but the lobby. */
async function resumeSearch() {
  if (location.pathname.startsWith("/lobby")) return;
  if (searchingWhere() === "anywhere") (await import("./search-strip.js")).show();
  else keepSearching("");
}
