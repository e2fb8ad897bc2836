"""Trying moves on deals that fit a view: what the search and the coach's estimates stand on."""

import functools
import random
from collections.abc import Sequence
from importlib import resources

import numpy as np
from numpy.typing import NDArray

from twohearts._bots.classic.kernels.playouts import OUTCOME, play_out
from twohearts._bots.classic.kernels.policy import Floats, rate
from twohearts._bots.classic.kernels.sampler import Records, walk
from twohearts._bots.classic.kernels.state import NOBODY
from twohearts._bots.classic.outlook import possible_cards
from twohearts._bots.classic.position import fitting_guess, moments_of
from twohearts._game.cards import Card, mask_of
from twohearts._game.view import View

Numbers = NDArray[np.float64]

# Changes tried from one deal to the next, and before the first, with and without reading the play.
_STEPS = {True: 16, False: 100}
_SETTLING_STEPS = 600
_RUNS = 16


@functools.cache
def network(name: str) -> Floats:
    with (resources.files(__package__) / "networks" / f"{name}.npy").open("rb") as file:
        return np.ascontiguousarray(np.load(file), dtype=np.float32)


class Simulation:
    """Deals for a seat that is to play or pass. `reading` favours those that explain the play."""

    def __init__(self, view: View, chance: random.Random, *, reading: bool) -> None:
        self._view, self._chance = view, chance
        self._network = network("trump" if view.rules.hearts_trump else "plain")
        self._moments = moments_of(view)
        self._hidden = mask_of(view.unseen)
        possible = possible_cards(view)
        self._possible = np.array(possible, dtype=np.int64)
        self._latest = fitting_guess(view, possible, chance)
        self._reading = reading and not view.passers
        self._walk(1, _SETTLING_STEPS, reading=False)
        if self._reading:
            self._walk(1, _SETTLING_STEPS, reading=True)

    def ratings(self) -> dict[Card, float]:
        """The network's log-odds for each card that the seat may choose, without any search."""
        view, ratings = self._view, np.zeros(52, np.float32)
        cards, now = view.legal_cards or view.hand, self._moments[-1]
        now["passed"][view.seat] = mask_of(view.passed)
        rate(self._network, now, mask_of(view.hand), mask_of(cards), ratings)
        return {card: float(ratings[card.code]) for card in cards}

    def deals(self, count: int) -> Records:
        return self._walk(count, _STEPS[self._reading], reading=self._reading)

    def outcomes(self, moves: Sequence[int], count: int) -> Records:
        """How each move (a mask of cards) ends on `count` fresh deals, a row for each deal."""
        outcomes = np.zeros((count, len(moves)), OUTCOME)
        masks, luck = np.array(moves, dtype=np.int64), self._chance.getrandbits(32)
        play_out(self._network, self._moments[-1], self.deals(count), masks, luck, outcomes)
        return outcomes

    def _walk(self, count: int, steps: int, *, reading: bool) -> Records:
        guesses, seed = self._latest.repeat(count + 1), self._chance.getrandbits(63)
        walk(
            self._network,
            self._moments,
            self._hidden,
            self._possible,
            seed,
            steps,
            reading,
            guesses,
        )
        self._latest = guesses[-1:]
        return guesses[1:]


def margins(view: View, outcomes: Records) -> Numbers:
    """The others' mean score less this seat's, for each outcome."""
    scores = outcomes["scores"].astype(np.float64)
    own = scores[..., view.seat]
    margin: Numbers = (scores.sum(axis=-1) - own) / (view.rules.players - 1) - own
    return margin


def moon_by_another(view: View, outcomes: Records) -> NDArray[np.bool_]:
    return np.isin(outcomes["shooter"], (NOBODY, view.seat), invert=True)


def errors_against(values: Numbers, column: int) -> Numbers:
    """The standard error of each column's mean difference from one of them.

    Neighbouring deals of the chain are alike, so the spread is taken between runs of them.
    """
    runs = min(len(values), _RUNS)
    edges = np.arange(runs + 1) * len(values) // runs
    sums = np.add.reduceat(values - values[:, column, None], edges[:-1])
    errors: Numbers = (sums / np.diff(edges)[:, None]).std(axis=0, ddof=1) / np.sqrt(runs)
    return errors
