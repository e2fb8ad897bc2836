"""Reading a request: who sent it, its body within limits, and the game that it names."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from twohearts._game.errors import InvalidInput
from twohearts._table import Change, Table
from twohearts._web.identity import Visitor
from twohearts._web.site import site_of
from twohearts._web.wire.common import CreatedJson
from twohearts._web.wire.incoming import Incoming

Body = TypeVar("Body", bound=Incoming)
Result = TypeVar("Result")

_ROW_BYTES = 1000
"""About what a new game or player takes in the store, besides what was sent."""

PAGE = 25
"""How many games or pads a list gives at a time."""


class Json(JSONResponse):
    def render(self, content: object) -> bytes:
        return to_json(content)


async def visitor_of(request: Request) -> Visitor:
    visitor = await site_of(request).identities.visitor(request)
    if not (visitor.session or visitor.players):
        raise HTTPException(401, "This page needs its cookie to know your games. Allow cookies.")
    return visitor


async def require_owner(request: Request) -> Visitor:
    if not (visitor := await site_of(request).identities.visitor(request)).is_owner:
        raise HTTPException(403, "Only whoever runs this server can do that.")
    return visitor


async def require_organiser(request: Request) -> Visitor:
    if not (visitor := await site_of(request).identities.visitor(request)).is_organiser:
        raise HTTPException(403, "Only an organiser can do that. The host can make you one.")
    return visitor


async def players_of(request: Request) -> tuple[str, ...]:
    return (await visitor_of(request)).players


async def enrolled_players(request: Request) -> tuple[str, ...]:
    """Never empty: for a request that makes something to keep."""
    return (await site_of(request).identities.enrolled(await visitor_of(request))).players


async def own_table(request: Request) -> Table:
    """The game in the address, if the browser has a seat in it."""
    opening = site_of(request).own_room(await visitor_of(request), request.path_params["game"])
    if (room := await opening) is None:
        raise HTTPException(404, "This browser has no such game")
    return room.table


async def created(request: Request, opening: Change) -> Response:
    await site_of(request).store.append(opening)
    return Json(CreatedJson(id=opening.table.id), 201)


def offset_of(request: Request) -> int:
    text = request.query_params.get("offset", "0")
    if not (text.isdecimal() and len(text) < 10):
        raise InvalidInput("offset must be a whole number")
    return int(text)


async def read_bytes(request: Request, limit: int) -> bytes:
    too_large = HTTPException(413, f"That is too large: the limit is {limit:,} bytes")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body, seconds = bytearray(), site_of(request).limits.request_seconds
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
    except TimeoutError:
        reason = f"That took too long to send: the limit is {seconds} seconds"
        raise HTTPException(408, reason, {"Connection": "close"}) from None
    site = site_of(request)
    site.quotas.count_bytes(await site.identities.visitor(request), len(body) + _ROW_BYTES)
    return bytes(body)


async def read_json(request: Request, model: type[Body]) -> Body:
    limit = site_of(request).limits.message_bytes
    return model.model_validate_json(await read_bytes(request, limit))


async def while_wanted(request: Request, work: Awaitable[Result]) -> Result:
    """The work is cancelled if the browser leaves. Any body must have been read."""

    async def departure() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, leaving = asyncio.ensure_future(work), asyncio.create_task(departure())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()


def abandonable(
    handler: Callable[[Request], Awaitable[Response]],
) -> Callable[[Request], Awaitable[Response]]:
    """For a slow GET, whose work is dropped once nobody waits for it."""

    async def handle(request: Request) -> Response:
        return await while_wanted(request, handler(request))

    return handle
