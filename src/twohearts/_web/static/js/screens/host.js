// The host's page, for the server's owner.

import { admissionPanel, keyPanel, summaryPanel } from "../host/club.js";
import { playersPanel, reportsPanel, tablesPanel } from "../host/lists.js";
import { manage } from "../host/player.js";
import { api, loadChoices } from "../lib/api.js";
/** @import { HostOverview } from "../types.js" */
import { keepAskingInView } from "../lib/asking.js";
import { showPage } from "../lib/frame.js";

const REFRESH_SECONDS = 10;

export async function show() {
  /** @type {Promise<HostOverview>} */
  const loading = api("host");
  const [overview, { longestName }] = await Promise.all([loading, loadChoices()]);
  const refresh = async () => {
    const [latest] = await Promise.all([api("host"), ...lists.map((list) => list.reload())]);
    for (const part of parts) part.show(latest);
  };
  const desk = { refresh, manage: (/** @type {string} */ id) => manage(id, longestName, refresh) };
  const lists = [reportsPanel(desk), playersPanel(desk), tablesPanel(desk)];
  const parts = [summaryPanel(), admissionPanel()];
  for (const part of parts) part.show(overview);
  await Promise.all(lists.map((list) => list.reload()));
  const [summary, admission] = parts.map((part) => part.element);
  showPage("Host", summary, ...lists.map((list) => list.element), admission, keyPanel());
  document.querySelector("main")?.classList.add("host");
  keepAskingInView(async () => document.querySelector("dialog") ?? refresh(), REFRESH_SECONDS);
}
