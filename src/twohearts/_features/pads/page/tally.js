// Entering who took what in a hand of real cards.

/** @import { Pad, Tally } from "#api" */
import { checkbox, field, numberInput, select } from "../../../_page/forms/fields.js";
import { bdi, h } from "../../../_page/lib/dom.js";
import { TabMemory } from "../../../_page/lib/tab-memory.js";

/**
 * A tally in the making. A card's taker is missing until chosen, and null if the card was dead.
 * @typedef {Omit<Tally, "queen" | "jack"> & Partial<Tally>} Entry
 */

/** @typedef {{content: Entry, change: (changes: Partial<Entry>) => void}} Draft */

/**
 * The next hand, which outlives a reload.
 * @param {Pad} pad
 * @returns {TabMemory<Entry>}
 */
export function nextHandDraft({ id, names }) {
  const blank = /** @type {Entry} */ ({ hearts: names.map(() => 0), no_tricks: [] });
  return new TabMemory(`pad/${id}`, blank);
}

/**
 * It is kept nowhere, so that a correction always opens on what is saved.
 * @param {Entry} saved
 * @returns {Draft}
 */
export function correctionDraft(saved) {
  return {
    content: saved,
    change(changes) {
      this.content = { ...this.content, ...changes };
    },
  };
}

/**
 * The fields, which write into `draft`.
 * @param {Pad} pad
 * @param {Draft} draft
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
    const control = checkbox(draft.content.no_tricks?.includes(seat) ?? false, (tookNone) => {
      const others = draft.content.no_tricks?.filter((other) => other !== seat) ?? [];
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
