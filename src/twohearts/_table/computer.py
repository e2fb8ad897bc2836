"""The computers at a table."""

import threading
from collections.abc import Callable

from twohearts._bots.protocol import Bot, show_finished_hand
from twohearts._game.cards import Card, read_cards
from twohearts._table.commands import Pass, Play
from twohearts._table.setup import STAND_IN_LEVEL
from twohearts._table.table import Table


class Computer:
    """A bot that is made, and caught up on the finished hands, when it first has to think."""

    def __init__(self, table: Table, seat: int, make_bot: Callable[[str, int], Bot]) -> None:
        self.level = table.seats[seat].level or STAND_IN_LEVEL
        self._seat, self._seed, self._make_bot = seat, table.setup.bot_seed + seat, make_bot
        self._bot: Bot | None = None
        self._hands_shown = 0
        self._thinking = threading.Lock()

    def choose(self, table: Table) -> Pass | Play:
        """Its move at this table. It may be asked on any thread."""
        seat, view = self._seat, table.view(self._seat)
        with self._thinking:
            if self._bot is None:
                self._bot = self._make_bot(self.level, self._seed)
            for deal in table.deals[self._hands_shown : -1]:
                show_finished_hand(self._bot, deal.view(seat))
                self._hands_shown += 1
            if view.passers:
                cards = read_cards(self._bot.choose_pass(view))
                return Pass(seat, cards, table.version, by_computer=True)
            return Play(seat, Card(self._bot.choose_card(view)), table.version, by_computer=True)
