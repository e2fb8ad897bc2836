"""How long the history's requests take with few games stored, and with many."""

import random
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.loopback import Person, Server
from benchmarks.review import record_of
from twohearts import Rules
from twohearts._game.record import read_record
from twohearts._table import OWNER, History, Seat, Store, Table
from twohearts._table.moves import Resign, moves_of
from twohearts._table.setup import Setup, new_id

_HANDS = 3
_PATHS = ("games", "games?unfinished", "results", "progress")


def fill(folder: Path, games: int) -> None:
    rules, store = Rules(), Store.open(folder)
    deals = read_record(record_of(rules, _HANDS, seed=0)).game.deals
    moves = [*(move for deal in deals for move in moves_of(deal)), Resign(0)]
    with store.database.transaction():
        for level in random.Random(0).choices(("easy", "medium", "hard", "expert"), k=games):
            seats = [Seat("South", player=OWNER), Seat("North", level=level)]
            table = Table.from_setup(store, Setup(new_id(), "computer", rules, 0), seats, moves)
            for hand in range(_HANDS):
                History(store, [OWNER]).save_costs(table.id, hand, [1.0, 1.0])
    store.close()


def milliseconds(person: Person, path: str) -> float:
    started = time.perf_counter()
    person.get(path)
    return 1000 * (time.perf_counter() - started)


def main() -> None:
    for games in (100, 10_000):
        with tempfile.TemporaryDirectory() as folder:
            fill(Path(folder), games)
            with Server(Path(folder)) as server:
                owner = Person(server)
                owner.show_key(server.owner_key)
                for path in _PATHS:
                    median = statistics.median(milliseconds(owner, path) for _ in range(21))
                    print(f"{games:6,} games, {path}: {median:.1f} ms")


if __name__ == "__main__":
    main()
