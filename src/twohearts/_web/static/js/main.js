// Draws the screen that the address names.

import { applySuitColours } from "./cards/colours.js";
import { searchMeanwhile } from "./club/search-flag.js";
import { followEvening } from "./contests/following.js";
import { messageOf, Refused } from "./lib/api.js";
import { h, link } from "./lib/dom.js";
import { applyTheme, showPage } from "./lib/frame.js";
import { prepareForOffline } from "./lib/offline.js";
import { presentKey } from "./lib/owner-key.js";
import { watchPending } from "./lib/pending.js";
import { syncPreferences } from "./lib/preference-sync.js";
import { ignoreRepeatedPresses } from "./lib/repeats.js";

/** @type {Record<string, () => Promise<{show: (id: string) => unknown}>>} */
const SCREENS = {
  "": () => import("./screens/start.js"),
  new: () => import("./screens/setup.js"),
  rules: () => import("./screens/rules.js"),
  strategy: () => import("./screens/strategy.js"),
  history: () => import("./screens/history.js"),
  me: () => import("./screens/me.js"),
  device: () => import("./screens/device.js"),
  daily: () => import("./screens/daily.js"),
  "daily/": () => import("./screens/daily.js"),
  host: () => import("./screens/host.js"),
  members: () => import("./screens/members.js"),
  evenings: () => import("./screens/evenings.js"),
  "evening/": () => import("./screens/evening.js"),
  learn: () => import("./screens/learn.js"),
  "learn/": () => import("./screens/learn.js"),
  puzzles: () => import("./screens/puzzles.js"),
  "puzzles/": () => import("./screens/puzzles.js"),
  mistakes: () => import("./screens/mistakes.js"),
  pad: () => import("./screens/new-pad.js"),
  "pad/": () => import("./screens/pad.js"),
  "table/": () => import("./screens/table.js"),
  "join/": () => import("./screens/join.js"),
  review: () => import("./screens/upload.js"),
  "review/": () => import("./screens/review.js"),
  "shared/": () => import("./screens/shared-review.js"),
  lobby: () => import("./screens/lobby.js"),
  ratings: () => import("./screens/ratings.js"),
  "ratings/": () => import("./screens/rating.js"),
  partners: () => import("./screens/partners.js"),
  "partners/": () => import("./screens/partner.js"),
};

const LISTS_OF_GAMES = ["", "history"];

async function showAddressedScreen() {
  const [, name, id, ...rest] = location.pathname.replace(/(.)\/$/, "$1").split("/");
  const address = id ? `${name}/` : name;
  if (rest.length > 0 || !Object.hasOwn(SCREENS, address)) {
    showDeadEnd("There is no such page", "Check the address: part of it may be missing.");
    return;
  }
  try {
    const [screen, own] = await Promise.all([
      SCREENS[address](),
      presentKey().then(syncPreferences),
    ]);
    applyTheme();
    applySuitColours();
    watchPending();
    searchMeanwhile();
    if (name !== "evening") followEvening(); // That screen does so itself.
    await screen.show(id ?? "");
    if (own?.keptApart && LISTS_OF_GAMES.includes(address)) {
      const { keptApartNotice } = await import("./me/kept-apart.js");
      document.querySelector("main")?.before(keptApartNotice(own.keptApart));
    }
  } catch (error) {
    if (error instanceof Refused && error.isShutOut) {
      (await import("./screens/shut-out.js")).show(error);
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
