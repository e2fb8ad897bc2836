"""The expert's decisions: read the play so far, look ahead, and choose."""

from twohearts._bots.protocol import chance_for
from twohearts._bots.two_player.analysis import PASS_SAMPLES
from twohearts._bots.two_player.expert.averages import setting_for
from twohearts._bots.two_player.expert.belief import Reader
from twohearts._bots.two_player.expert.planning import best_cards
from twohearts._bots.two_player.expert.stakes import game_utility
from twohearts._bots.two_player.hard import best_pass
from twohearts._game.cards import Card
from twohearts._game.view import View
from twohearts._solver.position import NUMBER_OF


class Expert:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._reader = Reader()

    def choose_pass(self, view: View) -> list[Card]:
        return best_pass(view, self._seed, PASS_SAMPLES)

    def choose_card(self, view: View) -> Card:
        with setting_for(view.rules, view.received) as setting:
            belief = self._reader.belief(setting, view)
            utility = game_utility(view.rules, view.totals[view.seat], view.totals[1 - view.seat])
            best = best_cards(setting, self._reader.opponent, belief, utility)
        cards = [card for card in view.legal_cards if best >> NUMBER_OF[card] & 1]
        # So as to give nothing away: a card that the opponent passed and knows of, or else any.
        known = [card for card in cards if card in view.received]
        return chance_for(self._seed, view).choice(known or cards)

    def observe(self, view: View) -> None:
        with setting_for(view.rules, view.received) as setting:
            self._reader.learn(setting, view)
