"""Games in progress with their seats, and the SQLite store that keeps them.

A game is its settings and a log of moves; everything else is replayed from the log. The words for
the rules in force are in `twohearts._game.wording`.

    store = Store.open(data_dir)
    table = Table.create(store, rules, [Seat("South", player=OWNER), Seat("North", level="hard")])
    table.submit(Play(0, card))                 # or Pass, Finish, Undo, Resign; table.next_hand()
    while turn := table.computer_turn():
        table.submit(turn())                    # `turn` thinks, and may run on any thread
    History(store, [OWNER]).games(unfinished_only=True)     # to resume, with Table.load
"""

from twohearts._table.database import StoreError
from twohearts._table.history import History
from twohearts._table.moves import Finish, Pass, Play, Resign, Undo
from twohearts._table.setup import OWNER, Seat
from twohearts._table.store import StaleMove, Store
from twohearts._table.table import Table

__all__ = [
    "OWNER",
    "Finish",
    "History",
    "Pass",
    "Play",
    "Resign",
    "Seat",
    "StaleMove",
    "Store",
    "StoreError",
    "Table",
    "Undo",
]
