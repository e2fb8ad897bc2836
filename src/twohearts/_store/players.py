"""Players. One who was merged into another keeps their id, so a person can have several."""

import json
import secrets
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, insert, or_, select, update

from twohearts._game.errors import InvalidInput
from twohearts._game.names import clean_name
from twohearts._store.encoding import to_json
from twohearts._store.schema import games, players, seats, server

CANONICAL = func.coalesce(players.c.merged_into, players.c.id)


class Portrait(NamedTuple):
    """What a person knows a player by."""

    name: str | None
    games: int


def owner_key(connection: Connection) -> str:
    """The secret by which a browser shows that it is the owner's."""
    return str(connection.execute(select(server.c.key)).scalar_one())


def take_turn(connection: Connection) -> None:
    """Changes to who is who are rare, so they go one at a time, across all servers."""
    connection.execute(select(server.c.key).with_for_update())


def create(connection: Connection, now: float) -> str:
    player = secrets.token_hex(8)
    connection.execute(insert(players), {"id": player, "created": now})
    return player


def canonical(connection: Connection, ids: Collection[str]) -> dict[str, str]:
    """The id that each person goes by now. A player who was deleted is left out."""
    found = connection.execute(select(players.c.id, CANONICAL).where(players.c.id.in_(ids)))
    return {row[0]: row[1] for row in found}


def ids_of(connection: Connection, player: str) -> tuple[str, ...]:
    """All ids of the person who has this one, the canonical first; none if they were deleted."""
    if (first := canonical(connection, [player]).get(player)) is None:
        return ()
    query = select(players.c.id).where(or_(players.c.id == first, players.c.merged_into == first))
    return tuple(sorted(connection.scalars(query), key=lambda each: (each != first, each)))


def preferences(connection: Connection, player: str) -> dict[str, Any]:
    text = connection.scalar(select(players.c.preferences).where(players.c.id == player))
    return dict(json.loads(text or "{}"))


def change_preferences(
    connection: Connection, player: str, changes: Mapping[str, object], largest: int
) -> None:
    """Only those given, so that two devices which change different ones both have their way."""
    connection.execute(select(players.c.id).where(players.c.id == player).with_for_update())
    text = to_json({**preferences(connection, player), **changes})
    if len(text) > largest:
        raise InvalidInput(f"Those preferences are too large: the limit is {largest:,} bytes")
    connection.execute(update(players).where(players.c.id == player).values(preferences=text))


def rename(connection: Connection, player: str, name: str, largest: int) -> None:
    names = preferences(connection, player).get("names")
    others = names[1:] if isinstance(names, list) else []
    change_preferences(connection, player, {"names": [name, *others]}, largest)


def chosen_name(connection: Connection, player: str) -> str | None:
    """It is the first of the names that the page remembers, if that can be a name."""
    match preferences(connection, player).get("names"):
        case [str(typed), *_]:
            try:
                return clean_name(typed)
            except InvalidInput:
                return None
    return None


def portrait(connection: Connection, player: str) -> Portrait:
    """Somebody who has chosen no name goes by that of their latest seat."""
    ids = ids_of(connection, player)
    count = select(func.count()).where(seats.c.listed, seats.c.player.in_(ids))
    name = chosen_name(connection, player) or _latest_seat_name(connection, ids)
    return Portrait(name, connection.execute(count).scalar_one())


def _latest_seat_name(connection: Connection, ids: Sequence[str]) -> str | None:
    own = (seats.c.listed, seats.c.player.in_(ids), games.c.origin == "played")
    query = select(seats.c.name).join(games).where(*own).order_by(seats.c.updated.desc())
    return connection.execute(query.limit(1)).scalar()
