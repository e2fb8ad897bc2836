"""For the programs that watch a server: `/healthz` and `/metrics`."""

import contextlib
import secrets
from typing import Annotated

from fastapi import APIRouter, Request
from starlette.responses import PlainTextResponse, Response

from twohearts._features.monitoring.health import Health
from twohearts._server.dependencies import StoreDep
from twohearts._server.guard import HEALTH_PATH
from twohearts._server.services import given, services_of
from twohearts._store import StoreError, server_settings

_HEALTH_ANSWERS = {
    "ok": ("ok\n", 200),
    "full": ("The store's disk is full, or cannot be written.\n", 503),
    "down": ("The store does not answer.\n", 503),
}


_ANY_METHOD = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]

router = APIRouter()

_HealthDep = Annotated[Health, given(Health)]


class MetricsToken:
    """With none, there are no metrics."""

    text = ""


@router.api_route(HEALTH_PATH, methods=["GET", "HEAD"])
async def health(store_health: _HealthDep) -> Response:
    return PlainTextResponse(*_HEALTH_ANSWERS[await store_health.condition()])


@router.api_route("/metrics/{rest:path}", methods=_ANY_METHOD)
async def no_metrics() -> Response:
    return PlainTextResponse("There are no metrics here.\n", 404)


@router.api_route("/metrics", methods=_ANY_METHOD)
async def metrics(
    request: Request,
    token: Annotated[MetricsToken, given(MetricsToken)],
    store_health: _HealthDep,
    store: StoreDep,
) -> Response:
    if not token.text:
        return await no_metrics()
    scheme, _, shown = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not secrets.compare_digest(
        shown.strip().encode(), token.text.encode()
    ):
        return PlainTextResponse("This needs the metrics' token.\n", 403)
    # Late, since few servers are ever asked.
    from twohearts._features.monitoring.metrics import CONTENT_TYPE, exposition

    bytes_used = None
    if await store_health.condition() != "down":
        with contextlib.suppress(StoreError):
            bytes_used = await store.read(server_settings.bytes_used)
    return Response(exposition(services_of(request), bytes_used), media_type=CONTENT_TYPE)
