"""Random rules, deals and games for any test."""

import random

from hypothesis import strategies as st

from twohearts import Deal, IllegalMove, Rules
from twohearts._game.deal import shuffled_hands
from twohearts._game.game import Game
from twohearts._game.rules import CHOICES, RANGES, SETTINGS

seeded_rngs = st.integers(0, 2**32).map(random.Random)


def random_rules(rng, **fixed):
    """Any valid combination of settings, but for those given."""
    values = {
        name: rng.choice(RANGES.get(name) or CHOICES.get(name) or (True, False))
        for name in SETTINGS
    }
    players = fixed.get("players", values["players"])
    for bonus in ("jack_bonus", "no_tricks_bonus"):
        if players == 2 or rng.random() < 0.5:
            values[bonus] = 0
    return Rules(**values | fixed)


def advance(deal, rng, cards=None):
    """Make every pass owed, then play this many cards (or all), at random."""
    for seat in deal.passers:
        deal.pass_cards(seat, rng.sample(deal.hands[seat], deal.rules.pass_cards))
    while not deal.is_over and (cards is None or len(deal.plays) < cards):
        deal.play(rng.choice(deal.legal_cards()))
    return deal


def random_deal(rules, rng, cards=None):
    return advance(Deal.shuffled(rules, rng, number=rng.randrange(12)), rng, cards)


def random_game(rules, rng, most_hands=50):
    game = Game(rules)
    while game.winner is None and len(game.deals) < most_hands:
        advance(game.deal(shuffled_hands(rules, rng)), rng)
    return game


def with_hidden_cards_moved(deal, seat, rng, tries=200):
    """Another deal that looks the same from a seat, or None if no swap of two cards does."""
    view = deal.view(seat)
    for _ in range(tries if len(view.unseen) > 1 else 0):
        one, other = rng.sample(view.unseen, 2)
        swap = {one: other, other: one}
        hands = [[swap.get(card, card) for card in hand] for hand in deal.dealt]
        twin = Deal(deal.rules, hands, deal.number, deal.totals)
        try:
            for passer, cards in enumerate(deal.passes):
                if cards:
                    twin.pass_cards(passer, [swap.get(card, card) for card in cards])
            for play in deal.plays:
                twin.play(play.card)
        except IllegalMove:
            continue
        if twin.hands != deal.hands and _public(twin) == _public(deal):
            return twin
    return None


def _public(deal):
    """What the whole table is told: who played what, whose turn it is, and broken hearts."""
    return deal.plays, deal.turn, deal.view(0).broken_after
