"""Deleting a player. A game that a partner lists stays, without the player's name or words."""

import dataclasses
from collections.abc import Collection, Iterator, Sequence

from sqlalchemy import Connection, delete, insert, or_, select, update

from twohearts._game.names import FORMER_PLAYER, numbered_name
from twohearts._store.contests import daily, evenings
from twohearts._store.identity import players, sessions
from twohearts._store.play import history
from twohearts._store.play.rewriting import rewrite_log
from twohearts._store.schema import games as game_rows
from twohearts._store.schema import logs, pads, results, seats
from twohearts._store.schema import players as player_rows
from twohearts._table import OWNER, events
from twohearts._table.events import Event


def games_with_others_waiting(connection: Connection, ids: Sequence[str]) -> list[str]:
    """Those in play among invited people, also any that the player has taken off their list."""
    own = (seats.c.player.in_(ids), seats.c.status == "playing", game_rows.c.seating == "link")
    return list(connection.scalars(select(seats.c.game).join(game_rows).where(*own).distinct()))


def games_of(connection: Connection, ids: Sequence[str]) -> list[str]:
    """Only its log tells of a seat that was given back."""
    seated = select(seats.c.game).where(seats.c.player.in_(ids))
    mentions = (logs.c.events.contains(f',"{player}"]', autoescape=True) for player in ids)
    once_seated = (
        select(logs.c.game).join(game_rows).where(game_rows.c.seating == "link", or_(*mentions))
    )
    return list(connection.scalars(seated.union(once_seated)))


def erase_from_game(connection: Connection, ids: Sequence[str], game: str, gone: str) -> None:
    """`gone` is the id that takes the player's place. `ConflictError` if a move came first."""
    history.forget_game(connection, ids, game)
    own_seats = update(seats).where(seats.c.game == game, seats.c.player.in_(ids))
    connection.execute(own_seats.values(player=gone, name=FORMER_PLAYER, listed=False))
    rewrite_log(connection, game, lambda log: _erased(log, ids, gone))


def erase_player(connection: Connection, ids: Sequence[str], now: float) -> None:
    """Whatever else refers to a player goes with their row. The owner starts afresh."""
    players.take_turn(connection)
    for player in ids:
        sessions.sign_out_everywhere(connection, player)
    daily.erase(connection, ids)
    evenings.erase(connection, ids)
    for table in (pads, results):
        connection.execute(delete(table).where(table.c.player.in_(ids)))
    connection.execute(delete(player_rows).where(player_rows.c.id.in_(ids)))
    if OWNER in ids:
        connection.execute(insert(player_rows), {"id": OWNER, "created": now})


def _erased(log: Sequence[Event], ids: Collection[str], gone: str) -> Iterator[Event]:
    taken = {e.fact.name for e in log if isinstance(e.fact, events.SeatTaken | events.Renamed)}
    held: dict[int, str] = {}
    """The new name for each seat, while it is the player's."""
    for event in log:
        match fact := event.fact:
            case events.SeatTaken(seat, player=player) if player in ids:
                held[seat] = numbered_name(FORMER_PLAYER, {*taken, *held.values()})
                fact = dataclasses.replace(fact, name=held[seat], player=gone)
            case events.SeatTaken(seat) | events.SeatOpened(seat):
                held.pop(seat, None)
            case events.Renamed(seat) if seat in held:
                fact = events.Renamed(seat, held[seat])
            case events.Said(seat) if seat in held:
                fact = events.Said(seat, "")
        yield event._replace(fact=fact)
