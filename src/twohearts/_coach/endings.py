"""Why one card is worse than another with two players, read off the exact margins.

A margin shows more than a number. Only a moon is worth the moon's points, and otherwise the margin
and the dead cards give the points that each side took, which nearly always shows who took the Q♠.
"""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from twohearts._coach.reasons import SMALLEST_SHARE, comparing
from twohearts._coach.results import Event, Reason
from twohearts._game.cards import QUEEN_OF_SPADES, Card
from twohearts._game.rules import deck_mask, points_in
from twohearts._game.view import View

Ending = Literal["shot at", "shoots", "queen", "no queen", "unclear"]

# In the order in which they take the blame for a deal, each with whether it is to be avoided.
_EVENTS: tuple[tuple[Event, Ending, bool], ...] = (
    ("moon-allowed", "shot at", True),
    ("moon-missed", "shoots", False),
    ("queen", "queen", True),
)


class Prospect(NamedTuple):
    """A card, and how the hand ends after it with perfect play, in each deal that fits."""

    card: Card
    margins: NDArray[np.int64]
    endings: NDArray[np.str_]


def ending(view: View, dead: int, margin: int) -> Ending:
    rules = view.rules
    if abs(margin) == rules.moon_points:
        return "shoots" if margin > 0 else "shot at"
    if dead & QUEEN_OF_SPADES.bit or QUEEN_OF_SPADES in view.taken[1 - view.seat]:
        return "no queen"
    in_play = points_in(rules, deck_mask(rules) & ~dead)
    mine = (in_play - margin) // 2
    if QUEEN_OF_SPADES in view.taken[view.seat] or in_play - mine < rules.queen_points:
        return "queen"
    return "no queen" if mine < rules.queen_points else "unclear"


def compare(worse: Prospect, better: Prospect, chances: NDArray[np.float64], gap: float) -> Reason:
    """`chances` has one for each deal, and `gap` is what the engine puts between the cards."""
    gains, cards = better.margins - worse.margins, (worse.card, better.card)
    perfect_gap = float(chances @ gains)
    if perfect_gap < gap / 2:
        return {**comparing("guesses", *cards), "amount": perfect_gap}
    is_clear = "unclear" not in (*worse.endings, *better.endings)
    event, after = _main_event(worse, better, chances)
    if event and (is_clear or event != "queen"):
        return {**comparing(event, *cards), "chances": after}
    if is_clear and (worse.endings == better.endings).all():
        # A heart that changes sides moves the margin by two.
        return {**comparing("hearts", *cards), "amount": perfect_gap / 2}
    ahead = [float(chances @ (gains < 0)), float(chances @ (gains > 0))]
    return {**comparing("more-often", *cards), "chances": ahead}


def _main_event(
    worse: Prospect, better: Prospect, chances: NDArray[np.float64]
) -> tuple[Event | None, list[float]]:
    """The event that accounts for most of the loss, if its chance after each card shows that."""
    losses = chances * (better.margins - worse.margins)
    unblamed = np.ones(len(chances), dtype=np.bool_)
    blamed: list[tuple[float, Event | None, list[float]]] = []
    for event, mark, is_bad in _EVENTS:
        here = unblamed & ((worse.endings == mark) != (better.endings == mark))
        unblamed &= ~here
        bad, good = (float(chances @ (each.endings == mark)) for each in (worse, better))
        shows = (bad - good if is_bad else good - bad) >= SMALLEST_SHARE
        blamed.append((losses[here].sum(), event if shows else None, [bad, good]))
    blamed.append((losses[unblamed].sum(), None, []))
    return max(blamed, key=lambda each: each[0])[1:]
