"""What a card exposes its player to, if the opponent steers towards the guesses that go wrong.

`search` takes the opponent to play any best card. One who has read this seat's hand does better:
in each deal they pick the line where it will guess wrong, and give up a few points to get there.
"""

import math
from typing import Final

import numpy as np

from twohearts._bots.two_player.deals import Floats, Ints
from twohearts._bots.two_player.engine.search import (
    NOT_PLAYABLE,
    TIE,
    cheapest,
    hands_playing,
    highest,
    is_in_doubt,
    lowest,
    merged_weights,
    nth_card,
    run_losses,
    run_margins,
)
from twohearts._bots.two_player.info_state import InfoState, advance, is_settled
from twohearts._bots.two_player.runs import any_of, merge_alike
from twohearts._jit import kernel, popcount

_LARGEST_GIFT: Final = 6
_USUAL_GIFT: Final = 3.0
"""This seat expects a card that gives up so much more to be played e times less often."""


@kernel
def steered_losses(
    rules: int, memo: int, info: InfoState, hands: Ints, weights: Floats, turns: int
) -> Floats:
    """For each hand, what this seat is led to give up in so many turns, less the gifts for it."""
    results = np.zeros(len(hands))
    if not turns or is_settled(info):
        return results
    hands, places = merge_alike(info, hands)
    if len(hands) < 2:
        return results
    weights, losses = merged_weights(places, weights, len(hands)), np.zeros(len(hands))
    starts, margins = run_margins(rules, memo, info, hands)

    if info.my_turn:
        at_once, least = run_losses(margins, weights), float(NOT_PLAYABLE)
        run = cheapest(at_once)
        while at_once[run] < least - TIE:
            after = advance(rules, info, any_of(hands), nth_card(starts, run))
            later = steered_losses(rules, memo, after, hands, weights, turns - 1)
            total = at_once[run]
            for row in range(len(hands)):
                total += weights[row] * later[row]
            for row in range(len(hands) * (total < least)):
                losses[row] = highest(margins, row) - margins[row, run] + later[row]
            least, at_once[run] = min(least, total), NOT_PLAYABLE
            run = cheapest(at_once)
    else:
        shares = _expected_shares(margins, weights)
        for run in range(popcount(starts)):
            card = nth_card(starts, run)
            if is_in_doubt(shares[run]):
                rows, left, chances = hands_playing(hands, shares[run], card)
                after = advance(rules, info, any_of(left), card)
                later = steered_losses(rules, memo, after, left, chances, turns)
                for place in range(len(rows)):
                    row = rows[place]
                    gift = margins[row, run] - lowest(margins, row)
                    losses[row] = max(losses[row], later[place] - gift)

    for row in range(len(results)):
        results[row] = losses[places[row]]
    return results


@kernel
def _expected_shares(margins: Ints, weights: Floats) -> Floats:
    """Each deal's weight (columns), shared among the opponent's runs (rows) as is expected."""
    shares = np.zeros((margins.shape[1], len(margins)))
    for row in range(len(margins)):
        best, total = lowest(margins, row), 0.0
        for run in range(len(shares)):
            if margins[row, run] - best <= _LARGEST_GIFT:
                shares[run, row] = math.exp((best - margins[row, run]) / _USUAL_GIFT)
                total += shares[run, row]
        for run in range(len(shares)):
            shares[run, row] *= weights[row] / total
    return shares
