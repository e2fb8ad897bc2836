"""Telling the other servers what a transaction changed. They hear of it when it commits."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from twohearts._store.encoding import to_json

CHANNEL: Final = "twohearts"

_MOST_AT_ONCE = 100  # A payload has under 8,000 bytes.
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))


class Notice(NamedTuple):
    kind: Literal["log", "presence", "deleted", "session"]
    subject: str
    """The game, or the session that has changed its player."""
    seq: int = 0


def publish(connection: Connection, notices: Sequence[Notice]) -> None:
    if connection.dialect.name == "postgresql":  # On SQLite there is no other server.
        for at in range(0, len(notices), _MOST_AT_ONCE):
            connection.execute(_NOTIFY, {"payload": to_json(notices[at : at + _MOST_AT_ONCE])})
