"""Reading a request: who sent it, its body within a limit, and the game that it names."""

from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request

from twohearts._game.rules import Rules
from twohearts._table import Table
from twohearts._web.site import site_of
from twohearts._web.wire import Incoming

Body = TypeVar("Body", bound=Incoming)


class WithRules(Incoming):
    preset: str = "two-player"
    settings: dict[str, bool | int | str] = {}  # noqa: RUF012 - pydantic copies it

    def rules(self) -> Rules:
        return Rules.preset(self.preset, **self.settings)


def players_of(request: Request) -> tuple[str, ...]:
    players = site_of(request).identities.players(request)
    if not players:
        raise HTTPException(401, "This page needs its cookie to know your games. Allow cookies.")
    return players


def own_table(request: Request) -> Table:
    """The game in the address, if the browser has a seat in it."""
    store, game, players = site_of(request).store, request.path_params["game"], players_of(request)
    table = Table.load(store, game) if store.has_seat(game, players) else None
    if table is None:
        raise HTTPException(404, "This browser has no such game")
    return table


def count_new_table(request: Request) -> None:
    site = site_of(request)
    if not site.new_tables.take(request.client.host if request.client else ""):
        limit = site.limits.tables_per_minute
        raise HTTPException(429, f"Too many new games: the limit is {limit} a minute")


def offset_of(request: Request) -> int:
    text = request.query_params.get("offset", "0")
    if not (text.isdecimal() and len(text) < 10):
        raise ValueError("offset must be a whole number")
    return int(text)


async def read_bytes(request: Request, limit: int) -> bytes:
    too_large = HTTPException(413, f"That is too large: the limit is {limit:,} bytes")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


async def read_json(request: Request, model: type[Body]) -> Body:
    limit = site_of(request).limits.message_bytes
    return model.model_validate_json(await read_bytes(request, limit))
