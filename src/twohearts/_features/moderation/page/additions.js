// The way to the host's page, and reporting a name to the host.

/** @import { Additions, Stranger } from "../../../_page/lib/slots.js" */
import { api } from "../../../_page/lib/api.js";

/** @type {Additions} */
export default {
  links: { you: { label: "Host this server", href: "/host" } },
  complaint: {
    label: "Report name",
    act: (player) =>
      report(player).then(() => "Reported. The host of this server will see the name."),
  },
};

/** @param {Stranger} player */
function report(player) {
  if ("key" in player) return api("POST /ratings/{key}/report", { key: player.key });
  const { game, seat, isListed } = player;
  return api(`POST /${isListed ? "lobby/tables" : "games"}/{game}/seats/{seat}/report`, {
    game,
    seat,
  });
}
