// Whether this tab is looking for an opponent. It lasts through a reload, and ends with the tab.

import { TabMemory } from "../../../_page/lib/tab-memory.js";

const tab = new TabMemory("search", { where: "" });

/** @param {"lobby" | "anywhere" | ""} where The screens on which the search goes on. */
export function keepSearching(where) {
  tab.change({ where });
}

export function searchingWhere() {
  return tab.content.where;
}

export function findAnOpponent() {
  location.assign("/lobby#find");
}
