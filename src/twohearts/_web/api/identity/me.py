"""A player's own page: their name, preferences and devices, and merging."""

import time
from collections.abc import Iterable

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._game.names import clean_name
from twohearts._store.identity import merging, players, sessions, signing_out
from twohearts._store.identity.sessions import Session
from twohearts._web.api.identity.describe_player import me_json, preferences_json, session_handle
from twohearts._web.api.requests import Json, read_json, visitor_of
from twohearts._web.identity import Visitor
from twohearts._web.site import site_of
from twohearts._web.wire.me import OwnName, PreferenceChanges

_VISIT_SECONDS = 600  # How stale a device's "last used" may be, so that a page costs no write.


async def show(request: Request) -> Response:
    store, visitor = site_of(request).store, await visitor_of(request)
    return Json(await store.read(me_json, visitor, _offers_since(request)))


async def rename(request: Request) -> Response:
    site, typed = site_of(request), (await read_json(request, OwnName)).name
    name = clean_name(typed) if typed.strip() else ""
    player = (await enrolled_visitor(request)).players[0]
    await site.store.write(players.rename, player, name, site.limits.preferences_bytes)
    return await show(request)


async def preferences(request: Request) -> Response:
    """Every page asks for them, so this is also where a device is seen."""
    store, visitor = site_of(request).store, await visitor_of(request)
    row = await store.read(sessions.find, visitor.session or "") if visitor.players else None
    if row and row.seen < time.time() - _VISIT_SECONDS:
        await store.write(sessions.note_visit, visitor.browser)
    return Json(await store.read(preferences_json, visitor))


async def change_preferences(request: Request) -> Response:
    site, wanted = site_of(request), await read_json(request, PreferenceChanges)
    visitor, largest = await enrolled_visitor(request), site.limits.preferences_bytes
    await site.store.write(players.change_preferences, visitor.players[0], wanted.changes, largest)
    return Response(status_code=204)


async def sign_out(request: Request) -> Response:
    site, visitor = site_of(request), await visitor_of(request)
    own = await site.store.read(sessions.devices_of, visitor.players[0]) if visitor.players else ()
    device = _addressed(request, own)
    await site.store.write(signing_out.sign_out, device, visitor.session)
    await site.dismiss_signed_out(device.browser)
    return Response(status_code=204)


async def offer_merge(request: Request) -> Response:
    store, session = site_of(request).store, (await visitor_of(request)).session or ""
    held = _addressed(request, await store.read(sessions.earlier, session))
    await store.write(merging.offer, session, held.id, time.time())
    return Response(status_code=204)


async def accept_merge(request: Request) -> Response:
    site, visitor = site_of(request), await visitor_of(request)
    offered = _addressed(request, await _merge_offers(request))
    devices = await site.store.read(sessions.devices_of, offered.player)
    since = _offers_since(request)
    await site.store.write(merging.accept, visitor.session or "", offered.id, since)
    for device in devices:
        await site.dismiss_signed_out(device.browser)
    return Response(status_code=204)


async def decline_merge(request: Request) -> Response:
    """Of a player who is on offer, or one that this browser was."""
    store, session = site_of(request).store, (await visitor_of(request)).session or ""
    rows = [*await _merge_offers(request), *await store.read(sessions.earlier, session)]
    await store.write(merging.withdraw, _addressed(request, rows).id)
    return Response(status_code=204)


async def enrolled_visitor(request: Request) -> Visitor:
    site, visitor = site_of(request), await visitor_of(request)
    if not visitor.players:
        site.quotas.count_sign_in(visitor)
        request.scope["visitor"] = visitor = await site.identities.enrolled(visitor)
    return visitor


def _offers_since(request: Request) -> float:
    return time.time() - site_of(request).limits.device_link_seconds


async def _merge_offers(request: Request) -> list[Session]:
    store, player = site_of(request).store, next(iter((await visitor_of(request)).players), "")
    return await store.read(merging.offers_to, player, _offers_since(request))


def _addressed(request: Request, rows: Iterable[Session]) -> Session:
    for row in rows:
        if session_handle(row) == request.path_params["handle"]:
            return row
    raise HTTPException(404, "That is no longer there. Reload the page to see what is.")


ROUTES = [
    Route("/me", show),
    Route("/me/name", rename, methods=["PUT"]),
    Route("/me/preferences", preferences),
    Route("/me/preferences", change_preferences, methods=["PATCH"]),
    Route("/me/devices/{handle}", sign_out, methods=["DELETE"]),
    Route("/me/merges/{handle}", offer_merge, methods=["PUT"]),
    Route("/me/merges/{handle}", accept_merge, methods=["POST"]),
    Route("/me/merges/{handle}", decline_merge, methods=["DELETE"]),
]
