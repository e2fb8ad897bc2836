"""Giving a player's new name to their seats, in the logs of the games that others can see."""

import dataclasses
from collections.abc import Collection, Iterator, Sequence

from sqlalchemy import Connection, or_, select

from twohearts._features.review.schema import review_links
from twohearts._game.names import numbered_name
from twohearts._store.hooks import hooks_of
from twohearts._store.identity import players, roster
from twohearts._store.play.rewriting import rewrite_log
from twohearts._store.schema import games, seats
from twohearts._table import events
from twohearts._table.events import Event


def give_name(connection: Connection, player: str, name: str) -> tuple[str, ...]:
    """Everywhere but in the logs. Returns all that the player goes by."""
    roster.fix_name(connection, player, name)
    ids = players.ids_of(connection, player)
    for hooks in hooks_of(connection):
        hooks.renaming(connection, ids, name)
    return ids


def games_seen_by_others(connection: Connection, ids: Sequence[str]) -> list[str]:
    """The latest played first."""
    is_seen = or_(
        games.c.seating == "link",
        games.c.contest.is_not(None),
        games.c.id.in_(select(review_links.c.game)),
    )
    query = (
        select(seats.c.game, seats.c.updated).join(games).where(seats.c.player.in_(ids), is_seen)
    )
    return list(connection.scalars(query.distinct().order_by(seats.c.updated.desc())))


def rename_in_game(connection: Connection, ids: Sequence[str], game: str, name: str) -> None:
    """`ConflictError` if a move came first."""
    rewrite_log(connection, game, lambda log: _renamed(log, ids, name))


def _renamed(log: Sequence[Event], ids: Collection[str], name: str) -> Iterator[Event]:
    last_names: dict[int, str] = {}
    for event, is_theirs in _marked(log, ids):
        if isinstance(event.fact, events.SeatTaken | events.SeatOpened | events.Renamed):
            last_names[event.fact.seat] = "" if is_theirs else event.fact.name
    given: dict[int, str] = {}
    for event, is_theirs in _marked(log, ids):
        if is_theirs and isinstance(fact := event.fact, events.SeatTaken | events.Renamed):
            if fact.seat not in given:
                given[fact.seat] = numbered_name(name, [*last_names.values(), *given.values()])
            yield event._replace(fact=dataclasses.replace(fact, name=given[fact.seat]))
        else:
            yield event


def _marked(log: Sequence[Event], ids: Collection[str]) -> Iterator[tuple[Event, bool]]:
    """Each event, and whether it is about a seat that the player holds at the time."""
    holders: dict[object, str | None] = {}
    for event in log:
        if isinstance(event.fact, events.SeatTaken | events.SeatOpened):
            holders[event.fact.seat] = getattr(event.fact, "player", None)
        yield event, holders.get(getattr(event.fact, "seat", None)) in ids
