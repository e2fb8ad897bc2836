"""Blocking a player, or reporting their name, from wherever that name is shown."""

import functools
import time
from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._store.club import blocks
from twohearts._store.refusals import Denied
from twohearts._table import Table
from twohearts._web.api.club.lobby import public_room
from twohearts._web.api.club.ratings import rated_player
from twohearts._web.api.club.reports import report_name
from twohearts._web.api.identity.me import enrolled_visitor
from twohearts._web.api.requests import Json, own_table, players_of
from twohearts._web.site import site_of
from twohearts._web.wire.club import BlockJson

Finder = Callable[[Request], Awaitable[tuple[str, str]]]
"""The player that an address names, and what they are called there."""


async def block(find: Finder, request: Request) -> Response:
    site, (player, _) = site_of(request), await find(request)
    own, most = (await enrolled_visitor(request)).players, site.limits.blocks_per_player
    await site.store.write(blocks.add, own, player, time.time(), most)
    return Response(status_code=204)


async def report(find: Finder, request: Request) -> Response:
    return await report_name(request, *await find(request))


async def own_blocks(request: Request) -> Response:
    made = await site_of(request).store.read(blocks.made_by, await players_of(request))
    return Json([BlockJson(key=key, name=name, created=created) for key, name, created in made])


async def unblock(request: Request) -> Response:
    own, key = await players_of(request), request.path_params["key"]
    await site_of(request).store.write(blocks.remove, own, key)
    return Response(status_code=204)


async def _at_own_table(request: Request) -> tuple[str, str]:
    return _seated(await own_table(request), request.path_params["seat"])


async def _at_open_table(request: Request) -> tuple[str, str]:
    return _seated((await public_room(request)).table, request.path_params["seat"])


async def _in_ratings(request: Request) -> tuple[str, str]:
    rated = await rated_player(request)
    return rated.player, rated.name


def _seated(table: Table, seat: int) -> tuple[str, str]:
    if seat >= len(table.seats) or not (player := table.seats[seat].player):
        raise Denied("nobody-to-block")
    return player, table.names[seat]


ROUTES = [
    Route("/me/blocks", own_blocks),
    Route("/me/blocks/{key}", unblock, methods=["DELETE"]),
    *(
        Route(f"{path}/{handle.__name__}", functools.partial(handle, find), methods=["POST"])
        for path, find, handles in (
            ("/games/{game}/seats/{seat:int}", _at_own_table, [block]),
            ("/lobby/tables/{game}/seats/{seat:int}", _at_open_table, [block, report]),
            ("/ratings/{key}", _in_ratings, [block, report]),
        )
        for handle in handles
    ),
]
