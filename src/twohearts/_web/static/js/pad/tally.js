// Entering who took what in a hand of real cards.

/** @import { Pad, Tally } from "../types.js" */
import { checkbox, field, numberInput, select } from "../forms/fields.js";
import { bdi, h } from "../lib/dom.js";
import { TabMemory } from "../lib/tab-memory.js";

/**
 * A tally in the making. A card's taker is missing until chosen, and null if the card was dead.
 * @typedef {Omit<Tally, "queen" | "jack"> & Partial<Tally>} Entry
 */

/**
 * @param {Pad} pad
 * @param {number | null} corrected The hand being corrected; null for the next hand.
 * @returns {TabMemory<Entry>}
 */
export function entryDraft({ id, names, hands }, corrected) {
  if (corrected === null) {
    const blank = /** @type {Entry} */ ({ hearts: names.map(() => 0), no_tricks: [] });
    return new TabMemory(`pad/${id}`, blank);
  }
  // Named for what it corrects, so that it never opens on a hand that has changed since.
  const tally = /** @type {Entry} */ (hands[corrected].tally);
  return new TabMemory(`pad/${id}/${corrected}/${JSON.stringify(tally)}`, tally);
}

/**
 * The fields, which write into `draft`.
 * @param {Pad} pad
 * @param {TabMemory<Entry>} draft
 * @param {number} heartsInDeck
 */
export function tallyFields({ names, rules }, draft, heartsInDeck) {
  const hearts = names.map((name, seat) => {
    const control = numberInput(draft.content.hearts[seat], [0, heartsInDeck], (count) =>
      draft.change({ hearts: draft.content.hearts.with(seat, count) }),
    );
    control.addEventListener("focus", () => control.select());
    return field(bdi(name), control);
  });

  /**
   * @param {"queen" | "jack"} card
   * @param {string} label
   */
  function taker(card, label) {
    /** @type {[number | string, string][]} */
    const options = [["", "Choose…"], ...names.entries()];
    if (names.length === 2) options.push(["dead", "Nobody: it was dead"]);
    const taken = draft.content[card];
    const control = select(options, taken === null ? "dead" : taken, (seat) => {
      const chosen = seat === "dead" ? null : Number(seat);
      draft.change({ [card]: seat === "" ? undefined : chosen });
    });
    control.required = true;
    return field(label, control);
  }

  const trickless = names.map((name, seat) => {
    const control = checkbox(draft.content.no_tricks.includes(seat), (tookNone) => {
      const others = draft.content.no_tricks.filter((other) => other !== seat);
      draft.change({ no_tricks: tookNone ? [...others, seat] : others });
    });
    return field(bdi(name), control, "inline");
  });

  return [
    h(
      "fieldset",
      {},
      h("legend", {}, "Hearts taken"),
      h("div", { class: "fields narrow" }, hearts),
    ),
    h(
      "div",
      { class: "fields" },
      taker("queen", "Who took the Q♠?"),
      rules.settings.jack_bonus > 0 && taker("jack", "Who took the J♦?"),
    ),
    rules.settings.no_tricks_bonus > 0 &&
      h("fieldset", { class: "settings" }, h("legend", {}, "Took no trick"), trickless),
  ];
}
