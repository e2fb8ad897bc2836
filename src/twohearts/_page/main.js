// Draws the screen that the address names.

import { followEvening } from "../_features/evenings/page/following.js";
import { searchMeanwhile } from "../_features/lobby/page/search-flag.js";
import { applySuitColours } from "./cards/colours.js";
import { messageOf, Refused } from "./lib/api.js";
import { h, link } from "./lib/dom.js";
import { applyTheme, showPage } from "./lib/frame.js";
import { prepareForOffline } from "./lib/offline.js";
import { presentKey } from "./lib/owner-key.js";
import { watchPending } from "./lib/pending.js";
import { syncPreferences } from "./lib/preference-sync.js";
import { ignoreRepeatedPresses } from "./lib/repeats.js";

const LISTS_OF_GAMES = ["", "history"];

async function showAddressedScreen() {
  const [, name, id] = location.pathname.split("/");
  const script = document.documentElement.dataset.screen;
  if (!script) {
    showDeadEnd("There is no such page", "Check the address: part of it may be missing.");
    return;
  }
  try {
    const [screen, own] = await Promise.all([import(script), presentKey().then(syncPreferences)]);
    applyTheme();
    applySuitColours();
    watchPending();
    searchMeanwhile();
    if (name !== "evening") followEvening(); // That screen does so itself.
    await screen.show(id ?? "");
    if (own?.keptApart && LISTS_OF_GAMES.includes(name)) {
      const { keptApartNotice } = await import("../_features/account/page/kept-apart.js");
      document.querySelector("main")?.before(keptApartNotice(own.keptApart));
    }
  } catch (error) {
    if (error instanceof Refused && error.isShutOut) {
      (await import("../_features/account/page/shut-out.js")).show(error);
    } else showDeadEnd("That did not work", messageOf(error));
  }
}

/**
 * @param {string} title
 * @param {string} reason
 */
function showDeadEnd(title, reason) {
  const back = link("Back to the start", "/", "primary");
  showPage(title, h("p", { role: "alert" }, reason), h("p", {}, back));
}

// Only once the styles have loaded: it is they that hide the notice from a browser new enough.
addEventListener("load", () => {
  if (document.querySelector(".too-old")?.getClientRects().length) return;
  applyTheme();
  ignoreRepeatedPresses();
  // A page that the Back button restores would show games as they were, its buttons still busy.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  showAddressedScreen().then(prepareForOffline);
});
