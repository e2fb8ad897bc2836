// The players that this device was before: going back to one, or merging it.

/** @import { EarlierPlayer, Me, MergeOffer, Portrait } from "../types.js" */
import { api, attempt } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { button, h, refill } from "../lib/dom.js";
import { panel, problemLine } from "../lib/frame.js";
import { signOutHere } from "./devices.js";
import { nameOf, portrait } from "./portrait.js";

export class Merging {
  #entries = h("div", { class: "stack" });
  #problem = problemLine();
  element = panel("Two players, one person?", this.#entries, this.#problem);
  #me;
  #refresh;

  /**
   * @param {Me} me
   * @param {() => Promise<void>} refresh
   */
  constructor(me, refresh) {
    this.#me = me;
    this.#refresh = refresh;
  }

  /** @param {Me} me */
  show(me) {
    this.#me = me;
    const { player, earlier, mergeOffers } = me;
    const unoffered = earlier.filter(({ offered }) => !offered);
    this.element.hidden = unoffered.length + mergeOffers.length === 0;
    if (!player) return;
    refill(
      this.#entries,
      mergeOffers.map((offer) => this.#offer(offer, player)),
      unoffered.map((before) => this.#earlier(before, player, before === earlier[0])),
    );
  }

  /**
   * @param {EarlierPlayer} before
   * @param {Portrait} player
   * @param {boolean} isLatest
   */
  #earlier(before, player, isLatest) {
    const goBack = () => signOutHere(this.#me, "Go back?", "Go back");
    const offer = async () => {
      const question = ["Is ", nameOf(player), " really you?"];
      const consequence = [
        "Every device of ",
        portrait(player),
        " will have all the games of ",
        portrait(before.player),
        ", and see their cards. That cannot be undone. ",
        h("strong", {}, "If somebody else sent you the link, do not merge."),
      ];
      if (await confirmed(question, consequence, "Ask to merge")) {
        await api(`me/merges/${before.id}`, "PUT");
      }
    };
    return h(
      "div",
      { class: "stack", "data-player": before.id },
      h(
        "p",
        {},
        "Earlier, this device was ",
        portrait(before.player),
        ". That player's games are kept apart.",
      ),
      h(
        "div",
        { class: "row" },
        isLatest && this.#action(h("span", {}, "Go back to ", nameOf(before.player)), goBack),
        !before.player.owner && this.#action("Merge the two", offer),
      ),
    );
  }

  /**
   * @param {MergeOffer} offer
   * @param {Portrait} player
   */
  #offer(offer, player) {
    const accept = async () => {
      const devices = player.owner
        ? "That player's other devices are signed out, so that none becomes the owner."
        : "That player's devices become yours, and see your cards.";
      const consequence = [portrait(offer.player), `: ${devices} That cannot be undone.`];
      if (await confirmed("Are both players you?", consequence, "Merge")) {
        await api(`me/merges/${offer.id}`, "POST");
      }
    };
    const decline = () => api(`me/merges/${offer.id}`, "DELETE");
    return h(
      "div",
      { class: "stack", "data-player": offer.id },
      h(
        "p",
        { class: "notice" },
        `${offer.device} asks to merge `,
        portrait(offer.player),
        " into ",
        portrait(player),
        offer.acceptable ? "." : ". To confirm, open this page on another of your devices.",
      ),
      h(
        "div",
        { class: "row" },
        offer.acceptable && this.#action("Confirm the merge", accept),
        this.#action("Do not merge", decline),
      ),
    );
  }

  /**
   * @param {Node | string} label
   * @param {() => Promise<unknown>} work
   */
  #action(label, work) {
    return button(
      label,
      attempt(this.#problem, () => work().then(this.#refresh)),
    );
  }
}
