"""A computer at a table."""

import threading
from collections.abc import Callable, Sequence

from twohearts._bots.protocol import Bot, show_finished_hand
from twohearts._game.cards import Card, read_cards
from twohearts._game.deal import Deal
from twohearts._table.moves import Pass, Play


class Computer:
    """A bot that is made, and caught up on the finished hands, when it first has to think."""

    def __init__(self, seat: int, make: Callable[[], Bot]) -> None:
        self._seat, self._make = seat, make
        self._bot: Bot | None = None
        self._hands_shown = 0
        self._thinking = threading.Lock()

    def turn(self, deals: Sequence[Deal]) -> Callable[[], Pass | Play]:
        """The work of choosing a move in the last of these deals, to be run on any thread."""
        *finished, current = deals
        view = current.view(self._seat)

        def think() -> Pass | Play:
            with self._thinking:
                if self._bot is None:
                    self._bot = self._make()
                for deal in finished[self._hands_shown :]:
                    show_finished_hand(self._bot, deal.view(self._seat))
                    self._hands_shown += 1
                if view.passers:
                    return Pass(self._seat, read_cards(self._bot.choose_pass(view)))
                return Play(self._seat, Card(self._bot.choose_card(view)))

        return think
