"""What the engine makes of the opponent's cards."""

import math
import random
import statistics

import pytest

from tests.two_player.hands import play_out, replayed
from twohearts import Deal, Rules, make_bot
from twohearts._bots.two_player import deal_odds
from twohearts._bots.two_player.deals import fitting_hands, history_of
from twohearts._bots.two_player.engine.beginner import beginner_chance
from twohearts._solver.position import NUMBER_OF, encode_cards

HANDS = "2C 4C 6C 8C TC 2D 4D 6D 8D TD QD 2S AS / QC AC 2H 4H 6H 8H TH QH 4S 6S 8S QS AD"


@pytest.mark.parametrize(
    ("plays", "liked"),
    [
        ("2C QC", "4S"),
        ("2C QC 4S", "2S"),
        ("2C QC 4S AS 2S", "6S 8S QS"),
        ("2C QC AD QD 4S AS TD", "QS"),
        ("2C QC AD QD QS AS TD", "AC"),
    ],
)
def test_a_beginner_leads_low_sheds_the_queen_and_ducks_high(plays, liked):
    deal = replayed(HANDS, plays)
    history, legal, liked = history_of(deal.view(1 - deal.turn)), deal.legal_cards(), liked.split()
    info, hand = fitting_hands(history)[1], encode_cards(deal.hands[deal.turn])
    chances = [beginner_chance(history.rules, info, hand, NUMBER_OF[card]) for card in legal]
    assert chances == pytest.approx(
        [(card in liked) / len(liked) / 2 + 1 / len(legal) / 2 for card in legal]
    )


@pytest.mark.parametrize(("level", "least"), [("medium", 0), ("hard", 0.3), ("expert", 0.2)])
def test_the_odds_favour_the_true_deal_against_weak_and_strong_play(level, least):
    """In nats over even odds. Read as a strong player, `medium` would mislead."""
    gains = []
    for seed in range(150):
        bots = [make_bot("hard", seed), make_bot(level, seed)]
        deal = play_out(Deal.shuffled(Rules(), random.Random(seed)), bots, 12)
        odds = deal_odds(deal.view(0))
        gains.append(math.log(odds[deal.hands[1]] * len(odds)))
    assert statistics.mean(gains) > least
