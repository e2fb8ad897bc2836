// Taking a player to each new table of their evening, from whatever screen this tab is on.

/** @import { Evening } from "../../../_page/types.js" */
import { api, Refused } from "../../../_page/lib/api.js";
import { keepAsking } from "../../../_page/lib/asking.js";
import { TabMemory } from "../../../_page/lib/tab-memory.js";

const SECONDS = { waiting: 2, playing: 30 };

const tab = new TabMemory("evening", { evening: "", wentTo: "" });
/** @type {(() => void) | undefined} */
let askNow;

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

/** @param {string} [evening] By default the one that this tab has been following, if any. */
export function followEvening(evening) {
  if (evening) tab.change({ evening });
  if (!tab.content.evening) return;
  let table = "";
  askNow ??= keepAsking(
    async () => {
      if (!tab.content.evening) return;
      /** @type {Evening} */
      const latest = await api(`evenings/${tab.content.evening}`).catch((error) => {
        if (error instanceof Refused && error.isNotFound) tab.change({ evening: "" });
        throw error;
      });
      table = latest.own?.table ?? "";
      goToAnyNewTable(latest);
    },
    () => SECONDS[isAt(table) ? "playing" : "waiting"],
  );
  askNow();
}

/** The one that this tab's player is entered in, or else empty. */
export function followedEvening() {
  return tab.content.evening;
}

/** @param {string} game */
function isAt(game) {
  return location.pathname === `/table/${game}`;
}
