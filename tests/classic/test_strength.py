"""Seeded checks that fail if the network is zeroed or the search has no deals to try."""

import functools
import random
import statistics

import pytest

from tests.classic.positions import position
from twohearts import Deal, Rules, analyse, make_bot

# The network alone leads the 10♦ here.
NEEDS_THE_SEARCH = (
    [
        "7C TC 4D 5D 9D JD 2H 4H 5H 6H JH QH TS",
        "4C 5C 9C QC 3D 6D KD TH 2S 5S QS KS AS",
        "2C 6C JC AC 2D AD 3H 7H 8H 9H KH 4S 9S",
        "3C 8C KC 7D 8D TD QD AH 3S 6S 7S 8S JS",
    ],
    "2C KC TC QC  3S TS KS 9S  KD AD 7D JD  4S 6S 7C AS  6D 2D 8D 4D",
    "3C",
)
# A search with random playouts finds neither of these.
NEEDS_THE_NETWORK = (
    [
        "2C 3C 7C 9C JC QC 5D 6D 4H 5S 7S QS KS",
        "4C TC 3D 7D 9D QD KD AD 2H KH 3S 6S AS",
        "6C 4D 3H 5H 7H 9H TH JH QH 2S 4S 8S TS",
        "5C 8C KC AC 2D 8D TD JD 6H 8H AH 9S JS",
    ],
    "2C TC 6C KC  9S KS 6S 8S  7C 4C 9H 5C  5D 3D 4D TD  JS 5S AS TS",
    "3S",
)
ALSO_NEEDS_THE_NETWORK = (
    [
        "JC 7D 8D TD JH AH 3S 4S 7S 8S JS QS AS",
        "5C 6C 7C 9C AC 5D KD AD 4H 7H QH KH KS",
        "3C 4C TC QC KC 3D 4D JD QD 3H 6H 8H 9S",
        "2C 8C 2D 6D 9D 2H 5H 9H TH 2S 5S 6S TS",
    ],
    "2C JC 5C TC  7D KD JD 9D  5D 3D 2D 8D  TD AD QD 6D  6C 3C 8C QS  TS 7S KS 9S  7C QC 9H JH",
    "3H",
)


@pytest.mark.parametrize(
    ("hands", "plays", "card"),
    [NEEDS_THE_SEARCH, NEEDS_THE_NETWORK, ALSO_NEEDS_THE_NETWORK],
    ids=["search", "network", "network again"],
)
def test_the_searching_levels_find_the_one_good_card(hands, plays, card):
    view = position(hands, plays)
    for level in ("hard", "expert"):
        assert {make_bot(level, seed).choose_card(view) for seed in range(2)} == {card}
    assert analyse(view).policy[card] == 1


@functools.cache
def margin_against_medium(level, number):
    deal = Deal.shuffled(Rules.preset("classic"), random.Random(number), number)
    bots = [make_bot("medium" if seat else level, number) for seat in range(4)]
    for seat in deal.passers:
        deal.pass_cards(seat, bots[seat].choose_pass(deal.view(seat)))
    while not deal.is_over:
        deal.play(bots[deal.turn].choose_card(deal.view(deal.turn)))
    own, *others = deal.scores()
    return statistics.mean(others) - own


@pytest.mark.parametrize(
    ("stronger", "weaker", "hands", "least"),
    [("medium", "easy", 40, 3), ("hard", "medium", 80, 1.5), ("expert", "medium", 12, 2.5)],
)
def test_a_short_ladder(stronger, weaker, hands, least):
    gains = [
        margin_against_medium(stronger, number) - margin_against_medium(weaker, number)
        for number in range(hands)
    ]
    assert statistics.mean(gains) > least
