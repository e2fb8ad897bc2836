// A player's name and preferences.

/** @import { Me } from "../types.js" */
import { suitColoursField } from "../cards/colours.js";
import { checkbox, field, nameInput, select } from "../forms/fields.js";
import { api, attempt } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { applyTheme, panel, problemLine } from "../lib/frame.js";
import { syncPreferences } from "../lib/preference-sync.js";
import { preferences, remember, rememberName } from "../lib/preferences.js";
import { lastCardField } from "../table/last-card.js";
import { paceField } from "../table/pace.js";

/** @type {[string, string][]} */
const THEMES = [
  ["", "As the device"],
  ["light", "Light"],
  ["dark", "Dark"],
];

/**
 * @param {Me} me
 * @param {number} longestName
 * @param {() => Promise<void>} refresh
 */
export function choicesPanel(me, longestName, refresh) {
  const name = nameInput(me.name ?? preferences.names[0] ?? "", longestName);
  const [problem, news] = [problemLine(), h("p", { class: "note", role: "status" })];
  const save = attempt(problem, async () => {
    /** @type {Me} */
    const saved = await api("me/name", "PUT", { name: name.value });
    rememberName(saved.name ?? "");
    await syncPreferences();
    await refresh();
    news.textContent = "Saved, for the games that you start or join from now on.";
  });
  name.addEventListener("change", () => save());
  name.addEventListener("input", () => news.replaceChildren());
  const theme = select(THEMES, preferences.theme, (theme) => {
    remember({ theme });
    applyTheme();
  });
  const sound = checkbox(!preferences.muted, (isOn) => remember({ muted: !isOn }));
  return panel(
    "Name and preferences",
    h(
      "form",
      { class: "link-row", onsubmit: save },
      field("Your name", name),
      h("button", { class: "button" }, "Save"),
    ),
    problem,
    news,
    h("div", { class: "fields" }, paceField(), field("Theme", theme)),
    h(
      "div",
      { class: "row switches" },
      field("Sounds", sound, "switch"),
      suitColoursField(),
      lastCardField(),
    ),
    h("p", { class: "note" }, "These follow you to each device, with your level and house rules."),
  );
}
