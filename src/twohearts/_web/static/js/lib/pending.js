// The player's games with other people, kept up to date on every screen.

/** @import { GameSummary, Pending } from "../types.js" */
import { api } from "./api.js";
import { showNewsInTitle } from "./title.js";

/** Between two requests: while a list of the games is in view, and for the title alone. */
const MILLISECONDS = { listed: 5000, unlisted: 30_000 };

/** @type {((pending: Pending) => unknown)[]} */
const listeners = [];
/** @type {Pending | undefined} */
let latest;
/** @type {Promise<void> | undefined} */
let asking;
let timer = 0;
let isListed = false;

export function watchPending() {
  followPending(countInTitle);
  document.addEventListener("visibilitychange", () => document.hidden || refreshPending());
  addEventListener("online", refreshPending);
  refreshPending();
}

/**
 * @param {(pending: Pending) => unknown} listener Told what is known, and then of each change.
 * @param {{lists?: boolean}} [options] Whether it shows the games, and so wants them fresher.
 */
export function followPending(listener, { lists = false } = {}) {
  listeners.push(listener);
  isListed ||= lists;
  if (latest) listener(latest);
}

/**
 * How many games and offers wait for the player.
 * @param {Pending} pending
 */
export function countOf({ yourTurn, offers }) {
  return yourTurn.length + offers.length;
}

/** It never fails: what was last known stands until the server answers again. */
export function refreshPending() {
  asking ??= ask().finally(() => {
    asking = undefined;
    clearTimeout(timer);
    const pause = MILLISECONDS[isListed && !document.hidden ? "listed" : "unlisted"];
    timer = setTimeout(refreshPending, pause);
  });
  return asking;
}

async function ask() {
  /** @type {Pending | null} */
  const pending = await api("pending").catch(() => null);
  if (!pending || JSON.stringify(pending) === JSON.stringify(latest)) return;
  latest = pending;
  for (const listener of listeners) listener(pending);
}

/**
 * A table speaks for itself, and "Your turn" there means at that table.
 * @param {Pending} pending
 */
function countInTitle({ yourTurn, offers, waiting }) {
  const isElsewhere = (/** @type {GameSummary} */ { id }) => location.pathname !== `/table/${id}`;
  const [turns, offered] = [yourTurn.filter(isElsewhere), offers.filter(isElsewhere)];
  const count = countOf({ yourTurn: turns, offers: offered, waiting });
  const what = turns.length ? "Your turn · " : "Rematch offered · ";
  const isAtTable = location.pathname.startsWith("/table/");
  showNewsInTitle(count ? `(${count}) ${isAtTable ? "" : what}` : "");
}
