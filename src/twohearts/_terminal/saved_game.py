"""A table whose every change is saved before it is shown."""

import time
from collections.abc import Sequence
from typing import Self

from twohearts._game.rules import Rules
from twohearts._store import ConflictError, Database, StoreError
from twohearts._store.play import games
from twohearts._table import Seat, StaleMove, Table, decide, new_setup, open_table
from twohearts._table.commands import Command


class SavedGame:
    def __init__(self, database: Database, table: Table) -> None:
        self._database, self.table = database, table

    @classmethod
    def new(
        cls, database: Database, rules: Rules, seats: Sequence[Seat], seed: int | None = None
    ) -> Self:
        opening = open_table(new_setup(rules, seats, seed=seed), seats, time.time())
        database.write(games.save, [opening])
        return cls(database, opening.table)

    def again(self) -> Self:
        """A new game with the same rules and seats, and fresh cards."""
        seats = [Seat(seat.name, seat.level, seat.player) for seat in self.table.seats]
        return self.new(self._database, self.table.rules, seats)

    def submit(self, command: Command) -> None:
        """If another window has moved first, `table` catches up and `StaleMove` is raised."""
        change = decide(self.table, command, time.time())
        try:
            if change.events:
                self._database.write(games.save, [change])
        except ConflictError:
            if (table := self._database.read(games.catch_up, self.table)) is None:
                raise StoreError("This game was deleted in another window.") from None
            self.table = table
            raise StaleMove from None
        self.table = change.table
