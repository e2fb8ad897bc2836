// Keeping this browser's preferences level with its player's, which the server holds.

/** @import { Preferences } from "../types.js" */
import { api } from "./api.js";
import { DEFAULTS, keep, kept, onRemember, preferences, replaceAll } from "./preferences.js";

/** @typedef {Record<string, unknown>} Values */

const KEY = "twohearts-sync";
const OF_THIS_BROWSER = ["version", "queenSwitchAt", "countingAt"];

let sending = Promise.resolve();

onRemember(sendChanges);

/** Takes up the player's choices, and sends any that were made here since. It never fails. */
export async function syncPreferences() {
  await sending;
  /** @type {Preferences | null} */
  const answer = await api("me/preferences").catch(() => null);
  if (!answer) return;
  const [{ player, isNative }, last, theirs] = [answer, lastSync(), usable(answer.values)];
  const wasNobody = last.player === null;
  const isBlank = player !== null && Object.keys(theirs).length === 0;
  // What was chosen here never goes to, or comes from, a player that a link made this browser.
  const carriesOver = isNative && last.isNative && (wasNobody || isBlank);
  const unsigned = wasNobody ? unsent() : last.unsigned;
  if (player === last.player || carriesOver) replaceAll({ ...preferences, ...theirs, ...unsent() });
  else replaceAll(player ? theirs : unsigned);
  keep(KEY, { player, isNative, values: theirs, unsigned: isNative ? {} : unsigned });
  await sendChanges();
}

/** One request at a time, so that they arrive in order. What fails goes with the next page. */
function sendChanges() {
  sending = sending.then(async () => {
    const [{ player }, changes] = [lastSync(), unsent()];
    if (!player || Object.keys(changes).length === 0) return;
    try {
      await api("me/preferences", "PATCH", { player, changes });
    } catch {
      return;
    }
    const last = lastSync();
    if (last.player === player) keep(KEY, { ...last, values: { ...last.values, ...changes } });
  });
  return sending;
}

/**
 * What the server last had, and what this browser had chosen while it was no player.
 * @returns {{player: string | null, isNative: boolean, values: Values, unsigned: Values}}
 */
function lastSync() {
  return { player: null, isNative: true, values: {}, unsigned: {}, ...kept(KEY) };
}

/** @returns {Values} */
function unsent() {
  /** @type {Values} */
  const known = { ...DEFAULTS, ...lastSync().values };
  const changed = Object.entries(usable(kept())).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(known[name]),
  );
  return Object.fromEntries(changed);
}

/**
 * Those that follow a player, and are of the kind that this page expects.
 * @param {Values} values
 */
function usable(values) {
  const kind = (/** @type {unknown} */ value) => Object.prototype.toString.call(value);
  const fitting = Object.entries(DEFAULTS)
    .filter(([name]) => name in values && !OF_THIS_BROWSER.includes(name))
    .filter(([name, usual]) => usual === null || kind(values[name]) === kind(usual))
    .map(([name]) => [name, values[name]]);
  return Object.fromEntries(fitting);
}
