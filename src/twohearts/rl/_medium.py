"""Two-player `medium` on the batch engine: the level's own merits of a card, compiled."""

import inspect
from typing import Any

from numba import types
from numba.extending import overload_method, register_jitable

from twohearts._bots.two_player import merits
from twohearts._jit import kernel, lowest_bit, popcount
from twohearts.batch._chance import fraction
from twohearts.batch._rules import void_cards
from twohearts.batch._state import RuleMasks


@overload_method(types.Integer, "bit_count", strict=False)  # type: ignore[untyped-decorator]
def _bit_count(number: Any) -> Any:  # noqa: ARG001
    """Numba lacks this method of Python's integers."""
    return lambda number: popcount(abs(number))


for _, function in inspect.getmembers(merits, inspect.isfunction):
    register_jitable(function)


@kernel
def choose_as_medium(rules: RuleMasks, hands: Any, legal: Any, actions: Any) -> None:
    for row in range(len(hands)):
        hand, choices, best = hands[row], legal[row], -1e9
        seat, held = hand.turn, hand.held[hand.turn]
        theirs = rules.deck & ~(held | hand.played[0] | hand.played[1] | void_cards(hand, 1 - seat))
        taken = hand.taken[seat], hand.taken[1 - seat]
        outlook = merits.Outlook(held, theirs, hand.trick, *taken, rules.trumps, rules.queen_points)
        # A card keeps its luck through a pass, which is chosen one card at a time.
        moment = 2 * (1 + hand.tricks_done) * (1 - hand.passing) + seat
        while choices:
            card = choices & -choices
            choices ^= card
            luck = fraction(hand, 64 * moment + lowest_bit(card))
            if hand.passing:
                merit = merits.pass_merit(held | hand.passed[seat], card, luck)
            else:
                merit = merits.play_merit(outlook, card, luck)
            if merit > best:
                best, actions[row] = merit, lowest_bit(card)
