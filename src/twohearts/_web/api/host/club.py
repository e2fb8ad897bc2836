"""The club as a whole: its size, who may join it, and the owner's key."""

import logging
import secrets
import shutil
import time

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._store.backends.sqlite import SQLite
from twohearts._store.moderation import admission, oversight
from twohearts._web.api.reach import link_origin
from twohearts._web.api.requests import Json, read_json, visitor_of
from twohearts._web.chores.attendance import ON_SECONDS
from twohearts._web.site import site_of
from twohearts._web.wire.host import HostOverviewJson, OwnersAddressJson, Switch

_log = logging.getLogger(__name__)


async def overview(request: Request) -> Response:
    site = site_of(request)
    store, database = site.store, site.store.database
    await site.attendance.take()
    counts = await store.read(oversight.counts, time.time() - ON_SECONDS)
    secret = await store.read(admission.members_link)
    answer: HostOverviewJson = {
        "players": counts.players,
        "on": counts.on,
        "games": counts.games,
        "pads": counts.pads,
        "database": database.name,
        "bytesUsed": await store.read(oversight.bytes_used),
        "bytesFree": shutil.disk_usage(database.path).free
        if isinstance(database, SQLite)
        else None,
        "membersLink": secret and f"{link_origin(request)}/members#{secret}",
    }
    return Json(answer)


async def set_members_only(request: Request) -> Response:
    """Asking twice keeps the link."""
    store, wanted = site_of(request).store, (await read_json(request, Switch)).on
    if wanted != bool(await store.read(admission.members_link)):
        await store.write(admission.set_members_link, secrets.token_hex(16) if wanted else None)
        _log.info("The host let in %s", "members by link only" if wanted else "anybody")
    return await overview(request)


async def replace_members_link(request: Request) -> Response:
    await site_of(request).store.write(admission.set_members_link, secrets.token_hex(16))
    _log.info("The host replaced the members' link")
    return await overview(request)


async def change_key(request: Request) -> Response:
    site = site_of(request)
    key = await site.store.write(admission.change_key, (await visitor_of(request)).session)
    _log.info("The host changed the owner's key")
    await site.dismiss_signed_out(None)
    return Json(OwnersAddressJson(address=f"{str(request.base_url).rstrip('/')}/#key={key}"))


ROUTES = [
    Route("/host", overview),
    Route("/host/members-only", set_members_only, methods=["PUT"]),
    Route("/host/members-link", replace_members_link, methods=["POST"]),
    Route("/host/key", change_key, methods=["POST"]),
]
