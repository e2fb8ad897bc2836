"""Erasing a player, a game at a time, and undoing whatever they make meanwhile."""

import asyncio
import contextlib
import functools
import secrets
import time
from collections.abc import Callable, Sequence

from sqlalchemy import Connection
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from twohearts._store import ConflictError, DamagedGameError
from twohearts._store.identity import erasure, old_copies, practice_copies
from twohearts._store.refusals import Denied
from twohearts._table import GONE, StaleMove
from twohearts._web.door import is_changing, is_erasure
from twohearts._web.fair_queue import Asker
from twohearts._web.identity import Visitor
from twohearts._web.live.leaving import leave_game
from twohearts._web.site import Site, site_of

_MOST_RACES = 10


async def erase_player(site: Site, visitor: Visitor) -> None:
    """From its first step the player is shut out. If it is cut short, asking again finishes it."""
    if not visitor.players:
        return
    for browser in await site.store.write(erasure.begin, visitor.players):
        await site.dismiss_signed_out(browser)
    await finish_erasure(site, visitor)


async def finish_erasure(site: Site, visitor: Visitor) -> None:
    await _clear_out(site, visitor)
    forget = functools.partial(old_copies.delete_those_with, site.store.database, visitor.players)
    await site.workers.replaying.run(visitor.asker, forget)
    if await site.store.write(erasure.finish, visitor.players, time.time()):
        await _clear_out(site, visitor)  # Somebody else may just have dealt them into a game.


async def leave_games(site: Site, visitor: Visitor) -> None:
    for game in await site.store.read(erasure.games_with_others_waiting, visitor.players):
        await leave_game(site, visitor, game)


async def rewrite_game(
    site: Site,
    asker: Asker,
    query: Callable[[Connection, Sequence[str], str, str], None],
    ids: Sequence[str],
    game: str,
    new: str,
) -> None:
    """`new` is the id or the name that the player gets in the game."""
    once = functools.partial(site.store.database.write, query, ids, game, new)
    await _rewrite(site, asker, game, once)


def undoing_for_the_erased(app: ASGIApp) -> ASGIApp:
    """For a request that had passed the door when its player's erasure began.

    It looks after the request has written. So either the erasure finds what was written, or this
    finds the erasure, at whichever server that runs.
    """

    async def watched(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not is_changing(scope) or is_erasure(scope):
            return await app(scope, receive, send)
        answer: list[Message] = []

        async def hold_back(message: Message) -> None:
            answer.append(message)

        try:
            await app(scope, receive, hold_back)
        except ConflictError:  # It named a player who is gone, who may be somebody else.
            raise Denied("changed-meanwhile") from None
        finally:
            await _undo_if_erased(HTTPConnection(scope))
        for message in answer:
            await send(message)
        return None

    return watched


async def _undo_if_erased(connection: HTTPConnection) -> None:
    site, visitor = site_of(connection), connection.scope.get("visitor")
    if visitor and visitor.players and await site.store.read(erasure.has_begun, visitor.players[0]):
        await _clear_out(site, visitor)
        raise Denied("erased")


async def _clear_out(site: Site, visitor: Visitor) -> None:
    """Of the player's games and pads, which no foreign key ties to their row."""
    ids, asker, database = visitor.players, visitor.asker, site.store.database
    gone = GONE + secrets.token_hex(8)
    # In turn, or many tabs together would overrun the player's share of the queue.
    async with site.identities.erasing.setdefault(ids[0], asyncio.Lock()):
        await leave_games(site, visitor)
        for game in await site.store.read(erasure.games_of, ids):
            finding = functools.partial(database.read, practice_copies.naming, ids, game)
            for copy, seats in await site.workers.replaying.run(asker, finding):
                unname = functools.partial(database.write, practice_copies.unname, copy, seats)
                await _rewrite(site, asker, copy, unname)
            await rewrite_game(site, asker, erasure.erase_from_game, ids, game, gone)
        await site.store.write(erasure.erase_pads_and_results, ids)


async def _rewrite(site: Site, asker: Asker, game: str, once: Callable[[], None]) -> None:
    for _ in range(_MOST_RACES):
        with contextlib.suppress(ConflictError):
            await site.workers.replaying.run(asker, once)
            if room := site.rooms.get(game):
                with contextlib.suppress(DamagedGameError):
                    await room.catch_up()
            return
    raise StaleMove
