// Whether a game with friends is played over days or in one sitting.

/** @import { TableInfo } from "../types.js" */
import { preferences, remember } from "../lib/preferences.js";
import { field, select } from "./fields.js";

/** @typedef {TableInfo["tempo"]} Tempo */

/** @type {Record<Tempo, string>} */
export const TEMPO_SENTENCES = {
  days: "A game over days: play when you like, and your seat waits for you.",
  sitting: "A game in one sitting: the computer may stand in for somebody who holds it up.",
};

/**
 * @param {number} players
 * @returns {Tempo}
 */
export function chosenTempo(players) {
  const { tempo } = preferences;
  return tempo === "days" || tempo === "sitting" ? tempo : usualTempo(players);
}

/** @param {number} players */
export function tempoField(players) {
  const control = select(
    [
      ["days", "Over days"],
      ["sitting", "In one sitting"],
    ],
    chosenTempo(players),
    (tempo) => remember({ tempo: tempo === usualTempo(players) ? "" : tempo }),
  );
  return field("With a friend", control);
}

/** @param {number} players */
function usualTempo(players) {
  return players === 2 ? "days" : "sitting";
}
