"""Spending a budget of work on the lookahead: what to leave out, and how deep to go."""

from typing import Final

import numpy as np

from twohearts._bots.two_player.deals import Ints
from twohearts._bots.two_player.expert.averages import Setting
from twohearts._bots.two_player.expert.belief import Belief
from twohearts._bots.two_player.expert.lookahead import (
    Search,
    belief_worth,
    first_worths,
    merge_alike,
    with_equals,
)
from twohearts._bots.two_player.expert.models import RANDOM_PLAY, Opponent
from twohearts._bots.two_player.expert.outlook import UNITS, Network, trained_network
from twohearts._bots.two_player.expert.reading import Floats, Policies, goes_by_averages
from twohearts._bots.two_player.scene import advance
from twohearts._solver.position import NO_CARD, TRUMPS

_WORK: Final = 1_000_000
"""About one unit for each position solved."""
_GROWTH: Final = 3
"""A trick deeper takes at least this many times the work."""
_LEAST_MODEL: Final = 0.02
_LEAST_HAND: Final = 0.002
_CONTENTION: Final = 3.0
"""A card this many points behind the best is not searched deeper."""
_TIE: Final = 1e-6


def best_cards(setting: Setting, opponent: Opponent, belief: Belief, utility: Floats) -> int:
    """The mask of the cards that do best in the deepest search that the budget allows."""
    # Random play is always kept: however unlikely, it settles ties in favour of giving chances.
    models = np.union1d(np.flatnonzero(belief.weights.sum(axis=0) >= _LEAST_MODEL), RANDOM_PLAY)
    search = _search_against(setting, opponent, models, utility)
    scene, hands, weights = _narrowed(belief, models)
    possible, work_left = int(np.bitwise_or.reduce(hands)), search.work_left
    worths = dict(enumerate(first_worths(search, scene, hands, weights).tolist()))
    for plies in range(1 if scene.led == NO_CARD else 2, 2 * scene.mine.bit_count(), 2):
        contenders, before = _within(worths, _CONTENTION), work_left[0]
        if len(contenders) == 1:
            break
        deeper = {}
        for card in contenders:
            after = advance(setting.rules, scene, possible, card)
            deeper[card] = belief_worth(search, after, hands, weights, plies)
        if work_left[0] >= 0:
            worths = deeper
        if work_left[0] < _GROWTH * (before - work_left[0]):
            break
    return with_equals(scene, possible, sum(1 << card for card in _within(worths, _TIE)))


def _within(worths: dict[int, float], gap: float) -> list[int]:
    floor = max(worths.values()) - gap
    return [card for card, worth in worths.items() if worth >= floor]


def _search_against(setting: Setting, opponent: Opponent, models: Ints, utility: Floats) -> Search:
    factors, slips = opponent.policies
    policies = Policies(np.ascontiguousarray(factors[:, models]), slips[models])
    embeddings, heads = trained_network(trumps=bool(setting.rules & TRUMPS))
    network = Network(embeddings, (opponent.hopes()[models] @ heads).astype(np.float32))
    setting = setting._replace(averages=goes_by_averages(policies))
    return Search(
        setting, policies, network, utility, np.array([_WORK]), np.empty(UNITS, np.float32)
    )


def _narrowed(belief: Belief, models: Ints) -> Belief:
    """No unlikely hand, and only these models: random play stands in for the others."""
    weights = np.ascontiguousarray(belief.weights[:, models])
    left_out = np.delete(belief.weights, models, axis=1).sum(axis=1)
    weights[:, models.searchsorted(RANDOM_PLAY)] += left_out
    hands, weights = merge_alike(belief.scene, belief.hands, weights)
    likely = weights.sum(axis=1) >= _LEAST_HAND
    return Belief(belief.scene, hands[likely], weights[likely])
