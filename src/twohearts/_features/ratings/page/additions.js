// What ratings add to other screens.

/** @import { Additions } from "../../../_page/lib/slots.js" */

/** @type {Additions} */
export default {
  table: () => import("./at-table.js"),
  links: { lobby: { label: "Ratings", href: "/ratings", topic: "ratings" } },
};
