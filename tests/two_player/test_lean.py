"""`expert` learns an opponent's habits, and leans on them no further than it may."""

import random

import pytest

from tests.two_player.hands import play_out
from twohearts import Deal, Rules, analyse, make_bot
from twohearts._bots.two_player.averages import context_for
from twohearts._bots.two_player.expert import MOST_LEAN, Expert
from twohearts._bots.two_player.exploit.belief import HabitReader
from twohearts._bots.two_player.exploit.models import MODELS
from twohearts._solver.position import encode_cards


def test_reading_makes_the_true_deal_likelier():
    gains = []
    for seed in range(60):
        deal = play_out(Deal.shuffled(Rules(), random.Random(seed)), [make_bot("hard", 0)] * 2, 12)
        with context_for(deal.rules) as context:
            _, hands, weights = HabitReader().belief(context, deal.view(deal.turn))
        gains.append(weights[hands == encode_cards(deal.hands[1 - deal.turn])].sum() * len(hands))
    assert min(gains) > 0 and sum(gains) / len(gains) > 1.5


@pytest.mark.parametrize(("level", "calculates"), [("hard", True), ("easy", False)])
def test_the_opponent_is_learned_from_finished_hands(level, calculates):
    reader, bots = HabitReader(), [make_bot("medium", 0), make_bot(level, 0)]
    for seed in range(8):
        deal = play_out(Deal.shuffled(Rules(), random.Random(seed)), bots)
        reader.learn(deal.view(0))
    chances = dict(zip(MODELS, reader.opponent.chances, strict=False))
    assert (chances["all deals"] > 0.9) == calculates and chances["open hand"] < 0.1


def watch(expert, level, seeds):
    """Show the expert these hands of its policy against a level. Return its trust after each."""
    trusts = []
    for seed in seeds:
        bots = [make_bot("expert", seed), make_bot(level, seed)]
        expert.observe(play_out(Deal.shuffled(Rules(), random.Random(seed)), bots).view(0))
        trusts.append(expert.trust)
    return trusts


def test_trust_builds_up_against_a_habit_and_goes_when_the_habit_does():
    expert = Expert(0)
    assert expert.trust == 0
    against_medium = watch(expert, "medium", range(6))
    assert against_medium[0] < 0.8 < against_medium[-1]
    assert watch(expert, "expert", range(6, 16))[-1] < 0.1


def test_there_is_no_lean_against_the_engine():
    assert sum(watch(Expert(0), "expert", range(30))) < 1.5


def test_a_lean_leaves_the_policy_but_only_so_far():
    expert, medium, shortfalls = Expert(0), make_bot("medium", 0), []
    watch(expert, "medium", range(6))
    for seed in range(25):
        deal = Deal.shuffled(Rules(), random.Random(seed))
        while not deal.is_over:
            view = deal.view(deal.turn)
            card = (medium if view.seat else expert).choose_card(view)
            if not view.seat and not (analysis := analyse(view)).policy[card]:
                shortfalls.append(analysis.value - analysis.values[card])
            deal.play(card)
    assert len(shortfalls) > 10
    assert MOST_LEAN / 4 < max(shortfalls) <= MOST_LEAN
