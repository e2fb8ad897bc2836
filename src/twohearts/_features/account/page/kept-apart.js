// Telling the owner where the games are that this browser had before it showed the key.

/** @import { Portrait } from "#api" */
import { h } from "../../../_page/lib/dom.js";
import { portrait } from "../../../_page/lib/portrait.js";

/** @param {Portrait} earlier */
export function keptApartNotice(earlier) {
  return h(
    "aside",
    { class: "notice kept-apart", "aria-label": "Your earlier games" },
    "This browser is now the server's owner. The games that it had as ",
    portrait(earlier),
    " are kept apart. ",
    h("a", { href: "/me" }, "Merge them, or go back"),
    ".",
  );
}
