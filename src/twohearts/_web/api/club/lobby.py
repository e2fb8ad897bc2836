"""Meeting strangers: the search for an opponent, and the open tables."""

import asyncio
import contextlib
import time
from collections.abc import Collection, Sequence

from sqlalchemy import Connection
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from twohearts._game.names import numbered_name
from twohearts._store import StoreError
from twohearts._store.club import blocks, lobby, no_shows
from twohearts._store.moderation import roster
from twohearts._store.play import games
from twohearts._table import Refused
from twohearts._table.commands import TakeSeat
from twohearts._table.lobby import QUICK_CLOCK
from twohearts._web.allowances import Allowance
from twohearts._web.api.club.ratings import rating_json
from twohearts._web.api.requests import Json, enrolled_players, players_of, read_json, visitor_of
from twohearts._web.describe import rules_json, terms_json
from twohearts._web.errors import LimitError
from twohearts._web.live.client import TRY_AGAIN_LATER
from twohearts._web.live.endpoint import deliver, turn_away
from twohearts._web.live.matchmaker import Seeker
from twohearts._web.live.room import Room
from twohearts._web.site import Site, site_of
from twohearts._web.wire.club import LobbyJson, NewOpenTable, OpenTableJson
from twohearts._web.wire.common import CreatedJson

_ANSWERS_PER_SECOND, _ANSWERS_AT_ONCE = 5, 100  # A page sends fewer than one a second.


async def overview(request: Request) -> Response:
    site, own = site_of(request), await players_of(request)
    open_games = await _open_games(site, own)
    return Json(
        await site.store.read(_overview, own, site.table_openers.to_list(open_games), open_games)
    )


async def open_table(request: Request) -> Response:
    site, wanted = site_of(request), await read_json(request, NewOpenTable)
    rules = wanted.rules()
    site.limits.require_clock(wanted.clock)
    await site.quotas.count_game(visitor := await visitor_of(request))
    site.table_openers.require_room(visitor.address, await _open_games(site, ()))
    own, most = await enrolled_players(request), site.limits.open_tables_per_player
    game = await site.store.write(
        lobby.open_one, own, rules, wanted.clock, time.time(), rated=wanted.rated, most=most
    )
    site.table_openers.note(game, visitor.address)
    return Json(CreatedJson(id=game), 201)


async def take_seat(request: Request) -> Response:
    site, visitor, room = site_of(request), await visitor_of(request), await public_room(request)
    if not room.table.seats_of(visitor.players):
        if room.table.is_waiting and room.table.setup.tempo == "sitting" and not room.present:
            raise Refused("table-deserted")
        await site.quotas.require_room_for_a_game(visitor)
        own = await enrolled_players(request)
        await site.store.read(no_shows.require_welcome, own, time.time())
        name = (await site.store.read(roster.names_of, own[:1]))[own[0]]
        avoided = await site.store.read(blocks.avoided_by, own)
        taken = [seat.name for seat in room.table.seats if not seat.is_open]
        await room.submit(TakeSeat(own, numbered_name(name, taken), avoided, room.present))
    return Json(CreatedJson(id=room.table.id))


async def public_room(request: Request) -> Room:
    site, game = site_of(request), request.path_params["game"]
    is_public = await site.store.read(games.is_public, game)
    room = await site.rooms.open(game, (await visitor_of(request)).asker) if is_public else None
    if room is None:
        raise HTTPException(404, "That table is no longer there")
    return room


async def probe(request: Request) -> Response:
    """Whether the server is there, for a page that is about to open the socket."""
    await visitor_of(request)
    return Response(status_code=204)


async def search(socket: WebSocket) -> None:
    """A page is looking for an opponent for as long as this is open."""
    site = site_of(socket)
    await socket.accept()
    try:
        visitor = await site.identities.visitor(socket)
        await site.quotas.count_search(visitor)
        visitor = await site.identities.enrolled(visitor)
        if not visitor.players:
            return await turn_away(socket, "Allow cookies, to find an opponent.", "no-cookie")
        await site.store.read(no_shows.require_welcome, visitor.players, time.time())
        site.matchmaker.enter(seeker := Seeker(visitor))
    except Refused as error:
        return await turn_away(socket, str(error), str(error.code))
    except LimitError as error:
        return await turn_away(socket, str(error), "limit")
    except StoreError as error:
        site.explain(socket, error)
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            return await socket.close(TRY_AGAIN_LATER)
        return None
    delivering = asyncio.create_task(deliver(seeker, socket))
    allowance = Allowance(_ANSWERS_PER_SECOND, _ANSWERS_AT_ONCE)
    try:
        while (await socket.receive())["type"] == "websocket.receive" and allowance.take():
            seeker.heard_at = time.monotonic()
    finally:
        delivering.cancel()
        site.matchmaker.leave(seeker)


async def _open_games(site: Site, own: Collection[str]) -> list[lobby.OpenGame]:
    attended = [
        r.table.id for r in site.rooms if r.clients and r.table.setup.public and not r.table.deals
    ]
    return await site.store.read(lobby.open_games, own, attended)


def _overview(
    connection: Connection,
    own: Sequence[str],
    listed: Collection[str],
    open_games: Sequence[lobby.OpenGame],
) -> LobbyJson:
    attended = {game.id for game in open_games if game.is_attended}
    return {
        "name": next(iter(roster.names_of(connection, own[:1]).values()), None),
        "quickClock": QUICK_CLOCK,
        "tables": [
            _table_json(each, own, attended) for each in lobby.open_tables(connection, own, listed)
        ],
    }


def _table_json(
    table: lobby.OpenTable, own: Collection[str], attended: Collection[str]
) -> OpenTableJson:
    return {
        "id": table.setup.id,
        "rules": rules_json(table.setup.rules),
        "terms": terms_json(table.setup),
        "seated": [
            {"seat": number, "name": seat.name, "rating": rating_json(skill) if skill else None}
            for number, (seat, skill) in enumerate(zip(table.seats, table.skills, strict=True))
            if not seat.is_open
        ],
        "mine": any(seat.player in own for seat in table.seats),
        "hidden": table.setup.tempo == "sitting" and table.setup.id not in attended,
    }


ROUTES = [
    Route("/lobby", overview),
    Route("/lobby/probe", probe),
    WebSocketRoute("/lobby/socket", search),
    Route("/lobby/tables", open_table, methods=["POST"]),
    Route("/lobby/tables/{game}/seats", take_seat, methods=["POST"]),
]
