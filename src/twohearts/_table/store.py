"""Saving and loading games."""

import dataclasses
import json
import secrets
import time
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

import platformdirs

from twohearts._game.deal import IllegalMove
from twohearts._game.rules import Rules
from twohearts._table.database import Database
from twohearts._table.moves import Move, read_move, write_move
from twohearts._table.progress import Progress
from twohearts._table.setup import Seat, Setup

_FILE_NAME = "twohearts.db"


class StaleMove(IllegalMove):
    """A move that answers a state which the game has left behind."""

    def __init__(self) -> None:
        super().__init__("The game has moved on since then")


class SavedGame(NamedTuple):
    setup: Setup
    seats: tuple[Seat, ...]
    progress: Progress
    helped: bool = False
    rematch: str | None = None


class Store:
    """Every method raises `StoreError` if the database fails, and then has changed nothing."""

    def __init__(self, database: Database) -> None:
        self.database = database

    @classmethod
    def open(cls, data_dir: Path | None = None) -> "Store":
        folder = data_dir or platformdirs.user_data_path("twohearts", appauthor=False)
        return cls(Database(folder / _FILE_NAME))

    def close(self) -> None:
        self.database.close()

    def owner_key(self) -> str:
        """The secret by which a browser shows that it is the owner's."""
        with self.database.transaction() as connection:
            if row := connection.execute("SELECT key FROM server").fetchone():
                return str(row["key"])
            key = secrets.token_hex(16)
            connection.execute("INSERT INTO server VALUES (?)", (key,))
            return key

    def create(self, setup: Setup, seats: Sequence[Seat]) -> None:
        row = {
            **vars(setup),
            "rules": write_rules(setup.rules),
            # As text, since a seed may not fit SQLite's integers.
            "bot_seed": str(setup.bot_seed),
            "deal_seed": None if setup.deal_seed is None else str(setup.deal_seed),
            "opening_totals": json.dumps(setup.opening_totals),
            "created": time.time(),
            "updated": time.time(),
        }
        columns, values = ", ".join(row), ", ".join(f":{column}" for column in row)
        with self.database.transaction() as connection:
            connection.execute(f"INSERT INTO games ({columns}) VALUES ({values})", row)
            connection.execute("INSERT INTO logs (game) VALUES (?)", (setup.id,))
            for number, seat in enumerate(seats):
                self.save_seat(setup.id, number, seat)

    def load(self, game: str) -> SavedGame | None:
        rows = self.database.query("SELECT * FROM games JOIN logs ON game = id WHERE id = ?", game)
        if not rows:
            return None
        row = rows[0]
        try:
            totals = json.loads(row["opening_totals"])
            setup = Setup(
                id=game,
                kind=row["kind"],
                rules=read_rules(row["rules"]),
                bot_seed=int(row["bot_seed"]),
                deal_seed=None if row["deal_seed"] is None else int(row["deal_seed"]),
                invitation=row["invitation"],
                first_number=row["first_number"],
                opening_totals=None if totals is None else tuple(totals),
            )
            progress = Progress(setup)
            for line in row["moves"].splitlines():
                progress.apply(read_move(line))
        except (ValueError, TypeError, IllegalMove) as error:
            raise self.database.damaged(f"game {game}: {error}") from error
        return SavedGame(setup, self.seats(game), progress, bool(row["helped"]), row["rematch"])

    def seats(self, game: str) -> tuple[Seat, ...]:
        rows = self.database.query("SELECT * FROM seats WHERE game = ? ORDER BY seat", game)
        return tuple(Seat(r["name"], r["level"], r["player"], bool(r["stand_in"])) for r in rows)

    def has_seat(self, game: str, players: Collection[str]) -> bool:
        return any(seat.player in players for seat in self.seats(game))

    def game_invited_to(self, invitation: str) -> str | None:
        rows = self.database.query("SELECT id FROM games WHERE invitation = ?", invitation)
        return rows[0]["id"] if rows else None

    def append(self, game: str, moves: Sequence[Move], after: Progress) -> None:
        """Add to a log, unless another process has added to it first."""
        lines = "".join(f"{write_move(move)}\n" for move in moves)
        with self.database.transaction() as connection:
            changed = connection.execute(
                "UPDATE logs SET moves = moves || ?, version = ? WHERE game = ? AND version = ?",
                (lines, after.version, game, after.version - len(moves)),
            )
            if not changed.rowcount:
                raise StaleMove
            hands = len(after.game.finished_deals)
            totals = json.dumps(after.game.totals)
            connection.execute(
                "UPDATE games SET updated = ?, hands = ?, totals = ?, is_over = ?, winner = ?,"
                " resigned = ? WHERE id = ?",
                (time.time(), hands, totals, after.is_over, after.winner, after.resigned, game),
            )

    def save_seat(self, game: str, number: int, seat: Seat) -> None:
        self.database.query(
            "INSERT INTO seats (game, seat, name, level, player, stand_in)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (game, seat) DO UPDATE"
            " SET name = excluded.name, player = excluded.player, stand_in = excluded.stand_in",
            game,
            number,
            *dataclasses.astuple(seat),
        )

    def mark_helped(self, game: str) -> None:
        self.database.query("UPDATE games SET helped = 1 WHERE id = ?", game)

    def link_rematch(self, game: str, rematch: str) -> None:
        self.database.query("UPDATE games SET rematch = ? WHERE id = ?", rematch, game)


def write_rules(rules: Rules) -> str:
    """Every setting, so that a saved game does not depend on what a preset means later."""
    return json.dumps(dataclasses.asdict(rules), separators=(",", ":"))


def read_rules(text: str) -> Rules:
    return Rules(**json.loads(text))
