"""From format 1, which only SQLite had: logs of cards become logs of events.

Format 1 kept no times for moves and did not say who made them, so every event after the seating
gets the time of the game's last move, and a seat's cards count as its holder's.
"""

import json
import secrets
import sqlite3
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from alembic import context, op

revision = "2"
down_revision = None

_OLD_TABLES = ("costs", "logs", "seats", "games", "pads", "server")
_ORIGINS = {"record": "uploaded", "practice": "practice"}
_SEATINGS = {"record": "device", "practice": "computer"}

Entry = list[Any]


def upgrade() -> None:
    database = op.get_bind().connection.driver_connection
    assert isinstance(database, sqlite3.Connection)
    for index in ("seats_by_player", "pads_by_player"):
        database.execute(f"DROP INDEX {index}")
    for table in _OLD_TABLES:
        database.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    # One by one, since `executescript` would commit.
    for statement in Path(__file__).with_suffix(".sql").read_text("utf-8").split(";"):
        database.execute(statement)
    _copy_players(database)
    for game in _rows(database, "SELECT * FROM old_games LEFT JOIN old_logs ON game = id"):
        seats = list(
            _rows(database, "SELECT * FROM old_seats WHERE game = ? ORDER BY seat", game["id"])
        )
        _copy_game(database, game, seats)
        if game["kind"] == "link":  # Only the log says whose turn it is.
            context.config.attributes["outdated"].append(game["id"])
    _copy_the_rest(database)
    for table in _OLD_TABLES:
        database.execute(f"DROP TABLE old_{table}")


def _copy_players(database: sqlite3.Connection) -> None:
    """A player was the hash of a cookie, which is now that player's first session."""
    database.execute(
        "INSERT INTO players (id, created) SELECT player, ? FROM (SELECT 'owner' AS player"
        " UNION SELECT player FROM old_seats UNION SELECT player FROM old_pads)"
        " WHERE player IS NOT NULL",
        (time.time(),),
    )
    database.execute(
        "INSERT INTO sessions (id, player, created)"
        " SELECT id, id, created FROM players WHERE id != 'owner'"
    )
    key = database.execute("SELECT key FROM old_server").fetchone() or (secrets.token_hex(16),)
    database.execute("INSERT INTO server (key) VALUES (?)", key)


def _copy_game(database: sqlite3.Connection, game: sqlite3.Row, seats: list[sqlite3.Row]) -> None:
    kind, ending = game["kind"], _ending(game, seats)
    kept = ("id", "rules", "bot_seed", "deal_seed", "invitation", "opening_totals", "created")
    summed = ("hands", "totals", "helped")
    _insert(
        database,
        "games",
        **{name: game[name] for name in (*kept, *summed)},
        origin=_ORIGINS.get(kind, "played"),
        seating=_SEATINGS.get(kind, kind),
        tempo="sitting",
        allows_help=kind in ("computer", "practice"),
        first_number=str(game["first_number"]),
        ending=ending,
        winner=game["winner"],
        conceded_by=game["resigned"],
    )
    log = json.dumps(list(_events(game, seats, ending)), separators=(",", ":"))
    _insert(database, "logs", game=game["id"], seq=1, events=log)
    players = [seat["player"] for seat in seats]
    is_playing = kind not in _ORIGINS and not ending
    for number, seat in enumerate(seats):
        _insert(
            database,
            "seats",
            **{name: seat[name] for name in ("game", "seat", "name", "level", "player")},
            listed=bool(seat["listed"] and seat["player"])
            and players.index(seat["player"]) == number,
            status="playing" if is_playing else "closed",
            awaited=is_playing and bool(seat["player"]),
            resigned=game["resigned"] == number,
            stand_in_moves=0,
            updated=game["updated"],
        )


def _ending(game: sqlite3.Row, seats: Sequence[sqlite3.Row]) -> str | None:
    if not game["is_over"]:
        return None
    if game["resigned"] is None:
        return "practice" if game["kind"] == "practice" else "target"
    is_waiting = any(not (seat["level"] or seat["player"]) for seat in seats)
    return "called-off" if is_waiting else "resignation"


def _events(game: sqlite3.Row, seats: Sequence[sqlite3.Row], ending: str | None) -> Iterator[Entry]:
    created, updated = game["created"], game["updated"]
    for seat in seats:
        if seat["level"] or seat["player"]:
            yield [
                created,
                "table",
                "seat",
                seat["seat"],
                seat["name"],
                seat["level"],
                seat["player"],
            ]
        else:
            yield [created, "table", "open", seat["seat"], seat["name"]]
    computers = {seat["seat"] for seat in seats if seat["level"]}
    for line in str(game["moves"]).splitlines():
        yield [updated, *_move(line, computers)]
    if game["helped"]:
        yield [updated, "person", "help", next((s["seat"] for s in seats if s["player"]), 0)]
    for seat in seats:
        if seat["stand_in"]:
            yield [updated, "person", "stand-in", seat["seat"], True]
    if ending:
        yield [updated, "table", "end", ending, _ranking(game)]
    if game["rematch"]:
        yield [updated, "table", "rematch", game["rematch"]]


def _move(line: str, computers: set[int]) -> Entry:
    match line.split():
        case ["deal", *_]:
            return ["table", "deal", [hand.split() for hand in line[len("deal") :].split("/")]]
        case [kind, number, *cards] if number.isdecimal():
            actor = "computer" if int(number) in computers else "person"
            return [actor, kind, int(number), *([cards] if kind == "pass" else cards)]
    return ["table", "unreadable", line]  # Kept, and reported when this game is opened.


def _ranking(game: sqlite3.Row) -> list[int]:
    try:
        totals = json.loads(game["totals"])
        keys = [(seat == game["resigned"], total) for seat, total in enumerate(totals)]
        return [1 + sum(other < key for other in keys) for key in keys]
    except (ValueError, TypeError):
        return []


def _copy_the_rest(database: sqlite3.Connection) -> None:
    database.execute("INSERT INTO pads SELECT * FROM old_pads")
    # Version 1 is no coach's of today, so these are graded again when they are next asked for.
    database.execute(
        "INSERT INTO grades SELECT game, hand, '1', costs FROM old_costs"
        " WHERE game IN (SELECT id FROM games)"
    )
    database.execute(
        "INSERT INTO results SELECT player, level, count(*), sum(won), sum(won AND helped) FROM ("
        " SELECT DISTINCT id, mine.player, theirs.level, helped, winner IS mine.seat AS won"
        " FROM games JOIN seats AS mine ON mine.game = id JOIN seats AS theirs ON theirs.game = id"
        " WHERE ending IS NOT NULL AND origin = 'played' AND seating = 'computer' AND mine.listed"
        " AND theirs.level IS NOT NULL) GROUP BY player, level"
    )


def _rows(database: sqlite3.Connection, sql: str, *parameters: object) -> sqlite3.Cursor:
    cursor = database.cursor()
    cursor.row_factory = sqlite3.Row
    return cursor.execute(sql, parameters)


def _insert(database: sqlite3.Connection, table: str, **row: object) -> None:
    marks = ", ".join("?" * len(row))
    database.execute(
        f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", tuple(row.values())
    )
