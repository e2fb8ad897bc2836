"""The bot that knows nothing. It is a baseline, and no step of the ladder."""

import random
from typing import Final

from twohearts._game.cards import Card
from twohearts._game.view import View

RANDOM: Final = "random"


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def choose_card(self, view: View) -> Card:
        return self._rng.choice(view.legal_cards)

    def choose_pass(self, view: View) -> list[Card]:
        return self._rng.sample(view.hand, view.rules.pass_cards)
