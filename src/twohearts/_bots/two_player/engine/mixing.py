"""From values to chances: mixing where a fixed choice could be punished.

The opponent may bluff: play as if they held another hand, so as to reach this position in a deal
that the reader thinks unlikely. That pays only if we then lose more than the bluff gave away. So,
as in safe subgame solving (Brown and Sandholm, 2017), the policy maximises

    value − caution × Σ room for bluffs × (open-hand loss beyond the gift) + temperature × entropy

where the sum is over the deals. It calls a bluff just often enough, and no more.
"""

import math
from typing import Final

import numpy as np

from twohearts._bots.two_player.deals import Floats
from twohearts._bots.two_player.engine.features import CONTENTION
from twohearts._jit import inline, kernel

TEMPERATURE: Final = 0.2
CAUTION: Final = 0.35
_SLACK: Final = 3.0
"""In points: what an opponent can expect us to lose without any bluff."""
_RAMP: Final = 4.0
"""The penalty sets in over this many points, which keeps the ascent smooth."""
_LEAST_CHANCE: Final = 0.03
_MOST_STEPS: Final = 400
_SETTLED: Final = 0.01


@kernel
def mixed_policy(
    values: Floats, losses: Floats, bluffs: Floats, gifts: Floats, temperature: float
) -> Floats:
    """Each run's chance, by mirror ascent. `losses` has a row for each deal, as in a `Choice`."""
    runs, best, curvature = len(values), values[0], temperature
    logits, chances, slopes = np.empty(runs), np.empty(runs), np.empty(runs)
    for run in range(runs):
        best = max(best, values[run])
    for run in range(runs):
        playable = values[run] > best - CONTENTION
        logits[run], bend = 0.0 if playable else -math.inf, temperature
        for row in range(len(bluffs) * playable):
            bend += CAUTION * bluffs[row] * losses[row, run] * losses[row, run] / (3 * _RAMP)
        curvature = max(curvature, bend)
    for _ in range(_MOST_STEPS):
        for run in range(runs):
            chances[run], slopes[run] = math.exp(logits[run]), values[run]
        total = _normalise(chances)
        for row in range(len(bluffs)):
            if bluffs[row]:
                excess = _mean(losses[row], chances) - gifts[row] - _SLACK
                for run in range(runs * (excess > 0)):
                    slopes[run] -= (
                        CAUTION * bluffs[row] * min(1.0, excess / _RAMP) * losses[row, run]
                    )
        for run in range(runs):
            slopes[run] -= temperature * logits[run] if chances[run] else 0.0
        mean, moved = _mean(slopes, chances), 0.0
        for run in range(runs):
            gain = slopes[run] - mean if chances[run] else 0.0
            moved += max(gain, -chances[run] * gain)
            logits[run] += gain / curvature - math.log(total)
        if moved < _SETTLED:
            break
    for run in range(runs):
        chances[run] *= chances[run] >= _LEAST_CHANCE
    _normalise(chances)
    return chances


@inline
def _mean(amounts: Floats, chances: Floats) -> float:
    mean = 0.0
    for run in range(len(chances)):
        mean += chances[run] * amounts[run]
    return mean


@inline
def _normalise(chances: Floats) -> float:
    """Make them add up to 1, and return what they did add up to."""
    total = 0.0
    for run in range(len(chances)):
        total += chances[run]
    for run in range(len(chances)):
        chances[run] /= total
    return total
