"""Pairing those who wait for an opponent, at any server, and listing the open tables."""

import itertools
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, insert, select

from twohearts._game.rules import Rules
from twohearts._store.club import blocks, ratings
from twohearts._store.identity import players
from twohearts._store.moderation import roster
from twohearts._store.play.games import read_setup, save
from twohearts._store.refusals import Denied
from twohearts._store.schema import games, presence, seats
from twohearts._store.schema import players as player_rows
from twohearts._store.schema.clocks import clocks
from twohearts._store.schema.club import seekers
from twohearts._table import Seat, Setup
from twohearts._table.lobby import QUICK_CLOCK, open_public_table, pairs_among
from twohearts._table.skill import Skill, pool_of

_LEASE_SECONDS = 3
_MOST_LISTED = 100

_EMPTY = seats.alias("empty")
_IS_OPEN = (
    games.c.public,
    games.c.ending.is_(None),
    exists().where(
        _EMPTY.c.game == games.c.id, _EMPTY.c.player.is_(None), _EMPTY.c.level.is_(None)
    ),
)


class Match(NamedTuple):
    game: str
    opponents: list[str]
    """Their names."""


class OpenTable(NamedTuple):
    setup: Setup
    seats: list[Seat]
    skills: list[Skill | None]


def match(
    connection: Connection, server: str, waiting: Mapping[str, float], now: float
) -> dict[str, Match]:
    """Pair all who can be. `waiting` has all who wait at this server, and since when.

    Returns the game of each of them who has one going with strangers, whoever dealt it.
    """
    players.take_turn(connection)
    outdated = (seekers.c.server == server) | (seekers.c.expires < now)
    connection.execute(delete(seekers).where(outdated))
    since = {row.player: row.since for row in connection.execute(select(seekers))} | {**waiting}
    queue = sorted(since, key=since.__getitem__)
    people = players.canonical(connection, queue)
    busy = roster.banned_among(connection, people.values())
    busy.update(_matches(connection, people.values()))
    free = [people[player] for player in queue if player in people and people[player] not in busy]
    _deal(connection, list(pairs_among(free, blocks.kept_apart(connection, free))), now)
    found = _matches(connection, people.values())
    rows = [
        {
            "server": server,
            "player": player,
            "since": since[player],
            "expires": now + _LEASE_SECONDS,
        }
        for player in waiting
        if people.get(player) not in found
    ]
    if rows:
        connection.execute(insert(seekers), rows)
    return {player: found[people[player]] for player in waiting if people.get(player) in found}


def open_one(
    connection: Connection,
    own: Sequence[str],
    rules: Rules,
    clock: int,
    now: float,
    *,
    rated: bool,
    most: int,
) -> str:
    players.take_turn(connection)
    waiting = (
        select(games.c.id).join(seats).where(*_IS_OPEN, seats.c.player.in_(own), seats.c.listed)
    )
    if len(connection.execute(waiting).all()) >= most:
        raise Denied("too-many-open-tables", limit=most)
    opening = open_public_table(
        rules, roster.names_of(connection, own[:1]), clock, now, rated=rated
    )
    save(connection, [opening])
    return opening.table.id


def open_tables(
    connection: Connection, own: Collection[str], attended_here: Collection[str]
) -> list[OpenTable]:
    """The newest first. A table for one sitting counts only while somebody has it open."""
    is_attended = games.c.id.in_(attended_here) | games.c.id.in_(select(presence.c.game))
    query = select(games).where(*_IS_OPEN, (games.c.tempo == "days") | is_attended)
    rows = connection.execute(query.order_by(games.c.created.desc()).limit(_MOST_LISTED)).all()
    setups = {row.id: read_setup(row) for row in rows}
    seated: dict[str, list[Seat]] = {game: [] for game in setups}
    for row in connection.execute(select(seats).where(seats.c.game.in_(setups)).order_by("seat")):
        seated[row.game].append(Seat(row.name, row.level, row.player))
    ids = {seat.player for each in seated.values() for seat in each if seat.player}
    people, avoided = players.canonical(connection, ids), blocks.avoided_by(connection, own)
    skills = {
        (r.player, r.pool): r.skill for r in ratings.of_players(connection, [*people.values()])
    }
    return [
        OpenTable(
            setups[game],
            each,
            [skills.get((people.get(seat.player or "", ""), pool_of(len(each)))) for seat in each],
        )
        for game, each in seated.items()
        if avoided.isdisjoint(seat.player for seat in each)
    ]


def _deal(connection: Connection, pairs: Sequence[tuple[str, str]], now: float) -> None:
    if pairs:
        names = roster.names_of(connection, [*itertools.chain(*pairs)])
        tables = ({player: names[player] for player in pair} for pair in pairs)
        save(
            connection,
            [open_public_table(Rules(), t, QUICK_CLOCK, now, rated=True) for t in tables],
        )


def _matches(connection: Connection, people: Collection[str]) -> dict[str, Match]:
    """Nobody is given a second game with a short clock while their first is running."""
    others = seats.alias("others")
    query = (
        select(players.CANONICAL, games.c.id, others.c.name)
        .select_from(games.join(seats))
        .join(player_rows, player_rows.c.id == seats.c.player)
        .join(others, (others.c.game == games.c.id) & (others.c.seat != seats.c.seat))
        .where(games.c.public, games.c.tempo == "sitting", seats.c.status == "playing")
        # As a join, SQLite would start from every seat there has ever been.
        .where(seats.c.game.in_(select(clocks.c.game)), players.CANONICAL.in_(people))
    )
    found: dict[str, Match] = {}
    for person, game, opponent in connection.execute(query.order_by(games.c.id, others.c.seat)):
        if found.setdefault(person, Match(game, [])).game == game:
            found[person].opponents.append(opponent)
    return found
