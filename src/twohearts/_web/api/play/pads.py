"""The score pad."""

import dataclasses
import time

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._store.play import pads
from twohearts._table import StaleMove
from twohearts._table.opening import new_id
from twohearts._table.pad import Pad, pad_names
from twohearts._web.api.play import record_text
from twohearts._web.api.requests import (
    PAGE,
    Json,
    enrolled_players,
    offset_of,
    players_of,
    read_json,
    visitor_of,
)
from twohearts._web.describe import rules_json
from twohearts._web.site import site_of
from twohearts._web.wire.pads import NewPad, PadEntry, PadJson, PadListJson, PadNames


async def create(request: Request) -> Response:
    site, wanted = site_of(request), await read_json(request, NewPad)
    rules = wanted.rules()
    pad = Pad(new_id(), rules, pad_names(rules, wanted.names), updated=time.time())
    await site.quotas.count_pad(await visitor_of(request))
    await site.store.write(pads.create, (await enrolled_players(request))[0], pad)
    return Json(pad_json(pad), 201)


async def latest(request: Request) -> Response:
    site, visitor, offset = site_of(request), await visitor_of(request), offset_of(request)

    def listed() -> PadListJson:
        found = site.store.database.read(pads.latest, visitor.players, PAGE + 1, offset)
        return {"items": list(map(pad_json, found[:PAGE])), "more": len(found) > PAGE}

    return Json(await site.workers.replaying.run(visitor.asker, listed))


async def show(request: Request) -> Response:
    return Json(pad_json(await _own_pad(request)))


async def enter_hand(request: Request) -> Response:
    entry = await read_json(request, PadEntry)
    pad = await _own_pad(request, entry.version)
    return await _saved(request, pad.with_hand(request.path_params["hand"], entry.tally))


async def rename(request: Request) -> Response:
    wanted = await read_json(request, PadNames)
    return await _saved(request, (await _own_pad(request, wanted.version)).with_names(wanted.names))


async def delete(request: Request) -> Response:
    store, pad = site_of(request).store, request.path_params["pad"]
    await store.write(pads.forget, await players_of(request), pad)
    return Response(status_code=204)


def pad_json(pad: Pad) -> PadJson:
    rows, totals, winner = pad.standing()
    return {
        "id": pad.id,
        "version": pad.version,
        "updated": pad.updated,
        "rules": rules_json(pad.rules),
        "names": pad.names,
        "hands": [
            {"tally": tally, "scores": row.scores, "shooter": row.shooter, "counted": row.counted}
            for tally, row in zip(pad.hands, rows, strict=True)
        ],
        "totals": totals,
        "winner": winner,
        "nextPassOffset": pad.rules.pass_offset(len(rows)),
    }


async def _own_pad(request: Request, version: int | None = None) -> Pad:
    players = await players_of(request)
    pad = await site_of(request).store.read(pads.load, players, request.path_params["pad"])
    if pad is None:
        raise HTTPException(404, "This browser has no such score pad")
    if version not in (None, pad.version):
        raise StaleMove
    return pad


async def _saved(request: Request, pad: Pad) -> Response:
    pad = dataclasses.replace(pad, updated=time.time())
    await site_of(request).store.write(pads.save, pad)
    return Json(pad_json(pad))


ROUTES = [
    Route("/pads", latest),
    Route("/pads", create, methods=["POST"]),
    Route("/pads/{pad}", show),
    Route("/pads/{pad}", delete, methods=["DELETE"]),
    Route("/pads/{pad}/names", rename, methods=["PUT"]),
    Route("/pads/{pad}/hands/{hand:int}", enter_hand, methods=["PUT"]),
    *record_text.ROUTES,
]
