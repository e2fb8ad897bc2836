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
  if (lists && !asking) askLater();
  if (latest) listener(latest);
}

/** It never fails: what was last known stands until the server answers again. */
export function refreshPending() {
  asking ??= ask().finally(() => {
    asking = undefined;
    askLater();
  });
  return asking;
}

function askLater() {
  const pause = MILLISECONDS[isListed && !document.hidden ? "listed" : "unlisted"];
  clearTimeout(timer);
  timer = setTimeout(refreshPending, pause);
}

async function ask() {
  // A request made as a phone falls asleep may never be answered.
  const patience = new Promise((resolve) => setTimeout(resolve, MILLISECONDS.unlisted, null));
  /** @type {Pending | null} */
  const pending = await Promise.race([api("pending").catch(() => null), patience]);
  if (!pending || JSON.stringify(pending) === JSON.stringify(latest)) return;
  latest = pending;
  for (const listener of listeners) listener(pending);
}

/**
 * A table speaks for itself, and "Your turn" there means at that table.
 * @param {Pending} pending
 */
function countInTitle({ yourTurn, offers }) {
  const isElsewhere = (/** @type {GameSummary} */ { id }) => location.pathname !== `/table/${id}`;
  const [turns, offered] = [yourTurn.filter(isElsewhere), offers.filter(isElsewhere)];
  const count = turns.length + offered.length;
  const what = turns.length ? "Your turn · " : "Rematch offered · ";
  const isAtTable = location.pathname.startsWith("/table/");
  showNewsInTitle(count ? `(${count}) ${isAtTable ? "" : what}` : "");
}
