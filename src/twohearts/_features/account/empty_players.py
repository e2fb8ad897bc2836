"""Players who have kept nothing, and whom nobody would miss."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, delete, exists, or_, select

from twohearts._store import schema
from twohearts._store.identity import admission, players, sessions
from twohearts._store.schema import players as player_rows
from twohearts._store.schema import seats
from twohearts._store.schema import sessions as session_rows
from twohearts._table import OWNER

_PLAYER = player_rows.c.id


def find(connection: Connection, before: float, after_id: str, most: int) -> Sequence[str]:
    """Those last seen before this time, in the order of their ids."""
    query = _empty(before).where(after_id < _PLAYER).order_by(_PLAYER).limit(most)
    return connection.scalars(query).all()


def clear(connection: Connection, found: Sequence[str], before: float) -> None:
    """Those that are still empty. At a club for members only, being a player is worth keeping."""
    players.take_turn(connection)
    if admission.members_link(connection) is not None:
        return
    empty = connection.scalars(_empty(before).where(_PLAYER.in_(found)).with_for_update()).all()
    for player in empty:
        sessions.sign_out_everywhere(connection, player)
    connection.execute(delete(player_rows).where(_PLAYER.in_(empty)))


def _empty(before: float) -> Select[Any]:
    own = player_rows.c
    return select(_PLAYER).where(
        _PLAYER != OWNER,
        own.created < before,
        or_(own.seen.is_(None), own.seen < before),
        own.name.is_(None),
        own.preferences.is_(None),
        own.merged_into.is_(None),
        ~own.banned,
        ~own.organiser,
        *(~exists().where(*trace) for trace in _traces(before)),
    )


def _traces(before: float) -> Iterator[tuple[ColumnElement[bool], ...]]:
    """Each kind of row that a player may have. They come from the schema, so none is forgotten."""
    is_device = session_rows.c.player == _PLAYER
    yield is_device, session_rows.c.seen >= before
    yield (player_rows.alias().c.merged_into == _PLAYER,)
    for listing in (seats.c.listed, ~seats.c.listed):  # Each has an index of its own.
        yield seats.c.player == _PLAYER, listing
    for table in schema.metadata.sorted_tables:
        if table not in (seats, session_rows, schema.device_links):
            for column in table.c:
                if column.name == "player" or column.references(_PLAYER):
                    yield (column == _PLAYER,)
                elif column.references(session_rows.c.id):
                    yield is_device, session_rows.c.id == column
