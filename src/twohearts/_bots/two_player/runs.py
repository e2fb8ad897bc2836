"""Runs: cards of one hand with no other live card between them, which therefore play alike."""

import numpy as np

from twohearts._bots.two_player.deals import Ints
from twohearts._bots.two_player.info_state import InfoState, table_card
from twohearts._jit import highest_bit, inline, kernel
from twohearts._solver.position import distinct_cards


@inline
def run_from(start: int, cards: int, starts: int) -> int:
    """The cards from the bit `start` up to the start of the next run."""
    later = starts & -(start << 1)
    return cards & ((later & -later) - start)


@inline
def any_of(hands: Ints) -> int:
    cards = 0
    for row in range(len(hands)):
        cards |= hands[row]
    return cards


@kernel
def merge_alike(info: InfoState, hands: Ints) -> tuple[Ints, Ints]:
    """Make one of the hands that differ only in which card of a run is dead: let it be the top.

    Return the merged hands, and the place of each given hand among them.
    """
    possible = any_of(hands)
    starts = distinct_cards(possible, info.mine | table_card(info))
    merged, places = np.empty(len(hands), np.int64), np.empty(len(hands), np.int64)
    count = 0
    for row in range(len(hands)):
        hand, holes = possible, possible ^ hands[row]
        while holes:
            start = 1 << highest_bit(starts & (holes ^ (holes - 1)))
            hand ^= 1 << highest_bit(run_from(start, hand, starts))
            holes &= holes - 1
        place = 0
        while place < count and merged[place] != hand:
            place += 1
        merged[place], places[row], count = hand, place, max(count, place + 1)
    return merged[:count], places
