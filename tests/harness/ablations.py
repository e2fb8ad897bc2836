"""The expert with a part taken away. A benchmark uses these too."""

from twohearts import Card, View, make_bot
from twohearts._bots.protocol import chance_for
from twohearts._bots.two_player.engine.opinion import least_telling
from twohearts._bots.two_player.exploit.belief import HabitReader
from twohearts._bots.two_player.exploit.planning import best_cards


class Forgetful:
    """Is never shown a finished hand, so it is the engine's policy alone, and never leans."""

    def __init__(self, seed: int) -> None:
        self._expert = make_bot("expert", seed)

    def choose_card(self, view: View) -> Card:
        return self._expert.choose_card(view)

    def choose_pass(self, view: View) -> list[Card]:
        return self._expert.choose_pass(view)


class Exploiter(Forgetful):
    """The lean alone, with no bound."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._seed, self._habits = seed, HabitReader()

    def choose_card(self, view: View) -> Card:
        if len(view.legal_cards) == 1:
            return view.legal_cards[0]
        cards = least_telling(view, best_cards(self._habits, view, view.legal_cards))
        return chance_for(self._seed, view).choice(cards)

    def observe(self, view: View) -> None:
        self._habits.learn(view)
