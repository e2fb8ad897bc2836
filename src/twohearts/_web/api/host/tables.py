"""The tables in play, and closing one."""

import logging

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._game.wording import rules_title
from twohearts._store import DamagedGameError
from twohearts._store.moderation import oversight
from twohearts._store.moderation.oversight import TableInPlay
from twohearts._table import OWNER, commands
from twohearts._web.api.requests import PAGE, Json, offset_of
from twohearts._web.describe import kind_of, seat_json
from twohearts._web.fair_queue import Asker
from twohearts._web.site import Site, site_of
from twohearts._web.wire.host import WatchedTableJson, WatchedTableListJson

_log = logging.getLogger(__name__)


async def listed(request: Request) -> Response:
    site, offset = site_of(request), offset_of(request)
    found = await site.store.read(oversight.tables_in_play, limit=PAGE + 1, offset=offset)
    items = [await _json(site, table) for table in found[:PAGE]]
    return Json(WatchedTableListJson(items=items, more=len(found) > PAGE))


async def close(request: Request) -> Response:
    try:
        room = await site_of(request).rooms.open(request.path_params["game"], Asker(OWNER))
    except DamagedGameError as error:  # Which has closed it.
        _log.warning("%s", error)
        return Response(status_code=204)
    if room is None or room.table.setup.origin != "played":
        raise HTTPException(404, "That table is no longer there.")
    if not room.table.is_over:
        await room.submit(commands.Close())
        _log.info("The host closed table %s", room.table.id)
    return Response(status_code=204)


async def _json(site: Site, table: TableInPlay) -> WatchedTableJson:
    room = site.rooms.get(table.setup.id)
    present = room.present if room else await site.peers.present_elsewhere(table.setup.id)
    return {
        "id": table.setup.id,
        "kind": kind_of(table.setup),
        "title": rules_title(table.setup.rules),
        "seats": [
            {
                **seat_json(seat),
                "player": None if seat.is_gone or seat.player == OWNER else seat.player,
                "present": number in present,
            }
            for number, seat in enumerate(table.seats)
        ],
        "hands": table.hands,
        "updated": table.updated,
    }


ROUTES = [
    Route("/host/tables", listed),
    Route("/host/tables/{game}/close", close, methods=["POST"]),
]
