// What the daily deal adds to other screens.

/** @import { Additions } from "../../../_page/lib/slots.js" */
import { h } from "../../../_page/lib/dom.js";

/** @type {Additions} */
export default {
  start: () => ({
    practice: [{ title: "Daily deal", href: "/daily", line: h("span", {}, "Four hands") }],
  }),
  contest: {
    kind: "daily",
    title: "Daily deal",
    closedBy: "host",
    costOfLeaving:
      "Each hand that is left counts as the worst possible, −20. There is no second attempt.",
    howItCounts: ({ outcome }) =>
      outcome?.reason === "closed"
        ? "The game has no score, and leaves your streak as it was."
        : "What counts is how you did against par, not who took fewer points.",
    onward: ({ outcome }) =>
      outcome?.reason === "closed" ? "Back to the daily deal" : "See your score",
  },
};
