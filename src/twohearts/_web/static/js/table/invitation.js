// What the host sends to friends: the link, and its QR code.

import { field, nameInput } from "../forms/fields.js";
import { api, attempt, loadChoices } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { problemLine } from "../lib/frame.js";
import { preferences, rememberName } from "../lib/preferences.js";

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
  const [{ link, reachable, shared }, choices] = await Promise.all([
    api(`games/${game}/invitation`),
    loadChoices(),
  ]);
  const address = h("input", { type: "text", readonly: true, value: link });
  address.addEventListener("focus", () => address.select());
  const copy = button("Copy", async () => {
    address.select();
    // Pages on the local network are not a secure context, and have no clipboard object.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    copy.textContent = copied || document.execCommand("copy") ? "Copied" : "Copy it by hand";
  });
  const name = nameInput(preferences.names[0] ?? "", choices.longestName);
  name.addEventListener("change", () => {
    rememberName(name.value);
    if (name.value.trim()) rename(name.value);
  });
  const advice = shared
    ? ["This computer is on no network, so the link works on it alone."]
    : [
        "For now this link works on this computer alone. To let in other devices on your network, stop the server and start it again with ",
        h("code", {}, "--share"),
        ". This table will still be here.",
      ];
  return [
    h("div", { class: "link-row" }, field("Invite link", address), copy),
    h(
      "div",
      { class: "qr-row" },
      h("img", { src: `/api/games/${game}/invitation.svg`, alt: "QR code of the invitation" }),
      h(
        "div",
        { class: "stack" },
        h(
          "p",
          { class: "note" },
          "Or let them scan this. The cards are dealt when the last seat is taken.",
        ),
        field("Your name", name),
      ),
    ),
    !reachable && h("p", { class: "notice" }, advice),
  ];
}
