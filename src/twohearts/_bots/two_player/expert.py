"""`expert`: the engine's policy, with a bounded lean on the habits that a game has shown."""

import math
from typing import Final

from twohearts._bots.protocol import chance_for
from twohearts._bots.two_player.analysis import PASS_SAMPLES
from twohearts._bots.two_player.engine.opinion import (
    Opinion,
    least_telling,
    likelihood_of_play,
    opinion_of,
)
from twohearts._bots.two_player.exploit.belief import HabitReader
from twohearts._bots.two_player.exploit.planning import best_cards
from twohearts._bots.two_player.hard import best_pass
from twohearts._game.cards import Card
from twohearts._game.view import View

MOST_LEAN: Final = 8.0
"""In points: the most that a card played for a habit may fall short of the policy's."""
# Evidence is the log of the odds that the opponent plays by a habit, and not as the engine does.
_MOST_FROM_A_HAND: Final = 3.0
_MOST_EVIDENCE: Final = 6.0
"""Either way, so that a change of style is noticed within two or three hands."""


class Expert:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._habits = HabitReader()
        self._evidence = 0.0

    @property
    def trust(self) -> float:
        """From 0 to 1: how far the habits seen so far are relied on."""
        return max(0.0, math.tanh(self._evidence / 2)) * self._habits.opponent.chance_of_habit()

    def choose_pass(self, view: View) -> list[Card]:
        return best_pass(view, self._seed, PASS_SAMPLES)

    def choose_card(self, view: View) -> Card:
        opinion, rng = opinion_of(view), chance_for(self._seed, view)
        (card,) = rng.choices(list(opinion.policy), list(opinion.policy.values()))
        if rng.random() < self.trust:
            return rng.choice(self._leaning_cards(view, opinion))
        return card

    def observe(self, view: View) -> None:
        log_ratio = math.log(self._habits.learn(view) / likelihood_of_play(view))
        evidence = self._evidence + min(log_ratio, _MOST_FROM_A_HAND)
        self._evidence = max(-_MOST_EVIDENCE, min(evidence, _MOST_EVIDENCE))

    def _leaning_cards(self, view: View, opinion: Opinion) -> list[Card]:
        """The best answers to the opponent's habits, of the cards that cost little if wrong."""
        utilities = opinion.utilities
        best = max(utilities[card] for card, chance in opinion.policy.items() if chance)
        floor = best - self.trust * MOST_LEAN
        allowed = [card for card, utility in utilities.items() if utility >= floor]
        return least_telling(view, best_cards(self._habits, view, allowed))
