// At a table: blocking somebody, and looking for the next opponent.

/** @import { Table, TableParts } from "../../../_page/lib/slots.js" */
import { bdi, button, h } from "../../../_page/lib/dom.js";
import { openPlayerDialog } from "./other-player.js";
import { findAnOpponent } from "./search-flag.js";

/** @type {(table: Table) => TableParts} */
export function tableParts({ game, info, send }) {
  return {
    menu: ({ seats }) =>
      [...seats.entries()]
        .filter(([, seat]) => !(seat.mine || seat.level || seat.open))
        .map(([seat, { name }]) => [
          h("span", {}, "Block or report ", bdi(name)),
          () =>
            openPlayerDialog({ game, seat, name, isListed: false }, () =>
              send({ type: "mute", seat, on: true }),
            ),
        ]),
    onward: () => info.terms.public && !info.contest && button("Another opponent", findAnOpponent),
  };
}
