import random

import pytest

from tests.coach.oracle import fitting_deals
from tests.support import random_deal, random_rules
from twohearts import Deal, Rules, solve
from twohearts._bots.two_player.analysis import deal_values, pass_values


def assert_exact(deal):
    values = deal_values(deal.view(deal.turn))
    rows = [dict(zip(values.cards, row, strict=True)) for row in values.margins.tolist()]
    expected = {twin.hands[1 - deal.turn]: solve(twin) for twin in fitting_deals(deal)}
    assert len(values.hands) == len(expected)
    assert dict(zip(values.hands, rows, strict=True)) == expected


def test_lists_and_solves_exactly_the_deals_that_fit_under_any_settings():
    rng = random.Random(1)
    for _ in range(200):
        assert_exact(random_deal(random_rules(rng, players=2), rng, cards=rng.randrange(26)))


def test_the_only_spades_announcement_and_its_absence_are_both_read():
    rules = Rules(only_spades_breaks=True, breaks_hearts="heart", hearts_trump=False)
    hands = ["2C 4C 6C 2D 4D 6D 2S 4S 6S 8S TS QS AS", "8C TC QC AC 8D TD QD 2H 4H 6H 8H TH QH"]
    plays = ["2C", "8C", "TC", "4C", "QC", "6C", "8D", "2D", "TD", "4D", "QD", "6D"]
    for south, announced in ((hands[0], True), (hands[0].replace("2S", "AD"), False)):
        deal = Deal(rules, [south, hands[1]])
        for card in plays:
            deal.play(card)
        assert deal.hearts_broken == announced
        assert (len(deal_values(deal.view(1)).hands) == 1) == announced
        assert_exact(deal)


def test_pass_values_are_seeded_and_paired():
    view = Deal.shuffled(Rules(pass_cards=2), random.Random(4)).view(0)
    low, high = view.hand[:2], view.hand[-2:]
    values = pass_values(view, [low, high, low[::-1]], seed=1, samples=20)
    assert values[0] == values[2] != values[1]
    assert pass_values(view, [high], seed=1, samples=20)[0] == values[1]


def test_refuses_a_choice_that_is_not_there():
    view = Deal.shuffled(Rules(pass_cards=2), random.Random(4)).view(0)
    with pytest.raises(ValueError, match="turn"):
        deal_values(view)
    with pytest.raises(ValueError, match="not a pass"):
        pass_values(view, [view.unseen[:2]], seed=1)
