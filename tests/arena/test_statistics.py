import random

import pytest

from twohearts import Rules
from twohearts._arena.match import Sums
from twohearts._arena.statistics import margin, share_won, t_quantile


@pytest.mark.parametrize(
    ("freedom", "quantile"), [(1, 12.706), (4, 2.776), (5, 2.571), (10, 2.228), (1000, 1.962)]
)
def test_quantiles_match_the_tables(freedom, quantile):
    assert t_quantile(freedom) == pytest.approx(quantile, abs=0.002)


def test_a_margin_worked_out_on_paper():
    rounds = [Sums(2, 10, 10 + 2 * gap, 0) for gap in (1, 2, 6)]
    reach = 4.303 * (7 / 3) ** 0.5
    assert margin(Rules(), rounds) == pytest.approx((3, 3 - reach, 3 + reach))


def test_one_deal_rules_nothing_out():
    assert margin(Rules(), [Sums(2, 10, 14, 0)]) == (2, -20, 20)


def test_winning_every_game_still_leaves_doubt():
    won = share_won(Rules(), [Sums(20, 100, 200, 2)] * 10)
    assert won == pytest.approx((1, 0.7225, 1), abs=0.001)


@pytest.mark.parametrize(("estimate", "truth"), [(margin, 1.0), (share_won, 0.6)])
def test_intervals_hold_the_truth_19_times_in_20(estimate, truth):
    rng, held = random.Random(1), 0

    def paired_games():
        hands, luck = rng.randint(14, 24), rng.uniform(-0.35, 0.35)
        wins = (rng.random() < 0.6 + luck) + (rng.random() < 0.6 - luck)
        return Sums(hands, 100, 100 + hands + rng.randint(-30, 30), wins)

    for _ in range(1000):
        _, low, high = estimate(Rules(), [paired_games() for _ in range(40)])
        held += low <= truth <= high
    assert 930 <= held <= 970
