"""The database file: its format, and opening it without ever harming it."""

import contextlib
import sqlite3
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Final

FORMAT_VERSION: Final = 1

_APPLICATION_ID = int.from_bytes(b"2Hrt")
_SCHEMA = (
    "CREATE TABLE server (key TEXT NOT NULL)",
    # From `updated` on, the columns sum up the log, so that the history needs no replay.
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, kind TEXT NOT NULL, rules TEXT NOT NULL,
        bot_seed TEXT NOT NULL, deal_seed TEXT, invitation TEXT UNIQUE,
        first_number INTEGER NOT NULL, opening_totals TEXT NOT NULL,
        helped INTEGER NOT NULL DEFAULT 0, rematch TEXT, created REAL NOT NULL,
        updated REAL NOT NULL, hands INTEGER NOT NULL DEFAULT 0, totals TEXT NOT NULL DEFAULT '[]',
        is_over INTEGER NOT NULL DEFAULT 0, winner INTEGER, resigned INTEGER)""",
    """CREATE TABLE seats (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL,
        name TEXT NOT NULL, level TEXT, player TEXT, stand_in INTEGER NOT NULL,
        listed INTEGER NOT NULL DEFAULT 1, PRIMARY KEY (game, seat)) WITHOUT ROWID""",
    "CREATE INDEX seats_by_player ON seats (player, listed)",
    """CREATE TABLE logs (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        version INTEGER NOT NULL DEFAULT 0, moves TEXT NOT NULL DEFAULT '')""",
    """CREATE TABLE costs (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, hand INTEGER NOT NULL,
        costs TEXT NOT NULL, PRIMARY KEY (game, hand)) WITHOUT ROWID""",
    """CREATE TABLE pads (
        id TEXT PRIMARY KEY, player TEXT NOT NULL, version INTEGER NOT NULL, rules TEXT NOT NULL,
        names TEXT NOT NULL, hands TEXT NOT NULL, updated REAL NOT NULL)""",
    "CREATE INDEX pads_by_player ON pads (player, updated)",
)
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_BUSY_SECONDS = 5


class StoreError(Exception):
    """The database cannot be used. The message names the file and the cause."""


class Database:
    """One connection, which threads take turns on."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._lock = threading.RLock()
        with self._explaining_errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.exists():
                self._inspect()
            else:
                self.path.touch(mode=0o600)  # It holds the server's key and the hidden cards.
            self._connection = sqlite3.connect(
                self.path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def query(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        with self._lock, self._explaining_errors():
            return self._connection.execute(sql, parameters).fetchall()

    @contextlib.contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing. One inside another is part of the outer one."""
        with self._lock, self._explaining_errors():
            if self._connection.in_transaction:
                yield self._connection
                return
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                yield self._connection

    def damaged(self, detail: object) -> StoreError:
        return StoreError(
            f"The database {self.path} is damaged ({detail}). It was left as it is: "
            "restore it from a backup, move it away, or choose another --data-dir."
        )

    def _inspect(self) -> None:
        """Look an existing file over, read-only."""
        uri = f"{self.path.as_uri()}?mode=ro"
        with contextlib.closing(sqlite3.connect(uri, uri=True, timeout=_BUSY_SECONDS)) as reader:
            application, version, tables = reader.execute(
                "SELECT *, (SELECT count(*) FROM sqlite_master)"
                " FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            # SQLite takes a one-byte file for an empty database.
            if self.path.stat().st_size == 1:
                raise self.damaged("file is not a database")
            if (application, version, tables) == (0, 0, 0):
                return
            if version > FORMAT_VERSION and application in (0, _APPLICATION_ID):
                raise StoreError(
                    f"The database {self.path} is from a newer twohearts (format {version}; this "
                    f"one reads up to {FORMAT_VERSION}). Upgrade, or choose another --data-dir."
                )
            if application != _APPLICATION_ID or version < 1:
                raise self.damaged("it is not a twohearts database")
            (verdict,) = reader.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                raise self.damaged(verdict.splitlines()[-1])

    def _prepare(self) -> None:
        self._connection.row_factory = sqlite3.Row
        # NORMAL survives a killed process without a disk flush for each move.
        for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
            self.query(f"PRAGMA {pragma}")
        with self.transaction() as connection:
            if connection.execute("PRAGMA user_version").fetchone()[0] == 0:
                for statement in _SCHEMA:
                    connection.execute(statement)
                connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            # Written every time, so that an unwritable file is found now and not in mid-game.
            connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")

    @contextlib.contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE_CODES:
                raise self.damaged(error) from error
            raise StoreError(f"The database {self.path} cannot be written ({error}).") from error
