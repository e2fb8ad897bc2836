// The review's places on other screens.

/** @import { Additions } from "../../../_page/lib/slots.js" */

/** @type {Additions} */
export default {
  start: () => ({
    tool: {
      href: "/review",
      picture: "chart",
      title: "Review a record",
      line: "See what each card cost",
    },
  }),
  table: () => import("./at-table.js"),
  links: { history: { label: "Review a record from elsewhere", href: "/review" } },
};
