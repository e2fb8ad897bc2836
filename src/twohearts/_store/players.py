"""Players and their sessions. A session is a browser, known by the hash of its cookie."""

import secrets

from sqlalchemy import Connection, bindparam, insert, select

from twohearts._store.schema import players, server, sessions

_PLAYER_OF = select(sessions.c.player).where(sessions.c.id == bindparam("session"))


def owner_key(connection: Connection) -> str:
    """The secret by which a browser shows that it is the owner's."""
    return str(connection.execute(select(server.c.key)).scalar_one())


def player_of(connection: Connection, session: str) -> str | None:
    return connection.execute(_PLAYER_OF, {"session": session}).scalar()


def enrol(connection: Connection, session: str, now: float) -> str:
    """Make a new player, with this as their first session."""
    player = secrets.token_hex(8)
    connection.execute(insert(players), {"id": player, "created": now})
    connection.execute(insert(sessions), {"id": session, "player": player, "created": now})
    return player
