"""Links that make a browser one of a player's devices, once. Only their hashes come here."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from twohearts._store.identity import players, sessions
from twohearts._store.identity.fields import read_time
from twohearts._store.identity.sessions import Browser, Most, Way
from twohearts._store.schema import device_links

_MOST_UNUSED = 5


class DeviceLink(NamedTuple):
    id: str
    player: str
    way: Way
    expires: float


def create(connection: Connection, link: DeviceLink, now: float) -> None:
    """The player's oldest links give way."""
    players.take_turn(connection)
    connection.execute(delete(device_links).where(device_links.c.expires <= now))
    own = select(device_links.c.id).where(device_links.c.player == link.player)
    oldest = connection.scalars(own.order_by(device_links.c.expires.desc())).all()
    connection.execute(
        delete(device_links).where(device_links.c.id.in_(oldest[_MOST_UNUSED - 1 :]))
    )
    connection.execute(insert(device_links), link._asdict())


def find(connection: Connection, link: str, now: float) -> DeviceLink | None:
    row = connection.execute(select(device_links).where(device_links.c.id == link)).first()
    if row is None or read_time(row.expires) <= now or not players.ids_of(connection, row.player):
        return None
    return DeviceLink(row.id, row.player, sessions.read_way(row.way) or "link", row.expires)


def use(connection: Connection, link: str, browser: Browser, most: Most) -> bool:
    """False if it was used, has expired or never was."""
    players.take_turn(connection)
    if (found := find(connection, link, browser.now)) is None:
        return False
    connection.execute(delete(device_links).where(device_links.c.id == link))
    sessions.become(connection, browser, found.player, found.way, most)
    return True
