// Changing a player's own name.

/** @import { Me } from "../../../_page/types.js" */
import { field } from "../../../_page/forms/fields.js";
import { api, attempt } from "../../../_page/lib/api.js";
import { h } from "../../../_page/lib/dom.js";
import { problemLine } from "../../../_page/lib/frame.js";
import { syncPreferences } from "../../../_page/lib/preference-sync.js";
import { rememberName } from "../../../_page/lib/preferences.js";

/**
 * @param {HTMLInputElement} name
 * @param {() => Promise<void>} refresh
 */
export function nameForm(name, refresh) {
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
  const form = h(
    "form",
    { class: "link-row", onsubmit: save },
    field("Your name", name),
    h("button", { class: "button" }, "Save"),
  );
  return [form, problem, news];
}
