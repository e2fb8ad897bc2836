"""What each result of a hand is worth: its margin, or near the target the chance of the game."""

import functools
import math
from typing import Final

import numpy as np

from twohearts._bots.two_player.expert.reading import Floats
from twohearts._game.rules import Rules

_MOONS_FROM_THE_END: Final = 2
"""Further from the target than this, the chance of winning is as good as linear in the margin."""
# One hand, in moons: the points that a player takes, and the spread and mean of the margin.
_PACE: Final = 0.45
_SPREAD: Final = 0.62
_EDGE: Final = 0.08
_WEIGHT_OF_THE_MARGIN: Final = 0.02
"""Keeps play sound when the game is as good as decided."""


@functools.lru_cache(maxsize=64)
def margin_utility(rules: Rules) -> Floats:
    """The margin, by this seat's points (rows) and the opponent's. No points is being shot at."""
    points = np.arange(rules.moon_points + 1.0)
    return points[np.newaxis] - points[:, np.newaxis]


@functools.lru_cache(maxsize=64)
def game_utility(rules: Rules, mine: int, theirs: int) -> Floats:
    """The chance of the game from these totals, as `margin_utility` is laid out and scaled."""
    moon, margins = rules.moon_points, margin_utility(rules)
    if max(mine, theirs) + _MOONS_FROM_THE_END * moon < rules.target:
        return margins
    results = range(moon + 1)
    chances = np.array([[_chance(rules, mine + a, theirs + b) for b in results] for a in results])
    if rules.moon == "subtract":
        chances[0, moon] = _chance(rules, mine - moon, theirs)
        chances[moon, 0] = _chance(rules, mine, theirs - moon)
    utility = 2 * moon * chances + _WEIGHT_OF_THE_MARGIN * margins
    return np.asarray(utility * (2 * moon / np.ptp(utility)))


def _chance(rules: Rules, mine: int, theirs: int) -> float:
    """The chance of winning from these totals, with the hands to come as a normal variable."""
    if (winner := rules.winner((mine, theirs))) is not None:
        return 1.0 - winner
    moon = rules.moon_points
    hands = max(1.0, 0.5 + (rules.target - max(mine, theirs)) / (_PACE * moon))
    lead = (theirs - mine) / moon + _EDGE * hands
    return 0.5 + 0.5 * math.erf(lead / (_SPREAD * math.sqrt(2 * hands)))
