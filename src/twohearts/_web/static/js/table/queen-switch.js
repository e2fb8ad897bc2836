// The offer made when a two-player table refuses the queen of spades.

import { button, h } from "../lib/dom.js";
import { preferences, remember } from "../lib/preferences.js";

/** @param {string} game */
export function queenSwitchOffer(game) {
  const accepted = "It is on for your next game.";
  const accept = button(
    "Use it in the next game",
    () => {
      remember({
        queenSwitchAt: game,
        settings: { ...preferences.settings, queen_any_time: true },
      });
      accept.replaceWith(accepted);
    },
    "small",
  );
  const offer = preferences.queenSwitchAt === game ? accepted : accept;
  return h("p", {}, "The house rule “The Q♠ may be played at any time” would allow it. ", offer);
}
