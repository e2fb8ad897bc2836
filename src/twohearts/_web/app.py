"""The routes, and how each kind of refusal is answered."""

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, WebSocketRoute

from twohearts._game.deal import IllegalMove
from twohearts._game.record.model import RecordError
from twohearts._table import StaleMove, StoreError
from twohearts._web import pages
from twohearts._web.api import history, pads, reviews, tables
from twohearts._web.guard import Guard
from twohearts._web.live.endpoint import table_socket
from twohearts._web.site import Site, site_of
from twohearts._web.wire import explain

_STATUSES = {ValueError: 400, ClientDisconnect: 400, IllegalMove: 409, StoreError: 503}


def make_app(site: Site) -> Starlette:
    api = [*tables.ROUTES, *reviews.ROUTES, *history.ROUTES, *pads.ROUTES]
    app = Starlette(
        routes=[
            WebSocketRoute("/api/games/{game}/socket", table_socket),
            Mount("/api", routes=api),
            *pages.routes(),
        ],
        middleware=[Middleware(Guard, site.addresses)],
        exception_handlers=dict.fromkeys((HTTPException, *_STATUSES), _refuse),
    )
    app.state.site = site
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        if error.status_code == 404 and not request.url.path.startswith(("/api/", "/static/")):
            return await pages.shell(request, 404)
        return JSONResponse({"error": error.detail}, error.status_code)
    if isinstance(error, ValidationError):
        return JSONResponse({"error": explain(error)}, 400)
    status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
    body: dict[str, object] = {"error": site_of(request).explain(request, error)}
    if isinstance(error, StaleMove):
        body["code"] = "stale"
    if isinstance(error, RecordError):
        body |= {"line": error.line, "lines": getattr(error, "lines", [error.line])}
    return JSONResponse(body, status)
