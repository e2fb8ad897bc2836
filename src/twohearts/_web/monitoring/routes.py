"""For the programs that watch a server: `/healthz` and `/metrics`."""

import contextlib
import secrets

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from twohearts._store import StoreError
from twohearts._store.moderation import oversight
from twohearts._web.guard import HEALTH_PATH
from twohearts._web.site import site_of

_HEALTH_ANSWERS = {
    "ok": ("ok\n", 200),
    "full": ("The store's disk is full, or cannot be written.\n", 503),
    "down": ("The store does not answer.\n", 503),
}


async def health(request: Request) -> Response:
    return PlainTextResponse(*_HEALTH_ANSWERS[await site_of(request).health.condition()])


async def metrics(request: Request) -> Response:
    site = site_of(request)
    if site.metrics_token is None or "rest" in request.path_params:
        return PlainTextResponse("There are no metrics here.\n", 404)
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    is_right = secrets.compare_digest(token.strip().encode(), site.metrics_token.encode())
    if scheme.lower() != "bearer" or not is_right:
        return PlainTextResponse("This needs the metrics' token.\n", 403)
    from twohearts._web.monitoring.metrics import (
        CONTENT_TYPE,  # Few servers are ever asked.
        exposition,
    )

    bytes_used = None
    if await site.health.condition() != "down":
        with contextlib.suppress(StoreError):
            bytes_used = await site.store.read(oversight.bytes_used)
    return Response(exposition(site, bytes_used), media_type=CONTENT_TYPE)


_ANY_METHOD = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]

ROUTES = [
    Route(HEALTH_PATH, health),
    Route("/metrics", metrics, methods=_ANY_METHOD),
    Route("/metrics/{rest:path}", metrics, methods=_ANY_METHOD),
]
