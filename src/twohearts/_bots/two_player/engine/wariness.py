"""How far to allow for an opponent who knows the policy.

The reader takes the opponent's cards at face value. One who knows the policy does not play so: they
bluff, to reach a position in the very deals where the policy goes wrong, unless getting there gave
more away. The *wary* odds allow for that. Their form follows a logistic fit to the deals in which
local best response, `hard` and the first release's `expert` really reached a position. The figures
are a compromise among those three: less credence holds off the first, and more beats the others.
"""

import math
from typing import Final, NamedTuple

import numpy as np

from twohearts._bots.two_player.deals import Floats
from twohearts._jit import inline, kernel


class Wariness(NamedTuple):
    temperature: float
    """In points. Cards of nearly equal value are mixed, so as to give less away."""
    credence: float
    """The power to which the reader's evidence is raised."""
    bluffing: float
    """The log of how much likelier a deal is for the policy's losing heavily in it."""
    caution: float
    """How much a card's exposure counts against it, beyond what the critic expects."""


# The fewer cards are left, the better the opponent knows this hand, and the more a bluff pays.
_WITH_TWELVE: Final = Wariness(temperature=0.27, credence=1.15, bluffing=1.2, caution=0.0)
_WITH_TWO: Final = Wariness(temperature=0.22, credence=0.9, bluffing=2.2, caution=1.1)
_DISGUISE: Final = 0.27
"""How much credence a deal loses, at most, by being one that is worth a bluff."""
_LEAST_EVIDENCE: Final = -5.0
_HEAVY_LOSS: Final = 5.0
_HEAVY_GIFT: Final = 3.0
"""In points: a loss or a gift of this size has half the effect that one can have."""


@inline
def wariness_with(held: int) -> Wariness:
    first, last, late = _WITH_TWELVE, _WITH_TWO, max(0, 12 - held) / 10
    return Wariness(
        first.temperature + late * (last.temperature - first.temperature),
        first.credence + late * (last.credence - first.credence),
        first.bluffing + late * (last.bluffing - first.bluffing),
        first.caution + late * (last.caution - first.caution),
    )


@kernel
def wary_odds(held: int, weights: Floats, even: Floats, gifts: Floats) -> tuple[Floats, Floats]:
    """Each deal's chance if the policy loses nothing in it, and its lure for a bluffer.

    `weights` are the reader's odds, and `even` the odds if the play means nothing.
    """
    wariness, odds, lures = wariness_with(held), np.empty(len(weights)), np.empty(len(weights))
    for row in range(len(weights)):
        evidence, cost = math.log(weights[row] / even[row]), gifts[row] / (gifts[row] + _HEAVY_GIFT)
        odds[row] = even[row] * math.exp(wariness.credence * evidence - cost)
        lures[row] = wariness.bluffing - _DISGUISE * max(evidence, _LEAST_EVIDENCE)
    normalise(odds)
    return odds, lures


@inline
def lured(odds: float, lure: float, loss: float) -> float:
    """A deal's odds, given what the policy loses in it."""
    return odds * math.exp(lure * loss / (loss + _HEAVY_LOSS))


@inline
def normalise(chances: Floats) -> None:
    total = 0.0
    for place in range(len(chances)):
        total += chances[place]
    for place in range(len(chances)):
        chances[place] /= total
