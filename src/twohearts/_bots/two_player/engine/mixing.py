"""From values to chances: mixing where a fixed choice could be punished.

The opponent knows which deal it is, for it is their hand, and can steer into this position in just
the deals where the card that we favour does badly. So the policy maximises

    value − caution × (variance over the deals of what it loses with open hands) / 2
          + temperature × entropy

which is, to second order, its value against somebody who may tilt the odds on the deals at a price.
Cards that fail in different deals hedge each other, and are mixed; a plainly best card is not.
"""

import math
from typing import Final

import numpy as np

from twohearts._bots.two_player.deals import Floats
from twohearts._jit import kernel

_LEAST_CHANCE: Final = 0.03
_CONTENTION: Final = 4.0
"""A card this many points behind the best is never played."""
_MOST_STEPS: Final = 300
_SETTLED: Final = 1e-3


@kernel
def _covariance(margins: Floats, weights: Floats) -> Floats:
    """Of what the runs lose with open hands, over the deals."""
    runs = margins.shape[1]
    means, products = np.zeros(runs), np.zeros((runs, runs))
    for row in range(len(weights)):
        best = margins[row, 0]
        for run in range(runs):
            best = max(best, margins[row, run])
        for run in range(runs):
            loss = weights[row] * (best - margins[row, run])
            means[run] += loss
            for other in range(runs):
                products[run, other] += loss * (best - margins[row, other])
    for run in range(runs):
        for other in range(runs):
            products[run, other] -= means[run] * means[other]
    return products


@kernel
def mixed_policy(
    values: Floats, margins: Floats, weights: Floats, temperature: float, caution: float
) -> Floats:
    """Each run's chance, by mirror ascent. `margins` has a row for each of the `weights`."""
    runs, covariance = len(values), _covariance(margins, weights)
    best, curvature = values[0], temperature
    for run in range(runs):
        best = max(best, values[run])
    for run in range(runs):
        if values[run] > best - _CONTENTION:
            curvature = max(curvature, temperature + caution * covariance[run, run])
    logits, chances = np.zeros(runs), np.zeros(runs)
    for _ in range(_MOST_STEPS):
        moved = total = 0.0
        top = -math.inf
        for run in range(runs):
            slope = values[run] - best - temperature * logits[run]
            for other in range(runs):
                slope -= caution * covariance[run, other] * chances[other]
            logits[run] += slope / curvature if values[run] > best - _CONTENTION else 0.0
            top = max(top, logits[run]) if values[run] > best - _CONTENTION else top
            moved += chances[run] * abs(slope) if _ else 1.0
        for run in range(runs):
            chances[run] = math.exp(logits[run] - top) if values[run] > best - _CONTENTION else 0.0
            total += chances[run]
        for run in range(runs):
            chances[run] /= total
        if moved < _SETTLED:
            break
    total = 0.0
    for run in range(runs):
        chances[run] *= chances[run] >= _LEAST_CHANCE
        total += chances[run]
    for run in range(runs):
        chances[run] /= total
    return chances
