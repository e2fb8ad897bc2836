"""From values to chances, in choices small enough to work out on paper."""

import math

import numpy as np
import pytest

from twohearts._bots.two_player.engine.features import Choice
from twohearts._bots.two_player.engine.mixing import mixed_policy
from twohearts._bots.two_player.engine.wariness import wary_odds


def policy(losses, weights=(1.0,), *, held=2, gift=0.0, corrections=(0, 0), exposures=(0, 0)):
    """Of two cards. The gift is in the last deal."""
    losses, deals = np.array(losses, float), len(weights)
    gifts = np.zeros(deals)
    gifts[-1] = gift
    wary, lures = wary_odds(held, np.array(weights), np.full(deals, 1 / deals), gifts)
    choice = Choice(
        starts=0b11,
        hands=np.arange(deals),
        weights=np.array(weights),
        margins=-losses.astype(np.int64),
        gifts=gifts,
        wary=wary,
        lures=lures,
        exposures=np.array(exposures, float),
        features=np.zeros((2, 1), np.float32),
    )
    return mixed_policy(held, choice, losses, np.array(corrections, float)).tolist()


def calls(**settings):
    """A guess for 20 points, which the reader has at three to two."""
    return policy([[0, 20], [20, 0]], (0.6, 0.4), **settings)[1]


@pytest.mark.parametrize("gift", [0.0, 1.0, 2.0])
def test_a_bluff_is_called_so_often_that_neither_guess_is_better_by_the_wary_odds(gift):
    def log_odds(weight, loss, given):
        evidence, heavy = math.log(2 * weight), loss / (loss + 5)
        return (0.9 - 0.27 * heavy) * evidence + 2.2 * heavy - given / (given + 3)

    def imbalance(chance):
        return abs(log_odds(0.6, 20 * chance, 0) - log_odds(0.4, 20 * (1 - chance), gift))

    assert calls(gift=gift) == pytest.approx(min(np.arange(0, 1, 0.005), key=imbalance), abs=0.02)


def test_a_bluff_is_called_less_if_it_was_dear_or_early():
    assert calls() > calls(gift=2.0) > calls(gift=12.0) == 0
    assert calls() > calls(held=5) > calls(held=10) > 0


def test_cards_of_nearly_equal_value_are_mixed_more_at_the_start():
    early, late = (policy([[0, 0]], held=held, corrections=(0, -0.4))[1] for held in (12, 2))
    assert early == pytest.approx(1 / (1 + math.exp(0.55 * 0.4 / 0.27)))
    assert late == pytest.approx(1 / (1 + math.exp(0.55 * 0.4 / 0.22)))


def test_a_rare_card_is_dropped_if_it_is_also_costly():
    """Both second cards have the same chance, from exposure or from what the critic expects."""
    cheap, costly = policy([[0, 0]], exposures=(0, 0.6)), policy([[0, 0]], corrections=(0, -1.2))
    assert cheap[1] == pytest.approx(1 / (1 + math.exp(3)))
    assert costly == [1, 0]


def test_exposure_counts_against_a_card_once_the_opponent_can_steer():
    assert policy([[0, 1]], exposures=(3, 0), held=4) == [0, 1]
    assert policy([[0, 1]], exposures=(3, 0), held=12)[0] == 1
