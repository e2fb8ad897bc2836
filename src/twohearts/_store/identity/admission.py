"""The two secrets that let a browser in: the owner's key, and the members' link."""

import secrets

from sqlalchemy import Connection, delete, select, update

from twohearts._store.identity import players, recovery, sessions
from twohearts._store.identity.sessions import Browser, Most
from twohearts._store.schema import device_links, server
from twohearts._table import OWNER


def is_key(connection: Connection, text: str) -> bool:
    return _is_same(text, players.owner_key(connection))


def use_key(connection: Connection, key: str, browser: Browser, most: Most) -> None:
    """Nothing happens if the key has just been changed."""
    players.take_turn(connection)
    if not is_key(connection, key):
        return
    before = sessions.find(connection, browser.session)
    if before and before.way is None:
        players.start_with_preferences_of(connection, OWNER, before.player)
    sessions.become(connection, browser, OWNER, "key", most)


def change_key(connection: Connection, kept_session: str | None = None) -> str:
    """Whoever had the old one may have made other ways in, so all of the owner's end here."""
    players.take_turn(connection)
    key = secrets.token_hex(16)
    connection.execute(update(server).values(key=key))
    for device in sessions.devices_of(connection, OWNER):
        if device.id != kept_session:
            sessions.sign_out(connection, device.id)
    recovery.withdraw(connection, OWNER)
    connection.execute(delete(device_links).where(device_links.c.player == OWNER))
    return key


def members_link(connection: Connection) -> str | None:
    """Its secret; None while anybody may become a player."""
    return connection.execute(select(server.c.members_link)).scalar()


def set_members_link(connection: Connection, secret: str | None) -> None:
    connection.execute(update(server).values(members_link=secret))


def admits(connection: Connection, secret: str) -> bool:
    link = members_link(connection)
    return link is None or _is_same(secret, link)


def _is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
