"""What every level promises under every setting."""

import subprocess
import sys

import pytest
from hypothesis import given, settings

from tests.classic.positions import any_rules, unfinished_deal
from tests.support import seeded_rngs, with_hidden_cards_moved
from twohearts import Deal, make_bot
from twohearts._bots.levels import LEVELS


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=12)
@given(rng=seeded_rngs)
def test_a_level_passes_and_plays_a_whole_hand(level, rng):
    rules = any_rules(rng)
    totals = [rng.randrange(-30, rules.target + 30) for _ in range(rules.players)]
    deal = Deal.shuffled(rules, rng, number=rng.randrange(12), totals=totals)
    bots = [make_bot(level if seat == 0 else "easy", seat) for seat in range(rules.players)]
    for seat in deal.passers:
        deal.pass_cards(seat, bots[seat].choose_pass(deal.view(seat)))
    while not deal.is_over:
        deal.play(bots[deal.turn].choose_card(deal.view(deal.turn)))
    assert len(deal.tricks) == rules.hand_size


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=20)
@given(rng=seeded_rngs)
def test_neither_hidden_cards_nor_earlier_views_change_a_choice(level, rng):
    deal, elsewhere = unfinished_deal(rng), unfinished_deal(rng)
    twin = with_hidden_cards_moved(deal, deal.turn, rng) or deal
    used = make_bot(level, seed=5)
    used.choose_card(elsewhere.view(elsewhere.turn))
    fresh = make_bot(level, seed=5)
    assert used.choose_card(deal.view(deal.turn)) == fresh.choose_card(twin.view(twin.turn))


def test_easy_and_medium_do_not_load_numba():
    script = """
import random, sys
from twohearts import Deal, Rules, make_bot
deal = Deal.shuffled(Rules.preset("omnibus"), random.Random(0))
bots = [make_bot(level, 0) for level in ("easy", "medium") * 2]
for seat in deal.passers:
    deal.pass_cards(seat, bots[seat].choose_pass(deal.view(seat)))
while not deal.is_over:
    deal.play(bots[deal.turn].choose_card(deal.view(deal.turn)))
sys.exit("numba" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
