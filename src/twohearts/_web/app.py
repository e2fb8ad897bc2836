"""The routes, and how each kind of refusal is answered."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, WebSocketRoute

from twohearts._game.deal import IllegalMove
from twohearts._game.errors import InvalidInput
from twohearts._game.record import RecordError
from twohearts._store import StoreError
from twohearts._web import installing, monitoring, pages
from twohearts._web.api import (
    advice,
    blocks,
    daily,
    evenings,
    history,
    host,
    learning,
    lobby,
    me,
    notifications,
    organising,
    own_data,
    pads,
    partners,
    pending,
    ratings,
    reach,
    reports,
    review_links,
    reviews,
    signing_in,
    tables,
)
from twohearts._web.api.requests import Json
from twohearts._web.errors import INTERNAL_FAULT, LimitError, ShutOut
from twohearts._web.guard import Guard
from twohearts._web.live.endpoint import table_socket
from twohearts._web.live.sweeper import Sweeper
from twohearts._web.live.timekeeper import Timekeeper
from twohearts._web.site import Site, site_of
from twohearts._web.wire.common import FailureJson
from twohearts._web.wire.incoming import explain

_STATUSES = {
    InvalidInput: 400,
    ValidationError: 400,
    ClientDisconnect: 400,
    ShutOut: 403,
    IllegalMove: 409,
    LimitError: 429,
    StoreError: 503,
    Exception: 500,  # Starlette raises these again after the answer, so that they are logged.
}


def make_app(site: Site) -> Starlette:
    @contextlib.asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        chores = [
            site.peers.run(site.rooms, site.dismiss_signed_out),
            Sweeper(site.store, site.rooms).run(site.limits.sweep_seconds),
            site.steward.run(site.limits.sweep_seconds),
            Timekeeper(site.store, site.rooms).run(),
            site.matchmaker.run(),
            site.reach.follow_other_servers(),
            site.attendance.run(site.limits.attendance_seconds),
            site.attendance.watch_key(site.identities.key_at_start, site.dismiss_signed_out),
        ]
        tasks = [asyncio.create_task(chore) for chore in chores]
        yield
        for task in tasks:
            task.cancel()
        site.rooms.stop_computers()

    api: list[BaseRoute] = [WebSocketRoute("/games/{game}/socket", table_socket)]
    api += [
        *tables.ROUTES,
        *reviews.ROUTES,
        *history.ROUTES,
        *advice.ROUTES,
        *pending.ROUTES,
        *pads.ROUTES,
    ]
    api += [*partners.ROUTES, *review_links.ROUTES]
    api += [*daily.ROUTES, *evenings.ROUTES, *organising.ROUTES]
    api += learning.ROUTES
    api += [*me.ROUTES, *own_data.ROUTES, *signing_in.ROUTES]
    api += [*reach.ROUTES, *notifications.ROUTES, *reports.ROUTES, *host.ROUTES]
    api += [*lobby.ROUTES, *ratings.ROUTES, *blocks.ROUTES]
    app = Starlette(
        routes=[
            Mount("/api", routes=api, middleware=[Middleware(site.door.before)]),
            *installing.ROUTES,
            *monitoring.ROUTES,
            *host.PAGES,
            *pages.routes(),
        ],
        middleware=[Middleware(Guard, site.addresses, site.responses)],
        exception_handlers=dict.fromkeys((HTTPException, *_STATUSES), _refuse),
        lifespan=lifespan,
    )
    app.state.site = site
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    if not isinstance(error, HTTPException):
        status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
        return Json(_failure(request, error), status)
    if error.status_code == 404 and not request.url.path.startswith(("/api/", "/static/")):
        return await pages.shell(request, 404)
    return Json(FailureJson(error=error.detail), error.status_code, error.headers)


def _failure(request: Request, error: Exception) -> FailureJson:
    match error:
        case ValidationError():
            return {"error": explain(error)}
        case RecordError():
            return {"error": str(error), "line": error.line, "lines": error.lines}
        case IllegalMove(code=str(code)):
            return {"error": str(error), "code": code}
        case InvalidInput() | IllegalMove() | LimitError():
            return {"error": str(error)}
        case StoreError():
            return {"error": site_of(request).explain(request, error)}
    return {"error": INTERNAL_FAULT}
