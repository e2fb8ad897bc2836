"""The kinds of opponent that the expert knows, and what it has learned of this one."""

from collections import deque
from collections.abc import Mapping
from typing import Final, NamedTuple

import numpy as np

from twohearts._bots.two_player.deals import Ints
from twohearts._bots.two_player.expert.reading import NO_OPTION, Floats, Policies, weigh
from twohearts._bots.two_player.expert.traits import FIRST_AVERAGE_LOSS, SITUATIONS, TRAITS


class Model(NamedTuple):
    prior: float
    slips: float
    """How often it plays any card at all."""
    leanings: Mapping[str, float]
    """The logarithm of each trait's factor."""


def _always(habit: str, leaning: float) -> dict[str, float]:
    return {f"{situation} {habit}": leaning for situation in SITUATIONS}


# The priors lean far toward a perfect player, who punishes every gamble: with even ones the expert
# wins more from the weak and loses more to the strong. A hand or two outweighs them.
CALCULATORS: Final = {
    "all deals": Model(0.16, 0.002, {"average loss over 0": -5, "average loss over 0.15": -2}),
    "open hand": Model(0.65, 0.002, {"true loss over 0": -7}),
    "reader": Model(
        0.03,
        0.01,
        {
            "average loss over 0": -0.8,
            "average loss over 0.15": -0.5,
            "average loss over 0.5": -0.5,
            "average loss over 1.5": -1,
            "average loss over 4": -1,
            "true loss over 0": -1.2,
        },
    ),
}
CARELESS: Final = {
    "random": Model(0.08, 1.0, {}),
    "ducker": Model(
        0.03,
        0.05,
        {
            "lead lowest": 2,
            "lead bottom of suit": 1,
            "lead low": 1,
            "lead queen": -2,
            "follow wins": -2.5,
            "follow highest loser": 2,
            "follow queen": 2,
            "follow wins queen": -5,
            "discard queen": 4,
            "discard highest loser": 1.5,
            "discard top of suit": 1.5,
            "discard wins": -1,
        },
    ),
    "careful": Model(
        0.02,
        0.03,
        {
            "lead low": 1,
            "lead bottom of suit": 1,
            "lead queen": -1,
            "follow wins": -1.5,
            "follow highest loser": 1,
            "follow wins queen": -3,
            "discard queen": 3,
            "discard top of suit": 1,
            "true loss over 0": -0.5,
            "true loss over 3": -0.5,
            "true loss over 10": -0.5,
        },
    ),
    "low cards": Model(0.01, 0.05, _always("lowest", 2.5) | _always("bottom of suit", 2)),
    "high cards": Model(0.01, 0.05, _always("highest", 2.5) | _always("top of suit", 2)),
}
"""The models whose mistakes the outlook counts on."""
MODELS: Final = CALCULATORS | CARELESS
RANDOM_PLAY: Final = list(MODELS).index("random")
_HOPE: Final = 0.5
"""The part of the outlook that is believed: it was learned with both hands open."""
_HANDS_REMEMBERED: Final = 40
_CHANGE_OF_STYLE: Final = 0.02
"""The chance, each hand, that what has been learned no longer holds."""
_LEARNED_PRIOR: Final = 0.01
_LEARNED_SLIPS: Final = 0.02
_RIDGE: Final = 0.3
_NEWTON_STEPS: Final = 3
_LONGEST_STEP: Final = 2.0


class Opponent:
    """A chance for each fixed model, and for one more that is fitted to the hands seen so far."""

    def __init__(self) -> None:
        models = [*MODELS.values(), Model(_LEARNED_PRIOR, _LEARNED_SLIPS, {})]
        self._leanings = np.zeros((len(TRAITS), len(models)))
        for column, model in enumerate(models):
            for trait, leaning in model.leanings.items():
                self._leanings[TRAITS.index(trait), column] = leaning
        self._prior = np.array([model.prior for model in models])
        self._seen: deque[Ints] = deque(maxlen=_HANDS_REMEMBERED)
        self.chances = self._prior
        self.policies = Policies(np.exp(self._leanings), np.array([m.slips for m in models]))

    def hopes(self) -> Floats:
        """How far each model (rows) is taken to err as each careless one (columns) does."""
        hopes = np.eye(len(self.chances), len(CARELESS), -len(CALCULATORS))
        # The fitted model errs as random play does, as far as it is blind to what a card loses.
        hopes[-1, 0] = min(1.0, np.sqrt(self.policies.factors[FIRST_AVERAGE_LOSS:, -1].prod()))
        return _HOPE * hopes

    def learn(self, choices: Ints) -> None:
        """Take in a finished hand's choices: a row of options for each trick."""
        # The fitted model is judged on a hand before it is fitted to it, so it must earn its place.
        weights = self.chances[np.newaxis].copy()
        weigh(self.policies, choices[np.newaxis], weights)
        posterior = weights[0] / weights.sum()
        self.chances = (1 - _CHANGE_OF_STYLE) * posterior + _CHANGE_OF_STYLE * self._prior
        self._seen.append(choices[choices[:, 0] != NO_OPTION])
        self._leanings[:, -1] = _fit(np.concatenate(self._seen), self._leanings[:, -1])
        self.policies = Policies(np.exp(self._leanings), self.policies.slips)


def _fit(choices: Ints, leanings: Floats) -> Floats:
    """Improve a conditional logit model of the choices, by Newton's method with a ridge."""
    choice, option = np.nonzero(choices != NO_OPTION)
    traits = (choices[choice, option, np.newaxis] >> np.arange(len(TRAITS)) & 1).astype(np.float64)
    chosen = np.flatnonzero(option == 0)
    for _ in range(_NEWTON_STEPS if len(chosen) else 0):
        appeal = np.exp(traits @ leanings)
        chances = appeal / np.add.reduceat(appeal, chosen)[choice]
        weighted = chances[:, np.newaxis] * traits
        expected = np.add.reduceat(weighted, chosen)
        slope = (traits[chosen] - expected).sum(axis=0) - _RIDGE * leanings
        curve = traits.T @ weighted - expected.T @ expected + _RIDGE * np.eye(len(TRAITS))
        step = np.linalg.solve(curve, slope)
        leanings = leanings + step / max(1.0, np.abs(step).max() / _LONGEST_STEP)
    return leanings
