"""An evening for whoever has its link: entering it, its standings, and its deals afterwards."""

import asyncio
from collections.abc import Sequence

from sqlalchemy import Connection
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._contests.evening import Evening
from twohearts._game.names import clean_name
from twohearts._store.contests import entries, evenings
from twohearts._store.errors import readable
from twohearts._store.refusals import Denied
from twohearts._table import Refused
from twohearts._web.api.contests.describe_evening import (
    deal_json,
    evening_json,
    standings_as_csv,
    standings_json,
)
from twohearts._web.api.reach import link_origin, qr_rows
from twohearts._web.api.requests import Json, enrolled_players, players_of, read_json, visitor_of
from twohearts._web.identity import Visitor
from twohearts._web.site import site_of
from twohearts._web.wire.evenings import (
    EveningLinkJson,
)
from twohearts._web.wire.games import Joining


async def evening_of(request: Request) -> Evening:
    found = await site_of(request).evenings.get(request.path_params["evening"])
    if found is None:
        raise HTTPException(404, str(Denied("no-evening")))
    return found


def may_run(visitor: Visitor, evening: Evening) -> bool:
    return visitor.is_owner or (visitor.is_organiser and evening.organiser in visitor.players)


async def show(request: Request) -> Response:
    """Every open page asks again and again, which is what moves the evening on promptly."""
    site, visitor = site_of(request), await visitor_of(request)
    if await site.steward.advance(evening := await evening_of(request)):
        evening = await evening_of(request)
    ids, runs_it = visitor.players, may_run(visitor, evening)
    return Json(evening_json(evening, ids, for_organiser=runs_it))


async def link(request: Request) -> Response:
    address = f"{link_origin(request)}/evening/{(await evening_of(request)).id}"
    rows = await asyncio.to_thread(qr_rows, address)
    return Json(EveningLinkJson(link=address, qrCode=rows))


async def enter(request: Request) -> Response:
    site, evening = site_of(request), await evening_of(request)
    visitor, typed = await visitor_of(request), (await read_json(request, Joining)).name
    own = evening.entrant_of(visitor.players)
    name = own.name if own else clean_name(typed)
    await site.quotas.count_game(visitor)
    player, limits = (await enrolled_players(request))[0], site.limits
    most, largest = limits.entrants_per_evening, limits.preferences_bytes
    await site.store.write(entries.enter, evening.id, player, name, most, largest)
    return Response(status_code=204)


async def leave(request: Request) -> Response:
    evening = await evening_of(request)
    await site_of(request).store.write(entries.leave, evening.id, await players_of(request))
    return Response(status_code=204)


async def standings_csv(request: Request) -> Response:
    evening = await evening_of(request)
    text = await asyncio.to_thread(standings_as_csv, evening)
    headers = {"Content-Disposition": 'attachment; filename="twohearts-standings.csv"'}
    # Without a byte-order mark, Excel misreads names that are not ASCII.
    return Response(text.encode("utf-8-sig"), headers=headers, media_type="text/csv")


async def deal(request: Request) -> Response:
    evening, ids = await evening_of(request), await players_of(request)
    number, hand = request.path_params["round"], request.path_params["hand"]
    if not (1 <= number <= len(evening.rounds) and hand < evening.schedule.hands):
        raise HTTPException(404, "The evening has no such deal")
    if number > evening.closed_rounds:
        raise Refused("sealed")
    return Json(await site_of(request).store.read(deal_json, evening, number, hand, ids))


def own_evenings_data(connection: Connection, ids: Sequence[str]) -> list[dict[str, object]]:
    """For the download of a player's data."""
    entered = evenings.latest(connection, ids, None)
    found = readable(entered, lambda each: evenings.load(connection, each.id), "evening")
    return [
        {
            "title": evening.title,
            "organised": evening.organiser in ids,
            "status": (own := evening.entrant_of(ids)) and own.status,
            "standing": next((row for row in standings_json(evening, own) if row["mine"]), None),
        }
        for evening in found
        if evening
    ]


ROUTES = [
    Route("/evenings/{evening}", show),
    Route("/evenings/{evening}/link", link),
    Route("/evenings/{evening}/entry", enter, methods=["PUT"]),
    Route("/evenings/{evening}/entry", leave, methods=["DELETE"]),
    Route("/evenings/{evening}/standings.csv", standings_csv),
    Route("/evenings/{evening}/rounds/{round:int}/hands/{hand:int}", deal),
]
