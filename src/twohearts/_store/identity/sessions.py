"""Which player each browser is. A session is a browser, known by the hash of its cookie.

A browser that becomes another player keeps its earlier one, in a row that is `held_by` the session
and that no cookie opens. Signing the session out brings that row back.
"""

import secrets
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Row, Text, and_, bindparam, delete, insert, or_, select, update

from twohearts._store.identity import players
from twohearts._store.notices import Notice, publish
from twohearts._store.refusals import Denied
from twohearts._store.schema import device_links, sessions
from twohearts._store.schema import players as player_rows
from twohearts._table import OWNER

Way = Literal["link", "recovery", "key"]
"""How a browser became a player, if not by starting out as that player."""

_SESSION = bindparam("session", type_=Text)
_IS_HELD = sessions.c.held_by.is_not(None)
_IS_MERGED = player_rows.c.merged_into.is_not(None)
_PLAYERS_OF = (
    select(player_rows.c.id, _IS_HELD)
    .join(
        sessions,
        or_(player_rows.c.id == sessions.c.player, player_rows.c.merged_into == sessions.c.player),
    )
    .where(or_(sessions.c.id == _SESSION, and_(sessions.c.held_by == _SESSION, sessions.c.shown)))
    .order_by(_IS_HELD, _IS_MERGED, player_rows.c.id)
)


class Browser(NamedTuple):
    session: str
    label: str
    """Such as "Firefox on Android"."""
    now: float


class Most(NamedTuple):
    devices: int
    earlier_players: int


def players_of(connection: Connection, session: str) -> tuple[str, ...]:
    """All ids whose games the browser sees, the one for new seats first."""
    rows = connection.execute(_PLAYERS_OF, {"session": session}).all()
    is_owner = bool(rows) and rows[0][0] == OWNER
    return tuple(player for player, is_held in rows if is_owner or not is_held)


def find(connection: Connection, session: str) -> Row[Any] | None:
    return connection.execute(select(sessions).where(sessions.c.id == session)).first()


def devices_of(connection: Connection, player: str) -> Sequence[Row[Any]]:
    """The last used first. Those that could come back to the player count too."""
    rows = connection.execute(select(sessions).where(sessions.c.player == player))
    return sorted(rows, key=lambda row: row.seen or row.created, reverse=True)


def earlier(connection: Connection, session: str) -> Sequence[Row[Any]]:
    """The players that the browser was before, the latest first."""
    query = select(sessions).where(sessions.c.held_by == session)
    return connection.execute(query.order_by(sessions.c.seen.desc())).all()


def enrol(connection: Connection, browser: Browser) -> None:
    """Make a new player, with this as their first device."""
    _open(connection, browser, players.create(connection, browser.now), None)


def note_visit(connection: Connection, browser: Browser) -> None:
    row = update(sessions).where(sessions.c.id == browser.session)
    connection.execute(row.values(seen=browser.now, label=browser.label))


def become(connection: Connection, browser: Browser, player: str, way: Way, most: Most) -> None:
    """Only the owner's key leaves the earlier player's games in view, and only at this browser."""
    players.take_turn(connection)
    current = find(connection, browser.session)
    if current and current.player == player:
        return
    held = sessions.c.held_by == browser.session
    connection.execute(delete(sessions).where(held, sessions.c.player == player))
    connection.execute(update(sessions).where(held).values(merge_asked=None))
    if current:
        if way != "key" and len(earlier(connection, browser.session)) >= most.earlier_players:
            raise Denied("too-many-players", limit=most.earlier_players)
        holding = {"held_by": browser.session, "seen": browser.now, "shown": way == "key"}
        _move(connection, current, id=secrets.token_hex(16), **holding)
    for unused in devices_of(connection, player)[most.devices - 1 :]:
        sign_out(connection, unused.id)
    _open(connection, browser, player, way)
    publish(connection, [Notice("session", browser.session)])


def sign_out(connection: Connection, session: str) -> None:
    """The player's unused device links are void too, since this device may have made them."""
    players.take_turn(connection)
    if (row := find(connection, session)) is None:
        return
    connection.execute(delete(sessions).where(sessions.c.id == session))
    connection.execute(delete(device_links).where(device_links.c.player == row.player))
    held = sessions.c.held_by == session
    connection.execute(update(sessions).where(held).values(merge_asked=None))
    for before in earlier(connection, session)[:1]:
        _move(connection, before, id=session, held_by=None, shown=None)
    publish(connection, [Notice("session", row.held_by or session)])


def sign_out_from(connection: Connection, player: str, session: str) -> None:
    """Only from this player, so that asking twice does not also end the one that came back."""
    players.take_turn(connection)
    if (row := find(connection, session)) and row.player == player:
        sign_out(connection, session)


def sign_out_everywhere(connection: Connection, player: str) -> None:
    for row in devices_of(connection, player):
        sign_out(connection, row.id)


def announce(connection: Connection, player: str) -> None:
    """Have the other servers look again at the sockets that the player has open."""
    devices = devices_of(connection, player)
    publish(connection, [Notice("session", row.held_by or row.id) for row in devices])


def _open(connection: Connection, browser: Browser, player: str, way: Way | None) -> None:
    row = {"id": browser.session, "player": player, "label": browser.label, "way": way}
    connection.execute(insert(sessions), row | {"created": browser.now, "seen": browser.now})


def _move(connection: Connection, row: Row[Any], **changes: object) -> None:
    """As a new row, so that whatever belonged to the old one, such as notifications, goes."""
    connection.execute(delete(sessions).where(sessions.c.id == row.id))
    connection.execute(insert(sessions), row._asdict() | changes)
