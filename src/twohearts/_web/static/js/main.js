// Draws the screen that the address names.

import { h } from "./lib/dom.js";
import { applyTheme, showPage } from "./lib/frame.js";

/** @type {Record<string, () => Promise<{show: (id: string) => unknown}>>} */
const SCREENS = {
  "": () => import("./screens/start.js"),
  new: () => import("./screens/setup.js"),
  rules: () => import("./screens/rules.js"),
  history: () => import("./screens/history.js"),
  pad: () => import("./screens/new-pad.js"),
  "pad/": () => import("./screens/pad.js"),
  "table/": () => import("./screens/table.js"),
  "join/": () => import("./screens/join.js"),
  review: () => import("./screens/upload.js"),
  "review/": () => import("./screens/review.js"),
};

applyTheme();
// A page that the Back button restores would show games as they were, with its buttons still busy.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const [, name = "", id = ""] = location.pathname.split("/");
try {
  const screen = await SCREENS[id ? `${name}/` : name]();
  await screen.show(id);
} catch (error) {
  showPage(
    "That did not work",
    h("p", { role: "alert" }, error instanceof Error ? error.message : String(error)),
    h("p", {}, h("a", { class: "button primary", href: "/" }, "Back to the start")),
  );
}
