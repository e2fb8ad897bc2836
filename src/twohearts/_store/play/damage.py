"""Setting a damaged game aside, so that nothing waits for it. Its log is left as it is."""

from sqlalchemy import Connection, delete, update

from twohearts._store.hooks import hooks_of
from twohearts._store.identity.players import take_turn
from twohearts._store.schema import games, seats
from twohearts._store.schema.clocks import clocks


def set_aside(connection: Connection, game: str, now: float) -> None:
    """As if the owner had closed it: nobody wins, loses or forfeits."""
    take_turn(connection)
    row = update(games).where(games.c.id == game)
    connection.execute(row.where(games.c.ending.is_(None)).values(ending="closed"))
    connection.execute(row.values(sealed=False))  # There is nothing that could be opened.
    connection.execute(
        update(seats).where(seats.c.game == game).values(status="closed", awaited=False, unread=0)
    )
    connection.execute(delete(clocks).where(clocks.c.game == game))
    for hooks in hooks_of(connection):
        hooks.setting_aside(connection, game, now)
