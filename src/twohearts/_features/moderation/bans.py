"""A ban is the owner's, and shuts a player out of the whole server."""

from collections.abc import Sequence

from sqlalchemy import Connection

from twohearts._features.moderation import reports
from twohearts._features.moderation.refusals import refused
from twohearts._features.review import review_links
from twohearts._store.identity import players, roster
from twohearts._table import Change


def ban(connection: Connection, player: str) -> tuple[str, ...]:
    """It also ends what the player has published. Returns all that they go by."""
    roster.set_banned(connection, player, is_banned=True)
    reports.settle(connection, player)
    review_links.withdraw_all(connection, ids := players.ids_of(connection, player))
    return ids


def check_seats(connection: Connection, changes: Sequence[Change]) -> None:
    """Nobody is dealt into a new game, or offered one, in which they could never move."""
    for change in changes:
        table = change.table
        if change.joining and (table.is_over or change.is_opening):
            staying = [str(table.seats[n].player) for n in table.people if n not in table.declined]
            if roster.banned_among(connection, staying):
                raise refused("partner-banned")
