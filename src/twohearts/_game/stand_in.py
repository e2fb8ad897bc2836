"""Which moves of a hand the computer made in a person's seat."""

from typing import NamedTuple

from twohearts._game.cards import Card


class StandInMoves(NamedTuple):
    """They count for nobody: neither the person's grades nor the computer's."""

    cards: frozenset[Card] = frozenset()
    """The cards that it played."""
    passes: frozenset[int] = frozenset()
    """The seats whose pass it chose."""
