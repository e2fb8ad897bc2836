"""The running clocks, and the outages that they must make up for.

While any clock runs, every server keeps a heartbeat. Time counts only up to the oldest of those,
so nobody runs out while a server that may be theirs is silent. One that stays silent has died, and
the time since its last beat is an outage.
"""

from collections.abc import Collection, Iterable
from typing import Final, NamedTuple

from sqlalchemy import Connection, delete, func, insert, select

from twohearts._store.database import upsert
from twohearts._store.errors import readable
from twohearts._store.identity.players import take_turn
from twohearts._store.schema.clocks import clocks, heartbeats, outages
from twohearts._table import Table
from twohearts._table.clock import countdown
from twohearts._table.commands import CheckClock, ShiftClock

SLACK_SECONDS: Final = 3
"""How late a heartbeat may be."""

_NEXT_ALARM = select(func.min(clocks.c.alarm))


class Beat(NamedTuple):
    server: str
    now: float
    pause: float
    """Until this server's next."""
    last_in_touch: float | None
    """When this server last reached the database; None if it has just started."""


class _Heartbeat(NamedTuple):
    server: str
    latest: float
    overdue: float


class Due(NamedTuple):
    games: list[str]
    command: CheckClock | ShiftClock


def update_for(connection: Connection, tables: Iterable[Table]) -> None:
    for table in (table for table in tables if table.setup.clock):
        if (left := countdown(table)) is None:
            connection.execute(delete(clocks).where(clocks.c.game == table.id))
        else:
            times = {"since": left.since, "alarm": left.alarm}
            row = upsert(connection, clocks).values(game=table.id, **times)
            connection.execute(row.on_conflict_do_update(index_elements=["game"], set_=times))


def next_alarm(connection: Connection, but_for: Collection[str] = ()) -> float | None:
    """None if no clock runs, in other games than these."""
    query = _NEXT_ALARM.where(clocks.c.game.not_in(but_for)) if but_for else _NEXT_ALARM
    alarms = [alarm for alarm in connection.scalars(query) if alarm is not None]
    return next(iter(readable(alarms, float, "clock")), None)


def running(connection: Connection, begun_after: float | None = None) -> list[str]:
    query = select(clocks.c.game).order_by(clocks.c.alarm)
    return list(
        connection.scalars(
            query if begun_after is None else query.where(clocks.c.since > begun_after)
        )
    )


def beat(connection: Connection, own: Beat) -> Due:
    """Say that this server is up, note any outage, and find the clocks that need seeing to."""
    take_turn(connection)
    # From before the system's time was set back.
    connection.execute(delete(outages).where(outages.c.ended > own.now + SLACK_SECONDS))
    rows = connection.execute(select(heartbeats).where(heartbeats.c.server != own.server))
    others = readable(
        rows, lambda r: _Heartbeat(r.server, float(r.latest), float(r.overdue)), "heartbeat"
    )
    alive = [row for row in others if row.overdue >= own.now]
    silences = [row.latest for row in others if row.overdue < own.now]
    if own.last_in_touch is None:
        silences += [] if others else [0]  # The last server went before its first beat.
    elif own.now - own.last_in_touch > SLACK_SECONDS:
        silences.append(own.last_in_touch)
    if silences:
        _note_outage(connection, min(silences), own.now)
    connection.execute(
        delete(heartbeats).where(heartbeats.c.server.not_in(r.server for r in alive))
    )
    overdue = own.now + own.pause + SLACK_SECONDS
    connection.execute(
        insert(heartbeats).values(server=own.server, latest=own.now, overdue=overdue)
    )
    return _due(connection, min([own.now, *(row.latest for row in alive)]))


def stop_beating(connection: Connection, server: str) -> None:
    connection.execute(delete(heartbeats).where(heartbeats.c.server == server))


def _note_outage(connection: Connection, began: float, ended: float) -> None:
    made_up_for = outages.c.ended <= select(func.min(clocks.c.since)).scalar_subquery()
    connection.execute(delete(outages).where(made_up_for))
    row = upsert(connection, outages).values(began=began, ended=ended)
    connection.execute(row.on_conflict_do_nothing())


def _due(connection: Connection, up_to: float) -> Due:
    rows = connection.execute(select(outages))
    known = tuple(readable(rows, lambda row: (float(row.began), float(row.ended)), "outage"))
    is_owed = clocks.c.since < max((ended for _, ended in known), default=0)
    query = select(clocks.c.game).where((clocks.c.alarm <= up_to) | is_owed)
    return Due(list(connection.scalars(query.order_by(clocks.c.alarm))), CheckClock(up_to, known))
