// Draws the screen that the address names.

import { applySuitColours } from "./cards/colours.js";
import { actingFor } from "./lib/acting.js";
import { messageOf, Refused } from "./lib/api.js";
import { h, link } from "./lib/dom.js";
import { applyTheme, showPage } from "./lib/frame.js";
import { prepareForOffline } from "./lib/offline.js";
import { presentKey } from "./lib/owner-key.js";
import { watchPending } from "./lib/pending.js";
import { syncPreferences } from "./lib/preference-sync.js";
import { ignoreRepeatedPresses } from "./lib/repeats.js";
import { added, loadAdditions } from "./lib/slots.js";

async function showAddressedScreen() {
  const [, , id] = location.pathname.split("/");
  const { screen: script, additions = "" } = document.documentElement.dataset;
  if (!script) {
    showDeadEnd("There is no such page", "Check the address: part of it may be missing.");
    return;
  }
  const adding = loadAdditions(additions.split(" ").filter(Boolean));
  try {
    const [screen, own] = await Promise.all([
      import(script),
      presentKey().then(syncPreferences),
      adding,
    ]);
    applyTheme();
    applySuitColours();
    // A page that is shut out acts for nobody, and has nothing to follow.
    if (actingFor() !== undefined) {
      watchPending();
      for (const begin of added("onEveryScreen")) begin();
    }
    await screen.show(id ?? "");
    if (own) for (const add of added("afterScreen")) add(own);
  } catch (error) {
    await adding.catch(() => {});
    const [shutOut] = added("shutOut");
    if (error instanceof Refused && error.isShutOut && shutOut) shutOut(error);
    else showDeadEnd("That did not work", messageOf(error));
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
