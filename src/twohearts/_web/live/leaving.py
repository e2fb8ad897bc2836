"""The one way out of a game, for whoever deletes it, erases themselves or is banned."""

import contextlib

from twohearts._store import DamagedGameError
from twohearts._store.play import games
from twohearts._table import StaleMove, commands
from twohearts._web.identity import Visitor
from twohearts._web.site import Site


async def leave_game(site: Site, visitor: Visitor, game: str) -> None:
    """Nobody is left waiting. A damaged game is closed by the attempt to open it."""
    with contextlib.suppress(DamagedGameError):
        if await site.store.read(games.is_uploaded, game):
            return
        if (room := await site.own_room(visitor, game)) is None:
            return
        try:
            await room.submit(commands.Leave(room.table.seats_of(visitor.players)))
        except StaleMove:
            if not room.is_deleted:
                raise
