"""One of a player's devices signs a device out."""

from sqlalchemy import Connection

from twohearts._store.identity import players, recovery, sessions
from twohearts._store.identity.sessions import Session


def sign_out(connection: Connection, device: Session, asking: str | None) -> None:
    """Another device loses the recovery code that it made. One that leaves may need it."""
    players.take_turn(connection)
    row = sessions.find(connection, device.id)
    if row is None or row.player != device.player:
        return  # Asking twice must not also end the player that came back.
    if row.browser != asking and recovery.is_known_to(connection, row):
        recovery.withdraw(connection, row.player)
    sessions.sign_out(connection, row.id)
