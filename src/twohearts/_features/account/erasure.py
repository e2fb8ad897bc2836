"""Deleting a player. A game that a partner lists stays, without the player's name or words."""

import dataclasses
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, Select, delete, insert, select, union, update

from twohearts._features.account.refusals import refused
from twohearts._game.names import FORMER_PLAYER, numbered_name
from twohearts._store.hooks import hooks_of
from twohearts._store.identity import players, recovery, sessions
from twohearts._store.play import history
from twohearts._store.play.rewriting import rewrite_log
from twohearts._store.schema import device_links, former_seats, results, seats
from twohearts._store.schema import games as game_rows
from twohearts._store.schema import players as player_rows
from twohearts._table import OWNER, events
from twohearts._table.events import Event

_IS_LEAVING = player_rows.c.leaving


def begin(connection: Connection, ids: Sequence[str]) -> list[str]:
    """Shuts the player out, and ends every way back in. Returns the browsers that they have."""
    players.take_turn(connection)
    if players.ids_of(connection, ids[0]) not in (tuple(ids), ()):  # They were merged meanwhile.
        raise refused("other-player")
    connection.execute(update(player_rows).where(player_rows.c.id == ids[0]).values(leaving=True))
    recovery.withdraw(connection, ids[0])
    connection.execute(delete(device_links).where(device_links.c.player == ids[0]))
    sessions.announce(connection, ids[0])
    return [device.browser for device in sessions.devices_of(connection, ids[0])]


def has_begun(connection: Connection, player: str) -> bool:
    """True also once it has ended."""
    row = connection.execute(select(_IS_LEAVING).where(player_rows.c.id == player)).first()
    return row is None or bool(row[0])


def unfinished(connection: Connection) -> list[tuple[str, ...]]:
    leaving = connection.scalars(select(player_rows.c.id).where(_IS_LEAVING)).all()
    return [ids for player in leaving if (ids := players.ids_of(connection, player))]


def finish(connection: Connection, ids: Sequence[str], now: float) -> bool:
    """False if another request has done so, and the owner may have started afresh since."""
    players.take_turn(connection)
    if not connection.scalar(select(_IS_LEAVING).where(player_rows.c.id == ids[0])):
        return False
    erase_player(connection, ids, now)
    return True


def games_with_others_waiting(connection: Connection, ids: Sequence[str]) -> list[str]:
    """Those in play among invited people, also any that the player has taken off their list."""
    waiting = (seats.c.status == "playing", game_rows.c.seating == "link")
    return list(
        connection.scalars(union(*(each.join(game_rows).where(*waiting) for each in _seated(ids))))
    )


def games_of(connection: Connection, ids: Sequence[str]) -> list[str]:
    given_back = select(former_seats.c.game).where(former_seats.c.player.in_(ids))
    return list(connection.scalars(union(*_seated(ids), given_back)))


def erase_from_game(connection: Connection, ids: Sequence[str], game: str, gone: str) -> None:
    """`gone` is the id that takes the player's place. `ConflictError` if a move came first."""
    if history.forget_game(connection, ids, game):
        return
    own_seats = update(seats).where(seats.c.game == game, seats.c.player.in_(ids))
    unnamed = own_seats.values(player=gone, name=FORMER_PLAYER, listed=False)
    held = connection.scalars(unnamed.returning(seats.c.seat)).all()
    rewrite_log(connection, game, lambda log: _erased(log, ids, gone, held), blanks_damage=True)
    given_back = (former_seats.c.game == game, former_seats.c.player.in_(ids))
    connection.execute(delete(former_seats).where(*given_back))


def erase_belongings(connection: Connection, ids: Sequence[str]) -> None:
    players.take_turn(connection)
    connection.execute(delete(results).where(results.c.player.in_(ids)))
    for hooks in hooks_of(connection):
        hooks.erasing(connection, ids)


def erase_player(connection: Connection, ids: Sequence[str], now: float) -> None:
    """Whatever else refers to a player goes with their row. The owner starts afresh."""
    players.take_turn(connection)
    # From here on, no row that refers to them can be added.
    connection.execute(select(player_rows.c.id).where(player_rows.c.id.in_(ids)).with_for_update())
    for player in ids:
        sessions.sign_out_everywhere(connection, player)
    erase_belongings(connection, ids)
    connection.execute(delete(player_rows).where(player_rows.c.id.in_(ids)))
    if OWNER in ids:
        connection.execute(insert(player_rows), {"id": OWNER, "created": now})


def _seated(ids: Sequence[str]) -> list[Select[Any]]:
    """Listed and unlisted seats apart, since each kind has an index of its own."""
    own = select(seats.c.game).where(seats.c.player.in_(ids))
    return [own.where(seats.c.listed), own.where(~seats.c.listed)]


def _erased(
    log: Sequence[Event], ids: Collection[str], gone: str, last_held: Collection[int]
) -> Iterator[Event]:
    """`last_held` are their seats now, for a damaged log that does not say who took them."""
    taken = {e.fact.name for e in log if isinstance(e.fact, events.SeatTaken | events.Renamed)}
    told = {
        e.fact.seat for e in log if isinstance(e.fact, events.SeatTaken) and e.fact.player in ids
    }
    held = {seat: FORMER_PLAYER for seat in last_held if seat not in told}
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
