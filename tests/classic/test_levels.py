"""What every level promises under every setting."""

import random
import subprocess
import sys

import pytest
from hypothesis import given, settings

from tests.classic.positions import any_rules
from tests.support import random_rules, seeded_rngs, with_hidden_cards_moved
from twohearts import Deal, make_bot
from twohearts._bots.levels import LEVELS


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=8)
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


def moves_of_seat_0(deal, bot, script, cards):
    """Play from the deal as dealt. The other seats do what they did in `script`, or any move."""
    rng, moves = random.Random(0), []
    for seat in deal.passers:
        theirs = script.passes[seat] if script else deal.hands[seat][: deal.rules.pass_cards]
        deal.pass_cards(seat, theirs if seat else bot.choose_pass(deal.view(0)))
    moves.append(deal.passes[0])
    for index in range(cards):
        if deal.turn == 0:
            moves.append(bot.choose_card(deal.view(0)))
            deal.play(moves[-1])
        else:
            deal.play(script.plays[index].card if script else rng.choice(deal.legal_cards()))
    return moves


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_a_hand_is_played_the_same_whatever_the_hidden_cards_and_earlier_hands(level, players):
    rng = random.Random(players)
    rules, cards = random_rules(rng, players=players, pass_cards=players - 3), 4 * players
    deal, used = Deal.shuffled(rules, rng), make_bot(level, seed=5)
    moves = moves_of_seat_0(deal, used, None, cards)
    twin = deal
    for _ in range(12):
        twin = with_hidden_cards_moved(twin, 0, rng)
    assert sum(a != b for a, b in zip(twin.dealt, deal.dealt, strict=True)) >= 2
    for bot in (used, make_bot(level, seed=5)):
        assert moves_of_seat_0(Deal(rules, twin.dealt), bot, twin, cards) == moves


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
