// The host's page, for the server's owner.

import { api, loadChoices } from "../../../_page/lib/api.js";
import { keepAskingInView } from "../../../_page/lib/asking.js";
import { showPage } from "../../../_page/lib/frame.js";
import { admissionPanel, keyPanel, summaryPanel } from "./club.js";
import { playersPanel, reportsPanel, tablesPanel } from "./lists.js";
import { manage } from "./player.js";

const REFRESH_SECONDS = 10;

export async function show() {
  const [overview, { longestName }] = await Promise.all([api("GET /host"), loadChoices()]);
  const refresh = async () => {
    const [latest] = await Promise.all([api("GET /host"), ...lists.map((list) => list.reload())]);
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
