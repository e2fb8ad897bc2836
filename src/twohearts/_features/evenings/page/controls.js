// What an evening's organiser can do.

/** @import { Entrant, Evening } from "../../../_page/types.js" */
import { copyBox } from "../../../_page/forms/copy-box.js";
import { api, attempt, leaveFor } from "../../../_page/lib/api.js";
import { confirmed } from "../../../_page/lib/dialog.js";
import { bdi, button, fill, h, refill, setAttributes } from "../../../_page/lib/dom.js";
import { note, panel, problemLine } from "../../../_page/lib/frame.js";
import { qrCode } from "../../account/page/qr-code.js";
import { reachPanel } from "../../reach/page/reach.js";

const STATUSES = { asking: "", in: "", away: "away", withdrawn: "withdrawn", refused: "kept out" };

export class Controls {
  #problem = problemLine();
  #actions = h("div", { class: "row" });
  #asking = h("div", { class: "stack" });
  #entrants = h("div");
  #invitation = h("details", {}, h("summary", {}, "Link and QR code"));
  element = panel(
    "Organiser",
    this.#actions,
    this.#problem,
    this.#asking,
    this.#invitation,
    h("details", {}, h("summary", {}, "Entrants"), this.#entrants),
  );
  #path;
  #refresh;
  #takesEntries = false;

  /**
   * @param {Evening} evening
   * @param {() => Promise<void>} refresh
   */
  constructor({ id }, refresh) {
    this.#path = `evenings/${id}`;
    this.#refresh = refresh;
    attempt(this.#problem, () => this.#drawInvitation())();
  }

  /** @param {Evening} evening */
  show(evening) {
    if (this.#takesEntries !== (evening.phase === "entries")) {
      this.#takesEntries = !this.#takesEntries;
      this.#invitation.open = this.#takesEntries; // Later it would push the standings out of view.
    }
    const entrants = evening.entrants ?? [];
    const asking = entrants.filter(({ status }) => status === "asking" && evening.phase !== "over");
    const known = entrants.filter(({ status }) => status !== "asking");
    refill(this.#actions, this.#actionsFor(evening));
    refill(
      this.#asking,
      asking.length > 0 && [
        h("h3", {}, "Asking to play"),
        note("Admit each person once: with a second name they could see the cards first."),
        this.#list(asking),
      ],
    );
    refill(this.#entrants, known.length ? this.#list(known) : note("Nobody is admitted yet."));
  }

  async #drawInvitation() {
    const [address, code] = [copyBox("Evening link"), h("div")];
    const drawLink = attempt(this.#problem, async () => {
      const { link, qrCode: rows } = await api(`${this.#path}/link`);
      address.show(link);
      fill(code, qrCode("QR code of the evening’s link", rows));
    });
    const whoCanOpen = reachPanel(await api("reach"), () => drawLink());
    this.#invitation.append(h("div", { class: "stack" }, address.element, code, whoCanOpen));
  }

  /** @param {Evening} evening */
  #actionsFor({ phase, round, rounds }) {
    const begin = this.#sending("PUT", `/rounds/${round + 1}`);
    const close = this.#sending("POST", `/rounds/${round}/close`);
    const end = this.#sending("POST", "/end");
    const remove = attempt(this.#problem, async () => {
      await api(this.#path, "DELETE");
      await leaveFor("/evenings");
    });
    const isInPlay = phase === "round";
    return [
      phase === "entries" && button("Begin round 1", begin, "primary"),
      phase === "break" && button(`Begin round ${round + 1} now`, begin, "primary"),
      isInPlay &&
        askingFirst(`End round ${round} now`, "Hands that are not finished count as 50%.", close),
      isInPlay &&
        round < rounds &&
        askingFirst("Make this the last round", "It is played out.", end),
      phase === "break" && askingFirst("End the evening", "The standings become final.", end),
      (phase === "entries" || phase === "over") &&
        askingFirst(
          "Delete the evening",
          "Its link, standings and deals are gone for good.",
          remove,
        ),
    ];
  }

  /** @param {Entrant[]} entrants */
  #list(entrants) {
    const items = entrants.map(({ number, name, status }) => {
      const ruling = (/** @type {string} */ label, /** @type {boolean} */ admitted) => {
        const send = this.#sending("PUT", `/entrants/${number}`, { admitted });
        const control = button(label, send, admitted ? "small primary" : "small");
        return setAttributes(control, { "aria-label": `${label} ${name}`, "data-entrant": number });
      };
      const tag = STATUSES[status] && h("span", { class: "tag" }, STATUSES[status]);
      const rulings = [
        ["asking", "away", "refused"].includes(status) && ruling("Admit", true),
        status !== "refused" && ruling(status === "asking" ? "Refuse" : "Remove", false),
      ];
      const who = h("span", { class: "title" }, bdi(name), tag);
      return h("li", {}, who, h("span", { class: "row" }, rulings));
    });
    return h("ul", { class: "entries" }, items);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  #sending(method, path, body) {
    return attempt(this.#problem, async () => {
      await api(this.#path + path, method, body);
      await this.#refresh();
    });
  }
}

/**
 * @param {string} label
 * @param {string} consequence
 * @param {() => unknown} act
 */
function askingFirst(label, consequence, act) {
  return button(label, async () => (await confirmed(`${label}?`, consequence, label)) && act());
}
