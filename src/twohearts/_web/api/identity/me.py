"""A player's own page: their name, preferences and devices, and merging."""

import time
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, Row
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._game.names import clean_name
from twohearts._store.identity import merging, players, recovery, sessions
from twohearts._store.refusals import Denied
from twohearts._table import OWNER
from twohearts._web.api.requests import Json, read_json, visitor_of
from twohearts._web.identity import Visitor, digest
from twohearts._web.site import site_of
from twohearts._web.wire.me import (
    DeviceJson,
    MeJson,
    OwnName,
    PortraitJson,
    PreferenceChanges,
    PreferencesJson,
)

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
    if not visitor.players:
        return Json(PreferencesJson(player=None, isNative=True, values={}))
    row = await store.read(sessions.find, visitor.session or "")
    if row and (row.seen or 0) < time.time() - _VISIT_SECONDS:
        await store.write(sessions.note_visit, visitor.browser)
    answer: PreferencesJson = {
        "player": handle(visitor.players[0]),
        "isNative": not row or row.way in (None, "key"),
        "values": await store.read(players.preferences, visitor.players[0]),
    }
    return Json(answer)


async def change_preferences(request: Request) -> Response:
    site, visitor = site_of(request), await visitor_of(request)
    wanted = await read_json(request, PreferenceChanges)
    require_player(visitor, wanted.player)
    largest = site.limits.preferences_bytes
    await site.store.write(players.change_preferences, visitor.players[0], wanted.changes, largest)
    return Response(status_code=204)


async def sign_out(request: Request) -> Response:
    site, visitor = site_of(request), await visitor_of(request)
    own = await site.store.read(sessions.devices_of, visitor.players[0]) if visitor.players else ()
    device = _addressed(request, own)
    await site.store.write(sessions.sign_out_from, device.player, device.id)
    await site.dismiss_signed_out(device.held_by or device.id)
    return Response(status_code=204)


async def offer_merge(request: Request) -> Response:
    store, session = site_of(request).store, (await visitor_of(request)).session or ""
    held = _addressed(request, await store.read(sessions.earlier, session))
    await store.write(merging.offer, session, held.id, time.time())
    return Response(status_code=204)


async def accept_merge(request: Request) -> Response:
    site, visitor = site_of(request), await visitor_of(request)
    offered = await _merge_offer(request)
    devices = await site.store.read(sessions.devices_of, offered.player)
    since = _offers_since(request)
    await site.store.write(merging.accept, visitor.session or "", offered.id, since)
    for device in devices:
        await site.dismiss_signed_out(device.held_by or device.id)
    return Response(status_code=204)


async def decline_merge(request: Request) -> Response:
    await site_of(request).store.write(merging.withdraw, (await _merge_offer(request)).id)
    return Response(status_code=204)


async def enrolled_visitor(request: Request) -> Visitor:
    site, visitor = site_of(request), await visitor_of(request)
    if not visitor.players:
        site.quotas.count_sign_in(visitor)
        request.scope["visitor"] = visitor = await site.identities.enrolled(visitor)
    return visitor


def require_player(visitor: Visitor, meant: str) -> None:
    """A device can be signed out, and so become its earlier player, behind an open page."""
    if not visitor.players or meant != handle(visitor.players[0]):
        raise Denied("other-player")


def handle(stored_id: str) -> str:
    """What a page is told in place of a player's or a session's id."""
    return digest(f"handle {stored_id}")[:16]


def _session_handle(row: Row[Any]) -> str:
    """It is for one player's time at a device, so that asking twice cannot end another's."""
    return handle(f"{row.id} {row.player}")


def portrait_json(connection: Connection, player: str) -> PortraitJson:
    name, games = players.portrait(connection, player)
    return {"name": name, "games": games, "owner": player == OWNER}


def me_json(connection: Connection, visitor: Visitor, offers_since: float) -> MeJson:
    player, session = next(iter(visitor.players), ""), visitor.session or ""
    return {
        "id": handle(player) if player else None,
        "name": players.chosen_name(connection, player),
        "player": portrait_json(connection, player) if player else None,
        "devices": [_device_json(row, session) for row in sessions.devices_of(connection, player)],
        "earlier": [
            {
                "id": _session_handle(row),
                "player": portrait_json(connection, row.player),
                "offered": (row.merge_asked or 0) > offers_since,
            }
            for row in sessions.earlier(connection, session)
        ],
        "mergeOffers": [
            {
                "id": _session_handle(row),
                "player": portrait_json(connection, row.player),
                "device": row.label or "A browser",
                "acceptable": merging.may_accept(connection, session, row, player),
            }
            for row in merging.offers_to(connection, player, offers_since)
        ],
        "recoveryCodeMade": recovery.made_at(connection, player),
    }


def _device_json(row: Row[Any], session: str) -> DeviceJson:
    return {
        "id": _session_handle(row),
        "label": row.label or "A browser",
        "way": row.way,
        "added": row.created,
        "seen": row.seen or row.created,
        "here": row.id == session,
        "away": row.held_by is not None,
    }


def _offers_since(request: Request) -> float:
    return time.time() - site_of(request).limits.device_link_seconds


async def _merge_offer(request: Request) -> Row[Any]:
    store, player = site_of(request).store, next(iter((await visitor_of(request)).players), "")
    return _addressed(request, await store.read(merging.offers_to, player, _offers_since(request)))


def _addressed(request: Request, rows: Iterable[Row[Any]]) -> Row[Any]:
    for row in rows:
        if _session_handle(row) == request.path_params["handle"]:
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
