"""The cards that a rule of thumb picks out, as the solver's masks."""

from typing import Final

from twohearts._jit import highest_bit, inline, lowest_bit
from twohearts._solver.position import HEARTS, TRUMPS, suit_of

_TWOS: Final = 0x01010101


@inline
def of_extreme_rank(cards: int, highest: bool) -> int:
    ranks = (cards | (cards >> 8) | (cards >> 16) | (cards >> 24)) & 0x7F
    return cards & (_TWOS << (highest_bit(ranks) if highest else lowest_bit(ranks))) if cards else 0


@inline
def winning_replies(rules: int, hand: int, legal: int, led: int) -> int:
    ruffs = HEARTS if rules & TRUMPS and not hand & suit_of(led) else 0
    return legal & ((suit_of(led) & -(2 << led)) | ruffs)
