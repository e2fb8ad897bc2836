// What evenings add to other screens.

/** @import { Additions } from "../../../_page/lib/slots.js" */
import { followEvening, followedEvening } from "./following.js";

/** @type {Additions} */
export default {
  onEveryScreen() {
    // An evening's own screens see to it themselves.
    if (!location.pathname.startsWith("/evening/")) followEvening();
  },
  start() {
    const href = `/evening/${followedEvening()}`;
    return followedEvening() ? { wayBack: { href, label: "Back to the evening" } } : {};
  },
  table: () => import("./following.js"),
  links: {
    lobby: { label: "Duplicate evenings", href: "/evenings", topic: "evenings" },
    host: { label: "Open an evening", href: "/evenings" },
  },
  organisers: "may run evenings",
  contest: {
    kind: "evening",
    title: "Duplicate evening",
    closedBy: "organiser",
    costOfLeaving:
      "You score 0% for the hands that are left, and sit out until you say that you are back.",
    howItCounts({ outcome, resigned, seat }) {
      if (outcome?.reason === "closed") return "You score 50% for each hand that was not finished.";
      if (outcome?.reason === "called-off")
        return "Neither player came, so both score 0% for this round.";
      if (resigned !== null)
        return `You score ${resigned === seat ? 0 : 60}% for each hand that was not finished.`;
      return "What counts is how you did against the others who held your cards.";
    },
    onward: () => "Back to the evening",
  },
};
