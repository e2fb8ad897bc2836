"""The bot that knows nothing. It is a baseline, and no step of the ladder."""

import random
from typing import Final

from twohearts._game.arguments import checked_view
from twohearts._game.cards import Card
from twohearts._game.view import View

RANDOM: Final = "random"


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._seed, self._rng = seed, random.Random(seed)

    def __repr__(self) -> str:
        return f"make_bot({RANDOM!r}, seed={self._seed})"

    def choose_card(self, view: View) -> Card:
        if not checked_view(view).legal_cards:
            raise ValueError(f"it is not seat {view.seat}'s turn to play")
        return self._rng.choice(view.legal_cards)

    def choose_pass(self, view: View) -> list[Card]:
        if checked_view(view).seat not in view.passers:
            raise ValueError(f"seat {view.seat} has no pass to make")
        return self._rng.sample(view.hand, view.rules.pass_cards)
