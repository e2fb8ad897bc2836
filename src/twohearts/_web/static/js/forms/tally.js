// Entering who took what in a hand of real cards.

/** @import { Pad, Tally } from "../types.js" */
import { h } from "../lib/dom.js";
import { checkbox, field, numberInput, select } from "./fields.js";

/**
 * The fields, which write into `tally`.
 * @param {Pad} pad
 * @param {Tally} tally
 * @param {number} heartsInDeck
 */
export function tallyFields({ names, rules }, tally, heartsInDeck) {
  const hearts = names.map((name, seat) => {
    const control = numberInput(tally.hearts[seat], [0, heartsInDeck], (count) => {
      tally.hearts[seat] = count;
    });
    control.addEventListener("focus", () => control.select());
    return field(name, control);
  });

  /**
   * @param {"queen" | "jack"} card
   * @param {string} label
   */
  function taker(card, label) {
    /** @type {[number | string, string][]} */
    const options = [["", "Choose…"], ...names.entries()];
    if (names.length === 2) options.push(["dead", "Nobody: it was dead"]);
    const isNew = tally.hearts.every((count) => count === 0);
    const control = select(options, tally[card] ?? (isNew ? "" : "dead"), (seat) => {
      tally[card] = seat === "dead" ? null : Number(seat);
    });
    control.required = true;
    return field(label, control);
  }

  const trickless = names.map((name, seat) => {
    const control = checkbox(tally.no_tricks.includes(seat), (tookNone) => {
      const others = tally.no_tricks.filter((other) => other !== seat);
      tally.no_tricks = tookNone ? [...others, seat] : others;
    });
    return field(name, control, "inline");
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
