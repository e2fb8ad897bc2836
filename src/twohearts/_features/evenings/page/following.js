// Taking a player to each new table of their evening, from whatever screen this tab is on.

/** @import { Evening } from "#api" */
/** @import { Table, TableParts } from "../../../_page/lib/slots.js" */
import { api, Refused } from "../../../_page/lib/api.js";
import { follow } from "../../../_page/lib/changes.js";
import { TabMemory } from "../../../_page/lib/tab-memory.js";

const tab = new TabMemory("evening", { evening: "", wentTo: "" });
let hasTableEnded = false;

/**
 * To each table only once, so that Back works.
 * @param {Evening} evening
 */
export function goToAnyNewTable({ id, own, phase }) {
  const isExpected =
    own && phase !== "over" && (own.table || ["asking", "in"].includes(own.status));
  tab.change({ evening: isExpected ? id : "" });
  if (!own?.table || own.table === tab.content.wentTo) return;
  tab.change({ wentTo: own.table });
  if (!isAt(own.table)) location.assign(`/table/${own.table}`);
}

/** The one that this tab's player is entered in, if any. */
export function followEvening() {
  const { evening } = tab.content;
  if (!evening) return;
  follow(`evening/${evening}`, async () => {
    // While their own table is in play, no other can come for this player.
    if (!tab.content.evening || (isAt(tab.content.wentTo) && !hasTableEnded)) return;
    await api("GET /evenings/{evening}", { evening }).then(goToAnyNewTable, (error) => {
      if (!(error instanceof Refused && error.isNotFound)) throw error;
      tab.change({ evening: "" });
    });
  });
}

/** @type {(table: Table) => TableParts} */
export function tableParts({ info: { contest } }) {
  return {
    hear({ over }) {
      if (!over || contest?.kind !== "evening" || hasTableEnded) return;
      hasTableEnded = true;
      tab.change({ evening: contest.subject });
      followEvening();
    },
  };
}

/** The one that this tab's player is entered in, or else empty. */
export function followedEvening() {
  return tab.content.evening;
}

/** @param {string} game */
function isAt(game) {
  return location.pathname === `/table/${game}`;
}
