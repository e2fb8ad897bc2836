"""How a beginner plays. Read as the engine's, such cards would point to the wrong deals."""

from typing import Final

from twohearts._bots.two_player.card_masks import of_extreme_rank, winning_replies
from twohearts._bots.two_player.info_state import InfoState
from twohearts._jit import inline, popcount
from twohearts._solver.position import NO_CARD, QUEEN_BIT, legal_cards

_EPSILON: Final = 0.5
"""How often a beginner is taken to play any card at all."""


@inline
def beginner_chance(rules: int, info: InfoState, theirs: int, card: int) -> float:
    """The chance of this legal card from one who leads low, sheds the queen, and ducks high."""
    legal = legal_cards(rules, theirs, info.led, info.state)
    liked = of_extreme_rank(legal, False)
    if info.led != NO_CARD:
        losers = legal & ~winning_replies(rules, theirs, legal, info.led)
        liked = (losers & QUEEN_BIT) or of_extreme_rank(losers, True) or legal
    return (1 - _EPSILON) * ((liked >> card) & 1) / popcount(liked) + _EPSILON / popcount(legal)
