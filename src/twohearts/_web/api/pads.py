"""The score pad."""

import dataclasses

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from twohearts._game.names import table_names
from twohearts._game.tally import Tally
from twohearts._table import StaleMove
from twohearts._table.pads import Pad, Pads
from twohearts._web.api.history import PAGE
from twohearts._web.api.requests import (
    WithRules,
    count_new_table,
    offset_of,
    players_of,
    read_json,
)
from twohearts._web.describe import rules_json
from twohearts._web.site import site_of
from twohearts._web.wire import Incoming


class NewPad(WithRules):
    names: list[str]


class Entry(Incoming):
    version: int
    tally: Tally | None


class Names(Incoming):
    version: int
    names: list[str]


async def create(request: Request) -> Response:
    wanted = await read_json(request, NewPad)
    rules = wanted.rules()
    if len(wanted.names) != rules.players:
        raise ValueError(f"These rules need {rules.players} names")
    count_new_table(request)
    return JSONResponse(_pad_json(_pads(request).create(rules, table_names(wanted.names))), 201)


async def latest(request: Request) -> Response:
    found = _pads(request).latest(PAGE + 1, offset_of(request))
    return JSONResponse({"items": list(map(_pad_json, found[:PAGE])), "more": len(found) > PAGE})


async def show(request: Request) -> Response:
    return JSONResponse(_pad_json(_own_pad(request)))


async def enter_hand(request: Request) -> Response:
    entry = await read_json(request, Entry)
    pad = _own_pad(request)
    if entry.version != pad.version:
        raise StaleMove
    pad = pad.with_hand(request.path_params["hand"], entry.tally)
    _pads(request).save(pad)
    return JSONResponse(_pad_json(pad))


async def rename(request: Request) -> Response:
    wanted, pad = await read_json(request, Names), _own_pad(request)
    if wanted.version != pad.version:
        raise StaleMove
    if len(wanted.names) != pad.rules.players:
        raise ValueError(f"These rules need {pad.rules.players} names")
    pad = dataclasses.replace(pad, names=table_names(wanted.names), version=pad.version + 1)
    _pads(request).save(pad)
    return JSONResponse(_pad_json(pad))


async def delete(request: Request) -> Response:
    _pads(request).delete(request.path_params["pad"])
    return Response(status_code=204)


def _pads(request: Request) -> Pads:
    return Pads(site_of(request).store, players_of(request))


def _own_pad(request: Request) -> Pad:
    pad = _pads(request).load(request.path_params["pad"])
    if pad is None:
        raise HTTPException(404, "This browser has no such score pad")
    return pad


def _pad_json(pad: Pad) -> dict[str, object]:
    rows, totals, winner = pad.standing()
    return {
        "id": pad.id,
        "version": pad.version,
        "updated": pad.updated,
        "rules": rules_json(pad.rules),
        "names": pad.names,
        "hands": [
            {"tally": dataclasses.asdict(tally), **row._asdict()}
            for tally, row in zip(pad.hands, rows, strict=True)
        ],
        "totals": totals,
        "winner": winner,
        "nextPassOffset": pad.rules.pass_offset(len(rows)),
    }


ROUTES = [
    Route("/pads", latest),
    Route("/pads", create, methods=["POST"]),
    Route("/pads/{pad}", show),
    Route("/pads/{pad}", delete, methods=["DELETE"]),
    Route("/pads/{pad}/names", rename, methods=["PUT"]),
    Route("/pads/{pad}/hands/{hand:int}", enter_hand, methods=["PUT"]),
]
