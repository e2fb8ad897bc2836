// What is sent to friends: the link, and its QR code.

import { copyBox } from "../forms/copy-box.js";
import { field, nameInput } from "../forms/fields.js";
import { addressOf, api, attempt, loadChoices } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { note, problemLine } from "../lib/frame.js";
import { preferences, rememberName } from "../lib/preferences.js";
import { whoCanOpen } from "../lib/slots.js";

/**
 * @param {string} game
 * @param {(name: string) => void} rename
 */
export function invitation(game, rename) {
  const details = h("div", { class: "stack" });
  const problem = problemLine();
  attempt(problem, async () => fill(details, await linkDetails(game, rename)))();
  return [details, problem];
}

/**
 * @param {string} game
 * @param {(name: string) => void} rename
 */
async function linkDetails(game, rename) {
  const invited = api("GET /games/{game}/invitation", { game });
  const [{ link }, choices] = await Promise.all([invited, loadChoices()]);
  const address = copyBox("Invite link");
  const code = h("img", { alt: "QR code of the invitation" });
  const showAt = (/** @type {string} */ origin) => {
    address.show(origin + new URL(link).pathname);
    // The query is only there to make the browser fetch the new code.
    const image = addressOf("GET /games/{game}/invitation.svg", { game });
    code.src = `${image}?at=${encodeURIComponent(origin)}`;
  };
  showAt(new URL(link).origin);
  const name = nameInput(preferences.names[0] ?? "", choices.longestName);
  name.addEventListener("change", () => {
    rememberName(name.value);
    if (name.value.trim()) rename(name.value);
  });
  return [
    address.element,
    await whoCanOpen(showAt),
    h(
      "div",
      { class: "qr-row" },
      code,
      h(
        "div",
        { class: "stack" },
        note("Or let them scan this. The cards are dealt when the last seat is taken."),
        field("Your name", name),
      ),
    ),
  ];
}
