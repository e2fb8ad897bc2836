// Pasting a link that lets a browser in. A page that is installed has no address bar for it.

import { field } from "../forms/fields.js";
import { attempt, leaveFor } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { problemLine } from "../lib/frame.js";

/** A device link, the members' link or the owner's address, with any text around it. */
const LINK = /\/(device#|members#|(?:host)?#key=)[0-9a-f]{32}/;

export function linkForm() {
  const typing = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  const pasted = h("input", { type: "text", inputmode: "url", required: true, ...typing });
  const problem = problemLine();
  const onsubmit = attempt(problem, async () => {
    // Without its origin: the other device may know this server by another address.
    const address = pasted.value.match(LINK)?.[0];
    if (!address) throw new Error("That is not a whole device link. Copy it to its very end.");
    await leaveFor(address);
  });
  return h(
    "form",
    { class: "stack", onsubmit },
    h(
      "div",
      { class: "link-row" },
      field("Paste the link", pasted),
      h("button", { class: "button" }, "Open"),
    ),
    problem,
  );
}
