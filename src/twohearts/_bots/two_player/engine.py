"""The analysis of a two-player view."""

from twohearts._bots.analysis import Analysis
from twohearts._bots.two_player.analysis import deal_values
from twohearts._bots.two_player.expert.averages import setting_for
from twohearts._bots.two_player.expert.belief import Reader
from twohearts._bots.two_player.expert.models import Opponent
from twohearts._bots.two_player.expert.planning import best_cards
from twohearts._bots.two_player.expert.stakes import game_utility
from twohearts._game.cards import Card
from twohearts._game.view import View
from twohearts._solver.position import NUMBER_OF, decode_cards


def analyse(view: View) -> Analysis:
    with setting_for(view.rules, view.received) as setting:
        belief = Reader().belief(setting, view)
        utility = game_utility(view.rules, view.totals[view.seat], view.totals[1 - view.seat])
        best = best_cards(setting, Opponent(), belief, utility)
    cards = [card for card in view.legal_cards if best >> NUMBER_OF[card] & 1]
    cards = [card for card in cards if card in view.received] or cards
    weights, (hands, _, margins) = belief.weights.sum(axis=1), deal_values(view)
    held = {card: float(weights @ [card in hand for hand in hands]) for card in view.unseen}
    return Analysis(
        values=dict(zip(view.legal_cards, (weights @ margins).tolist(), strict=True)),
        policy={card: (card in cards) / len(cards) for card in view.legal_cards},
        odds={card: (p, 0.0) if view.seat else (0.0, p) for card, p in held.items()},
        error=0.25,
    )


def deal_odds(view: View) -> dict[tuple[Card, ...], float]:
    with setting_for(view.rules, view.received) as setting:
        _, hands, weights = Reader().belief(setting, view)
    return dict(zip(map(decode_cards, hands.tolist()), weights.sum(axis=1).tolist(), strict=True))
