"""What a card is worth to a player who will still not see the dead cards at the next turn.

The open-hand margin, averaged over the deals, assumes that every later guess comes right. This
search makes the player pick one card for all the deals that it cannot tell apart. The opponent
plays a best open-hand card, each as often as the others, and so tells some deals apart.
"""

from typing import Final

import numpy as np

from twohearts._bots.two_player.deals import Floats, Ints
from twohearts._bots.two_player.info_state import InfoState, advance, is_settled, table_card
from twohearts._bots.two_player.runs import any_of, merge_alike
from twohearts._jit import inline, kernel, lowest_bit, popcount
from twohearts._solver.position import distinct_cards, final_margin, legal_cards
from twohearts._solver.search import card_value

TURNS: Final = (0, 0, 1, 2, 3, 3, 4, 4, 4, 3, 3, 3, 2, 1)
"""How many of its own turns the player looks ahead, by the cards that it holds."""
NOT_PLAYABLE: Final = 1000
"""In place of a margin: worse for the opponent than any card."""
TIE: Final = 1e-9
_LEAST_DOUBT: Final = 0.025


@kernel
def run_margins(rules: int, memo: int, info: InfoState, hands: Ints) -> tuple[int, Ints]:
    """The first card of each run of the seat to play, and a column of margins for each.

    The margins are this seat's, whoever plays, with a row for each of the merged hands.
    """
    possible, lead = any_of(hands), info.their_points - info.my_points
    mover, other = (info.mine, possible) if info.my_turn else (possible, info.mine)
    starts = distinct_cards(mover, other | table_card(info))
    if info.my_turn:
        starts &= legal_cards(rules, mover, info.led, info.state)
    margins = np.empty((len(hands), popcount(starts)), np.int64)
    for row in range(len(hands)):
        mover, other = (info.mine, hands[row]) if info.my_turn else (hands[row], info.mine)
        legal, cards = legal_cards(rules, mover, info.led, info.state), starts
        for run in range(popcount(starts)):
            card, margin = lowest_bit(cards), NOT_PLAYABLE
            cards &= cards - 1
            if (legal >> card) & 1:
                value = card_value(rules, memo, mover, other, info.state, info.led, card)
                margin = final_margin(rules, value if info.my_turn else -value, lead)
            margins[row, run] = margin
    return starts, margins


@kernel
def open_hand_margins(rules: int, memo: int, info: InfoState, hands: Ints) -> Floats:
    """This seat's margin against each hand, if both play perfectly from here."""
    _, margins = run_margins(rules, memo, info, hands)
    values = np.empty(len(hands))
    for row in range(len(hands)):
        values[row] = highest(margins, row) if info.my_turn else lowest(margins, row)
    return values


@inline
def nth_card(cards: int, place: int) -> int:
    for _ in range(place):
        cards &= cards - 1
    return lowest_bit(cards)


@kernel
def merged_weights(places: Ints, weights: Floats, count: int) -> Floats:
    sums = np.empty(count)
    for place in range(count):
        sums[place] = 0.0
    for row in range(len(places)):
        sums[places[row]] += weights[row]
    return sums


@kernel
def merged_margins(
    rules: int, memo: int, info: InfoState, hands: Ints, weights: Floats
) -> tuple[Ints, Floats, int, Ints]:
    """The hands and weights with those that play alike merged, and their `run_margins`."""
    hands, places = merge_alike(info, hands)
    starts, margins = run_margins(rules, memo, info, hands)
    return hands, merged_weights(places, weights, len(hands)), starts, margins


@kernel
def after_best_card(
    hands: Ints, weights: Floats, margins: Ints, run: int, card: int
) -> tuple[Ints, Floats]:
    """What is left of each hand for which this run is best, and its weight shared among ties."""
    next_hands, shares, count = np.empty(len(hands), np.int64), np.empty(len(hands)), 0
    for row in range(len(hands)):
        better = ties = 0
        for other in range(margins.shape[1]):
            better += margins[row, other] < margins[row, run]
            ties += margins[row, other] == margins[row, run]
        if not better:
            next_hands[count], shares[count] = hands[row] ^ (1 << card), weights[row] / ties
            count += 1
    return next_hands[:count], shares[:count]


@kernel
def hands_playing(hands: Ints, shares: Floats, card: int) -> tuple[Ints, Ints, Floats]:
    """Of the hands with a share in this card: their rows, what is left of them, and the shares."""
    rows, left = np.empty(len(hands), np.int64), np.empty(len(hands), np.int64)
    weights, count = np.empty(len(hands)), 0
    for row in range(len(hands)):
        if shares[row] > 0:
            rows[count], left[count], weights[count] = row, hands[row] ^ (1 << card), shares[row]
            count += 1
    return rows[:count], left[:count], weights[:count]


@kernel
def is_in_doubt(weights: Floats) -> bool:
    """Whether a line is worth searching: a wrong guess can cost only in its less likely deals."""
    total = most = 0.0
    for row in range(len(weights)):
        total, most = total + weights[row], max(most, weights[row])
    return total - most > _LEAST_DOUBT


@inline
def highest(margins: Ints, row: int) -> int:
    """The margin of the run that is best for this seat in a deal."""
    margin = -NOT_PLAYABLE
    for run in range(margins.shape[1]):
        margin = margin if margins[row, run] == NOT_PLAYABLE else max(margin, margins[row, run])
    return margin


@inline
def lowest(margins: Ints, row: int) -> int:
    """The margin of the run that is best for the opponent in a deal."""
    margin = NOT_PLAYABLE
    for run in range(margins.shape[1]):
        margin = min(margin, margins[row, run])
    return margin


@kernel
def deal_losses(margins: Ints) -> Floats:
    """The open-hand margin that each of this seat's runs (columns) gives up in each deal (rows)."""
    losses = np.empty(margins.shape)
    for row in range(len(margins)):
        best = highest(margins, row)
        for run in range(margins.shape[1]):
            losses[row, run] = best - margins[row, run]
    return losses


@kernel
def run_losses(margins: Ints, weights: Floats) -> Floats:
    """The weighted open-hand margin that each of this seat's runs gives up."""
    losses = np.zeros(margins.shape[1])
    for row in range(len(margins)):
        best = highest(margins, row)
        for run in range(len(losses)):
            losses[run] += weights[row] * (best - margins[row, run])
    return losses


@inline
def cheapest(losses: Floats) -> int:
    chosen = 0
    for run in range(len(losses)):
        chosen = run if losses[run] < losses[chosen] else chosen
    return chosen


@kernel
def loss_to_come(
    rules: int, memo: int, info: InfoState, hands: Ints, weights: Floats, turns: int
) -> float:
    """The weighted open-hand margin that this seat must give up in its next so many turns."""
    if not turns or is_settled(info):
        return 0.0
    hands, places = merge_alike(info, hands)
    if len(hands) < 2:
        return 0.0
    weights = merged_weights(places, weights, len(hands))
    starts, margins = run_margins(rules, memo, info, hands)
    runs, possible = popcount(starts), any_of(hands)

    if info.my_turn:
        # Later turns only add to a card's loss, so the search ends at the first card not to beat.
        losses, least = run_losses(margins, weights), float(NOT_PLAYABLE)
        while True:
            chosen = cheapest(losses)
            if turns == 1 or losses[chosen] >= least - TIE:
                return min(least, float(losses[chosen]))
            after = advance(rules, info, possible, nth_card(starts, chosen))
            later = loss_to_come(rules, memo, after, hands, weights, turns - 1)
            least, losses[chosen] = min(least, losses[chosen] + later), NOT_PLAYABLE

    loss = 0.0
    for run in range(runs):
        card = nth_card(starts, run)
        next_hands, shares = after_best_card(hands, weights, margins, run, card)
        if is_in_doubt(shares):
            after = advance(rules, info, any_of(next_hands), card)
            loss += loss_to_come(rules, memo, after, next_hands, shares, turns)
    return loss
