// A player's own page.

import { actingFor, hasBecomeAnother } from "../../../_page/lib/acting.js";
import { api, loadChoices } from "../../../_page/lib/api.js";
/** @import { Me } from "../../../_page/types.js" */
import { keepAskingInView } from "../../../_page/lib/asking.js";
import { fill, h, link } from "../../../_page/lib/dom.js";
import { panel, showPage } from "../../../_page/lib/frame.js";
import { syncPreferences } from "../../../_page/lib/preference-sync.js";
import { blockedPanel } from "../../lobby/page/blocked.js";
import { notificationSwitch } from "../../notifications/page/notifications.js";
import { latestPartners } from "../../partners/page/list.js";
import { choicesPanel } from "./choices.js";
import { Devices } from "./devices.js";
import { Merging } from "./merging.js";
import { OwnData } from "./own-data.js";
import { portrait } from "./portrait.js";
import { Recovery } from "./recovery.js";

const REFRESH_SECONDS = 4;

export async function show() {
  /** @type {Promise<Me>} */
  const loading = api("me");
  const [me, choices] = await Promise.all([loading, loadChoices()]);
  let asked = 0;
  const refresh = async () => {
    const turn = ++asked;
    if (ownData.isErasing) return;
    /** @type {Me} */
    const latest = await api("me");
    if (turn !== asked || ownData.isErasing) return;
    if (hasBecomeAnother({ player: latest.id, isNative: latest.isNative })) {
      location.reload();
      return;
    }
    if (latest.id && latest.id !== actingFor()) await syncPreferences(); // It is a player now.
    for (const part of parts) part.show(latest);
  };
  const [merging, devices] = [new Merging(me, refresh), new Devices(me, refresh)];
  const [recovery, ownData] = [new Recovery(refresh), new OwnData()];
  const lead = h("p", { class: "lead" });
  const introduction = { show: (/** @type {Me} */ now) => fill(lead, whoYouAre(now)) };
  const parts = [introduction, merging, devices, recovery, ownData];
  for (const part of parts) part.show(me);
  const partners = latestPartners();
  const [blocked] = await Promise.all([blockedPanel(), partners.load()]);
  showPage(
    "You",
    lead,
    me.player?.owner && h("p", {}, link("Host this server", "/host")),
    merging.element,
    choicesPanel(me, choices.longestName, refresh),
    devices.element,
    partners.element,
    blocked,
    panel("Notifications", notificationSwitch()),
    recovery.element,
    ownData.element,
  );
  document.querySelector("main")?.classList.add("me");
  if (location.hash === "#recover") recovery.element.querySelector("input")?.focus();
  // Another device may use a link, or ask to merge, while this page is open.
  keepAskingInView(refresh, REFRESH_SECONDS);
}

/** @param {Me} me */
function whoYouAre({ player }) {
  return [
    player && ["You are ", portrait(player), ". "],
    "There is no account: each of your browsers knows you by a cookie.",
  ];
}
