// What a player could know at the table: the earlier tricks, and who has run out of a suit.

/** @import { Deal, Rules, State } from "#api" */
import { cardRow } from "../../../_page/cards/card.js";
import { cardLabel, SUIT_NAMES, SUITS } from "../../../_page/cards/names.js";
import { bdi, h } from "../../../_page/lib/dom.js";
import { list } from "../../../_page/lib/words.js";
import { does, trickAt } from "../../../_page/table/reading.js";

/** @param {State} state */
export function earlierTricks(state) {
  const { deal, own } = state;
  if (!deal) return [];
  const passed = own?.passed.length && `You passed the ${list(own.passed.map(cardLabel))}.`;
  const rows = deal.winners.map((winner, number) => {
    const plays = trickAt(deal, number);
    const cards = plays.map(([, card]) => card);
    const story = [does(state, plays[0][0], "lead"), ". ", does(state, winner, "take"), " it."];
    return h("li", {}, cardRow(cards, "small"), h("span", {}, story));
  });
  return [
    passed ? h("p", {}, passed) : null,
    rows.length ? h("ol", { class: "earlier-tricks" }, rows) : h("p", {}, "None yet."),
  ];
}

/**
 * A sentence for each other player who has failed to follow a suit.
 * @param {State} state
 * @param {Rules} rules
 */
export function voids({ deal, seat, seats }, rules) {
  return seats.map(({ name }, other) => {
    const suits = deal && other !== seat ? suitsNotFollowed(deal, other, rules) : [];
    return suits.length > 0 && [" ", bdi(name), ` has ${list(suits.map((suit) => `no ${suit}`))}.`];
  });
}

/**
 * @param {Deal} deal
 * @param {number} seat
 * @param {Rules} rules
 */
function suitsNotFollowed({ plays }, seat, { settings }) {
  const led = plays.flatMap(([player, card], at) => {
    const suit = plays[at - (at % settings.players)][1][1];
    const isFree = card === "QS" && settings.queen_any_time;
    return player === seat && card[1] !== suit && !isFree ? [suit] : [];
  });
  return SUITS.filter((suit) => led.includes(suit)).map((suit) => SUIT_NAMES[suit]);
}
