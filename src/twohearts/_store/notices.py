"""Telling the other servers what a transaction changed. They hear of it when it commits."""

import itertools
from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from twohearts._store.encoding import to_json

CHANNEL: Final = "twohearts"

_MOST_AT_ONCE = 50  # A payload has under 8,000 bytes.
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))


class Notice(NamedTuple):
    kind: Literal["log", "presence", "deleted", "session"]
    subject: str
    """The game, or the session that has changed its player."""
    seq: int = 0
    play: str = ""
    """A lone card played, as the log has it, which spares each listener a read."""


def publish(connection: Connection, notices: Iterable[Notice]) -> None:
    if connection.dialect.name == "postgresql":  # On SQLite there is no other server.
        left = iter(notices)
        while batch := list(itertools.islice(left, _MOST_AT_ONCE)):
            connection.execute(_NOTIFY, {"payload": to_json(batch)})
