"""One server's place among those that share a PostgreSQL database.

Two things last as long as a connection does, so that a killed server leaves nothing behind: the
advisory lock that says this server is alive, and those on the games whose computers it is moving.
"""

import json
import logging
import secrets
import time
import zlib
from collections.abc import Callable, Collection, Mapping

import psycopg
from sqlalchemy import Connection, bindparam, delete, insert, select, text

from twohearts._store.backends.postgres import COMPUTER_LOCKS, SERVER_LOCKS, Postgres
from twohearts._store.encoding import to_json
from twohearts._store.notices import CHANNEL, Notice, publish
from twohearts._store.schema import presence

_log = logging.getLogger(__name__)

_RETRY_SECONDS = 0.25
_OF_DEAD_SERVERS = text(
    "server NOT IN (SELECT objid::int FROM pg_locks WHERE locktype = 'advisory' AND granted"
    f" AND classid = {SERVER_LOCKS}"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))"
)


class Peer:
    """Its methods block, so they are for threads: `claim` and `release` for the same one."""

    def __init__(self, database: Postgres) -> None:
        self._database = database
        self._id = secrets.randbits(31)
        self._claims: psycopg.Connection | None = None
        self._claimed: set[str] = set()
        self._has_left = False

    def listen(
        self, on_notices: Callable[[list[Notice]], None], on_join: Callable[[], None]
    ) -> None:
        """Until `leave`. Notices are lost while it reconnects, so each `on_join` must catch up."""
        was_connected = True
        while not self._has_left:
            try:
                with self._database.connect() as connection:
                    connection.execute("SELECT pg_advisory_lock(%s, %s)", (SERVER_LOCKS, self._id))
                    connection.execute(f"LISTEN {CHANNEL}")
                    was_connected = True
                    if self._has_left:
                        return
                    on_join()
                    for heard in connection.notifies():
                        if self._has_left:
                            return
                        on_notices([Notice(*each) for each in json.loads(heard.payload)])
            except psycopg.Error:
                if was_connected and not self._has_left:
                    _log.warning("Lost the database %s. Trying again.", self._database.name)
                was_connected = False
                time.sleep(_RETRY_SECONDS)

    def leave(self) -> None:
        """`listen` makes no more calls, and returns when it next wakes."""
        self._has_left = True

    def claim(self, game: str) -> bool:
        """Whether this server may now move the game's computers, until it calls `release`."""
        if is_ours := self._advisory("pg_try_advisory_lock", game):
            self._claimed.add(game)
        return is_ours

    def release(self, game: str) -> None:
        if game in self._claimed:
            self._claimed.remove(game)
            self._advisory("pg_advisory_unlock", game)

    def save_presence(self, connection: Connection, seats: Mapping[str, Collection[int]]) -> None:
        """Which seats of these games have a page open at this server."""
        own = (presence.c.server == self._id, presence.c.game == bindparam("of_game"))
        connection.execute(delete(presence).where(*own), [{"of_game": game} for game in seats])
        rows = [
            {"game": game, "server": self._id, "seats": to_json(sorted(here))}
            for game, here in seats.items()
            if here
        ]
        if rows:
            connection.execute(insert(presence), rows)
        publish(connection, [Notice("presence", game) for game in seats])

    def present_elsewhere(self, connection: Connection, game: str) -> frozenset[int]:
        query = select(presence.c.seats).where(
            presence.c.game == game, presence.c.server != self._id
        )
        return frozenset(seat for seats in connection.scalars(query) for seat in json.loads(seats))

    def _advisory(self, function: str, game: str) -> bool:
        try:
            self._claims = self._claims or self._database.connect()
            key = (COMPUTER_LOCKS, zlib.crc32(game.encode()) >> 1)
            return self._claims.execute(f"SELECT {function}(%s, %s)", key).fetchone() == (True,)
        except psycopg.Error:
            if self._claims:
                self._claims.close()
            self._claims = None
            return False


def sweep_presence(connection: Connection) -> None:
    """Forget who was at servers that have died."""
    swept = connection.scalars(delete(presence).where(_OF_DEAD_SERVERS).returning(presence.c.game))
    publish(connection, [Notice("presence", game) for game in set(swept)])
