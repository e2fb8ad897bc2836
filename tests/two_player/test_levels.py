"""What the two-player levels promise, and what the expert does beyond `hard`."""

import dataclasses
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings

from tests.support import random_deal, random_rules, seeded_rngs
from tests.two_player.hands import play_out
from twohearts import Deal, Rules, analyse, make_bot
from twohearts._bots.levels import LEVELS
from twohearts._bots.two_player.analysis import deal_values


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=6)
@given(rng=seeded_rngs)
def test_a_level_passes_and_plays_a_whole_hand_under_any_settings(level, rng):
    rules = random_rules(rng, players=2)
    totals = [rng.randrange(-30, rules.target) for _ in range(2)]
    bot = make_bot(level, 0)
    deal = play_out(Deal.shuffled(rules, rng, rng.randrange(4), totals), [bot, make_bot("easy", 1)])
    bot.observe(deal.view(0))
    assert len(deal.tricks) == 13


def test_no_cache_changes_the_experts_choice():
    used, rng = make_bot("expert", 5), random.Random(1)

    def fresh_choice(view):
        with ThreadPoolExecutor(1) as new_thread:
            return new_thread.submit(make_bot("expert", 5).choose_card, view).result()

    for _ in range(4):
        deal = Deal.shuffled(Rules(), rng)
        while not deal.is_over:
            view = deal.view(deal.turn)
            card = used.choose_card(view) if view.seat else rng.choice(view.legal_cards)
            assert not view.seat or card == fresh_choice(view)
            deal.play(card)


def test_hard_plays_a_card_that_is_best_on_average():
    rng = random.Random(2)
    for _ in range(50):
        deal = random_deal(Rules(), rng, cards=rng.randrange(25))
        _, cards, margins = deal_values(deal.view(deal.turn))
        totals = dict(zip(cards, margins.sum(axis=0), strict=True))
        assert totals[make_bot("hard", 0).choose_card(deal.view(deal.turn))] == max(totals.values())


def test_the_expert_varies_among_equal_cards():
    hands = ["2C 4D 6D 8D TD QD AD 2H 4H 6H 2S 4S 6S", "4C 6C 8C TC QC AC 8H TH QH AH 8S TS QS"]
    deal = Deal(Rules(), hands)
    deal.play("2C")
    assert len({make_bot("expert", seed).choose_card(deal.view(1)) for seed in range(20)}) > 2


def test_near_the_end_the_expert_gives_up_margin_for_a_chance_at_the_game():
    """Behind by 99 to 80, only a moon wins."""
    rng, moons, margins = random.Random(0), [0, 0], [0, 0]
    for _ in range(300):
        deal = random_deal(Rules(), rng, cards=rng.randrange(8, 16))
        view = deal.view(deal.turn)
        if not view.points[1 - view.seat]:
            values = deal_values(view)
            desperate = dataclasses.replace(view, totals=(80, 99) if view.seat else (99, 80))
            for at, each in enumerate((view, desperate)):
                chances = list(map(analyse(each).policy.get, values.cards))
                moons[at] += (values.margins == 20).mean(axis=0) @ chances
                margins[at] += values.margins.mean(axis=0) @ chances
    assert moons[1] > moons[0] and margins[1] < margins[0]
