"""What the opponent can be led to give up, since they do not see the dead cards either."""

from typing import Final

import numpy as np

from twohearts._bots.two_player.averages import Context, average_grades, grade_of
from twohearts._bots.two_player.deals import Floats, Ints
from twohearts._bots.two_player.engine.reader import MOST_FOR_THE_NETWORKS
from twohearts._bots.two_player.engine.search import (
    NOT_PLAYABLE,
    TIE,
    cheapest,
    hands_playing,
    highest,
    lowest,
    merged_margins,
    nth_card,
    run_losses,
)
from twohearts._bots.two_player.info_state import InfoState, advance, table_card
from twohearts._bots.two_player.runs import any_of
from twohearts._jit import kernel, lowest_bit, popcount
from twohearts._solver.position import PENALTIES, legal_cards

APPEALS: Final = (1.0, 0.7, 0.3, 0.06, 0.005, 0.0)
"""How likely a fair opponent is to play a card, by the grade of its average loss."""
UNLIKELY: Final = 0.004
"""In a deal with less weight, the opponent's averages are not worth their time."""
_LEAST_LINE: Final = 0.04


@kernel
def gain_to_come(
    context: Context, info: InfoState, hands: Ints, weights: Floats, turns: int
) -> float:
    """The weighted open-hand margin that the opponent gives up in so many turns, less this seat's.

    Of its cards that lose least, this seat plays the one that sets the best trap.
    """
    rules = context.rules
    if not turns or popcount(hands[0]) < 2 or not (info.unplayed | table_card(info)) & PENALTIES:
        return 0.0
    hands, weights, starts, margins = merged_margins(rules, context.memo, info, hands, weights)

    if info.my_turn:
        losses, most = run_losses(margins, weights), float(-NOT_PLAYABLE)
        least = float(losses[cheapest(losses)])
        for run in range(len(losses)):
            if losses[run] <= least + TIE:
                after = advance(rules, info, any_of(hands), nth_card(starts, run))
                most = max(most, gain_to_come(context, after, hands, weights, turns))
        return most - least

    shares, gain = _fair_shares(context, info, hands, weights, starts, margins), 0.0
    for run in range(len(shares)):
        card, weight = nth_card(starts, run), 0.0
        rows, left, chances = hands_playing(hands, shares[run], card)
        for place in range(len(rows)):
            weight += chances[place]
            gain += chances[place] * (margins[rows[place], run] - lowest(margins, rows[place]))
        if weight > _LEAST_LINE:
            after = advance(rules, info, any_of(left), card)
            gain += gain_to_come(context, after, left, chances, turns - 1)
    return gain


@kernel
def _fair_shares(
    context: Context, info: InfoState, hands: Ints, weights: Floats, starts: int, margins: Ints
) -> Floats:
    """Each deal's weight (columns), shared among the runs (rows) as a fair opponent plays them."""
    shares = np.zeros((popcount(starts), len(hands)))
    for row in range(len(hands)):
        best, total = lowest(margins, row), 0.0
        guessing = best != highest(margins, row) and weights[row] >= UNLIKELY
        guessing = guessing and popcount(hands[row]) <= MOST_FOR_THE_NETWORKS
        grades = average_grades(context, info, hands[row]) if guessing else 0
        cards = legal = legal_cards(context.rules, hands[row], info.led, info.state)
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            run = popcount(starts & ((2 << card) - 1)) - 1
            if guessing or margins[row, run] == best:
                appeal = APPEALS[grade_of(grades, legal, card)]
                shares[run, row], total = shares[run, row] + appeal, total + appeal
        for run in range(len(shares)):
            shares[run, row] *= weights[row] / total
    return shares
