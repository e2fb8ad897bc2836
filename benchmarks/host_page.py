"""The CPU time that the host's page takes to read, with many players and many games in play."""

import contextlib
import functools
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import Connection, insert, select

from twohearts import Rules
from twohearts._features.moderation import oversight
from twohearts._features.storage import open_database
from twohearts._store import schema
from twohearts._store.play import games
from twohearts._table import Seat, new_setup, open_table

_PLAYERS, _GAMES, _PAGE = 10_000, 100_000, 26
_READS: dict[str, Callable[[Connection], object]] = {
    "counts": functools.partial(oversight.counts, on_since=0),
    "players": functools.partial(
        oversight.members, group="everybody", search="", on_since=0, limit=_PAGE, offset=0
    ),
    "tables": functools.partial(oversight.tables_in_play, limit=_PAGE, offset=0),
}


def _fill(connection: Connection) -> None:
    """Copies of one game's summary, since the page reads no log."""
    seats = [Seat("South", player="0"), Seat("North", player="1")]
    games.save(connection, [open_table(new_setup(Rules(), seats), seats, 0)])
    game = connection.execute(select(schema.games)).one()._asdict() | {"invitation": None}
    seated = connection.execute(select(schema.seats)).all()
    players = [{"id": str(n), "created": n, "seen": n} for n in range(_PLAYERS)]
    connection.execute(insert(schema.players), players)
    connection.execute(insert(schema.games), [game | {"id": str(n)} for n in range(1, _GAMES)])
    for row in seated:
        copies = [
            row._asdict() | {"game": str(n), "player": str((n + row.seat) % _PLAYERS), "updated": n}
            for n in range(1, _GAMES)
        ]
        connection.execute(insert(schema.seats), copies)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(open_database(Path(folder))) as database,
    ):
        database.write(_fill)
        for name, read in _READS.items():
            seconds = []
            for _ in range(5):
                started = time.process_time()
                database.read(read)
                seconds.append(time.process_time() - started)
            print(f"{name}: {1000 * statistics.median(seconds):.0f} ms")


if __name__ == "__main__":
    main()
