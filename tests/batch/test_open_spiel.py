import random

import pytest

from tests.harness.open_spiel_rules import (
    COMBINATIONS,
    DisagreementError,
    compare,
    compare_hand,
    rules_for,
)
from twohearts import Deal


def test_hands_agree_with_open_spiel_under_every_combination_of_options():
    moves, moons = compare(2 * len(COMBINATIONS), seed=0)
    assert moves > 2 * len(COMBINATIONS) * 52
    assert moons > 0


@pytest.mark.parametrize("option", [name for name in COMBINATIONS[0] if name != "pass_cards"])
def test_the_comparison_notices_any_option_that_differs(option):
    ours, rng = COMBINATIONS[-1], random.Random(0)

    def compare_many():
        for _ in range(5000):
            compare_hand(Deal.shuffled(rules_for(ours), rng), ours | {option: False}, rng)

    with pytest.raises(DisagreementError, match="in OpenSpiel"):
        compare_many()
