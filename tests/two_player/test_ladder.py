"""The order of the levels, and the way in which those between the first four fall short."""

import functools
import itertools
import random

from tests.support import random_deal
from tests.two_player.hands import mean_margin
from twohearts import LEVELS, Rules, make_bot
from twohearts._bots.levels import searches


def test_the_first_four_names_keep_their_order_among_the_levels():
    first = ["easy", "medium", "hard", "expert"]
    assert [level for level in LEVELS if level in first] == first
    assert (LEVELS[0], LEVELS[-1]) == ("easy", "expert")
    assert list(filter(searches, LEVELS)) == ["firm", "tricky", "tough", "hard", "expert"]


def test_each_level_up_to_hard_beats_the_one_below():
    for below, level in itertools.pairwise(LEVELS[:-1]):
        assert 0 < mean_margin(level, functools.partial(make_bot, below), 70) < 4.5, level


def test_a_short_sighted_level_opens_by_habit_and_ends_as_hard_does():
    rng, differences = random.Random(0), 0
    for seed in range(30):
        for cards, level, like in ((2, "firm", "medium"), (13, "tough", "hard")):
            deal = random_deal(Rules(), rng, cards)
            cards_of = {
                name: make_bot(name, seed).choose_card(deal.view(deal.turn))
                for name in (level, "medium", "hard")
            }
            assert cards_of[level] == cards_of[like]
            differences += cards_of["medium"] != cards_of["hard"]
    assert differences > 10
