"""Positions for three to six players, written from one seat's side."""

import random

from hypothesis import strategies as st

from tests.support import random_deal, random_rules, seeded_rngs
from twohearts import Deal, Rules


def position(hands, plays, totals=None, preset="classic", **settings):
    """The view of the seat to play after these cards, in a game with no pass."""
    rules = Rules.preset(preset, players=len(hands), pass_cards=0, **settings)
    deal = Deal(rules, hands, totals=totals)
    for card in plays.split():
        deal.play(card)
    return deal.view(deal.turn)


def any_rules(rng: random.Random):
    return random_rules(rng, players=rng.randint(3, 6))


def unfinished_deal(rng: random.Random):
    rules = any_rules(rng)
    return random_deal(rules, rng, rng.randrange(rules.players * rules.hand_size))


unfinished_deals = st.builds(unfinished_deal, seeded_rngs)
