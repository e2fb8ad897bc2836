// Whether this tab is looking for an opponent. It lasts through a reload, and ends with the tab.

/** @typedef {"lobby" | "anywhere"} Where The screens on which the search goes on. */

const KEY = "twohearts-search";

/** @param {Where | null} where */
export function keepSearching(where) {
  try {
    if (where) sessionStorage.setItem(KEY, where);
    else sessionStorage.removeItem(KEY);
  } catch {
    // With storage off, a search lasts as long as its page.
  }
}

export function searchingWhere() {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function findAnOpponent() {
  location.assign("/lobby#find");
}

/** On every screen but the lobby. */
export async function searchMeanwhile() {
  if (location.pathname.startsWith("/lobby")) return;
  if (searchingWhere() === "anywhere") (await import("./meanwhile.js")).show();
  else keepSearching(null);
}
