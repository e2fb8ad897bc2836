"""What lies past the search's horizon: the open-hand result, and the mistakes still to come.

An opponent who errs gives back part of the gap between the open-hand result and the best result
still possible. A small network says what part, for each careless model, from the pattern
of each suit. `scripts/train_outlook.py` fits it.
"""

import functools
import itertools
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from twohearts._bots.two_player.scene import Scene
from twohearts._jit import inline, popcount
from twohearts._solver.patterns import PLAIN_PATTERNS, SPADE_PATTERNS, describe, pattern_of
from twohearts._solver.position import BROKEN, DECK, HEARTS, MOON, QUEEN, points

Singles = NDArray[np.float32]
Inputs = tuple[int, int, int, int, int, int, int]

WEIGHTS_FILE: Final = Path(__file__).with_name("outlook.npz")
UNITS: Final = 16
# Where each group of inputs starts. One input of each group is on, and two of the first.
_MINOR, _HEARTS, _SPADES, _STAGE, _GAP, _DEAD, _GROUPS_END = itertools.accumulate(
    (PLAIN_PATTERNS, PLAIN_PATTERNS, SPADE_PATTERNS, 56, 18, 18), initial=0
)
INPUTS: Final = 4 * _GROUPS_END
"""Every group comes four times, by which of the players have scored."""


class Network(NamedTuple):
    embeddings: Singles
    """A row of UNITS for each input."""
    heads: Singles
    """A row of UNITS for each model that it was fitted to, or that is searched against."""


@functools.cache
def trained_network(*, trumps: bool) -> Network:
    with np.load(WEIGHTS_FILE) as stored:
        return Network(*(stored[name][int(trumps)].astype(np.float32) for name in Network._fields))


@inline
def results(rules: int, scene: Scene, theirs: int, value: int) -> tuple[int, int, int, int]:
    """Between tricks, both players' final points with open hands, and then at this seat's best."""
    moon, left = points(rules, DECK), points(rules, scene.mine | theirs)
    mine, others = scene.my_points + (left - value >> 1), scene.their_points + (left + value >> 1)
    if abs(value) == MOON:
        mine, others = (0, moon) if value > 0 else (moon, 0)
    if not left:
        return mine, others, mine, others
    if not scene.their_points:
        return mine, others, 0, moon
    stopper = 0 if scene.my_points else 1
    return mine, others, scene.my_points + stopper, scene.their_points + left - stopper


@inline
def inputs_of(rules: int, scene: Scene, theirs: int, value: int, gap: int) -> Inputs:
    mine, dead = scene.mine, scene.unplayed & ~(scene.mine | theirs)
    base = _GROUPS_END * (int(scene.my_points > 0) + 2 * int(scene.their_points > 0))
    stage = 4 * popcount(mine) + 2 * int(scene.my_turn) + int(scene.state & BROKEN != 0)
    known = 6 * popcount(dead & scene.denied) + 2 * popcount(dead & HEARTS) + (dead >> QUEEN & 1)
    return (
        base + _MINOR + pattern_of(describe(mine, theirs, 0)),
        base + _MINOR + pattern_of(describe(mine, theirs, 1)),
        base + _HEARTS + pattern_of(describe(mine, theirs, 2)),
        base + _SPADES + pattern_of(describe(mine, theirs, 3)),
        base + _STAGE + stage,
        base + _GAP + (17 if value == -MOON else 8 * gap // points(rules, DECK)),
        base + _DEAD + known,
    )


@inline
def activation(embeddings: Singles, inputs: Inputs, unit: int) -> np.float32:
    a, b, c, d, e, f, g = inputs
    total = embeddings[a, unit] + embeddings[b, unit] + embeddings[c, unit] + embeddings[d, unit]
    total += embeddings[e, unit] + embeddings[f, unit] + embeddings[g, unit]
    return max(np.float32(total), np.float32(0))
