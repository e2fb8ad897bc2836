// Whether a pad already has a change whose answer never came.

/** @import { Pad } from "#api" */
/** @import { Entry } from "./tally.js" */

/**
 * @param {Pad} pad
 * @param {number} at
 * @param {Entry} entry
 */
export function hasHand({ hands }, at, entry) {
  return at < hands.length && spelledOut(hands[at].tally) === spelledOut(entry);
}

/**
 * @param {Pad} before
 * @param {Pad} now
 * @param {number} at
 */
export function hasLostOnly(before, now, at) {
  const kept = before.hands.filter((_, hand) => hand !== at);
  return (
    kept.length === now.hands.length && kept.every(({ tally }, hand) => hasHand(now, hand, tally))
  );
}

/** @param {Entry} entry */
function spelledOut({ hearts, queen, jack, no_tricks: trickless = [] }) {
  return JSON.stringify([hearts, queen ?? null, jack ?? null, [...trickless].sort()]);
}
