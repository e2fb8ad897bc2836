"""The ways to become a player: a device link, a recovery code, the members' link, the owner's key.

Each secret comes in a request's body, since proxies log addresses.
"""

import secrets
import time
from collections.abc import Callable
from typing import Concatenate

from sqlalchemy import Connection
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._store.database import Arguments
from twohearts._store.identity import device_links, players, recovery, sessions
from twohearts._store.identity.device_links import DeviceLink
from twohearts._store.identity.sessions import Way
from twohearts._store.moderation import admission
from twohearts._store.refusals import Denied
from twohearts._web.api.identity.describe_player import is_notified, portrait_json
from twohearts._web.api.identity.me import enrolled_visitor
from twohearts._web.api.reach import link_origin, qr_rows
from twohearts._web.api.requests import Json, read_json, visitor_of
from twohearts._web.errors import LimitError
from twohearts._web.identity import Visitor, digest
from twohearts._web.recovery_codes import hashes_of, new_code
from twohearts._web.site import site_of
from twohearts._web.wire.me import DeviceLinkJson, LinkPreviewJson, NewSecretJson, Secret

_SPENT = "This link has been used, or is too old. Make a new one on your other device."


async def make_link(request: Request) -> Response:
    site, visitor = site_of(request), await enrolled_visitor(request)
    site.quotas.count_sign_in(visitor)
    secret, link = _new_link(request, visitor.players[0], "link")
    await site.store.write(_if_signed_in, visitor, device_links.create, link, time.time())
    address = f"{link_origin(request)}/device#{secret}"
    answer: DeviceLinkJson = {
        "link": address,
        "seconds": site.limits.device_link_seconds,
        "qrCode": qr_rows(address),
    }
    return Json(answer, 201)


async def preview_link(request: Request) -> Response:
    """It changes nothing."""
    visitor, link = await visitor_of(request), digest((await read_json(request, Secret)).secret)
    return Json(await site_of(request).store.read(_preview, link, visitor))


async def use_link(request: Request) -> Response:
    site, visitor = site_of(request), await visitor_of(request)
    link = digest((await read_json(request, Secret)).secret)
    if not visitor.session:
        raise HTTPException(401, "This page needs its cookie to know your games. Allow cookies.")
    await site.store.read(_preview, link, visitor)  # So that a wrong link takes no lock.
    if not await site.store.write(device_links.use, link, visitor.browser, site.identities.most):
        raise HTTPException(404, _SPENT)
    await site.dismiss_signed_out(visitor.session)
    return Response(status_code=204)


async def make_recovery_code(request: Request) -> Response:
    site, visitor, code = site_of(request), await enrolled_visitor(request), new_code()
    site.quotas.count_sign_in(visitor)
    player = visitor.players[0]
    await site.store.write(
        _if_signed_in, visitor, recovery.replace, player, hashes_of(code), visitor.browser
    )
    return Json(NewSecretJson(secret=code), 201)


async def recover(request: Request) -> Response:
    """The right code earns a device link, so the player is named before anything changes."""
    site, visitor = site_of(request), await visitor_of(request)
    code, limit = hashes_of((await read_json(request, Secret)).secret), site.limits.guesses_per_hour
    verdict = await site.store.write(
        recovery.guess, code, digest(visitor.address), time.time(), limit
    )
    if verdict.is_over_limit:
        raise LimitError(f"Too many wrong codes: the limit is {limit} an hour. Check yours.")
    if verdict.player is None:
        raise HTTPException(404, "That is not a recovery code of this server. Check each letter.")
    secret, link = _new_link(request, verdict.player, "recovery")
    await site.store.write(device_links.create, link, time.time())
    return Json(NewSecretJson(secret=secret), 201)


async def show_key(request: Request) -> Response:
    identities, key = site_of(request).identities, (await read_json(request, Secret)).secret
    if not await site_of(request).store.read(admission.is_key, key):
        raise HTTPException(404, "That is not this server's key. Open the address that it prints.")
    response = Response(status_code=204)
    await identities.welcome(request, response, key)
    if session := (await identities.visitor(request)).session:  # Its open tables were another's.
        await site_of(request).dismiss_signed_out(session)
    return response


async def use_members_link(request: Request) -> Response:
    secret = (await read_json(request, Secret)).secret
    if not await site_of(request).store.read(admission.admits, secret):
        raise HTTPException(404, "This is not the club's link, or no longer. Ask the host for it.")
    await enrolled_visitor(request)
    return Response(status_code=204)


def _new_link(request: Request, player: str, way: Way) -> tuple[str, DeviceLink]:
    secret = secrets.token_hex(16)
    expires = time.time() + site_of(request).limits.device_link_seconds
    return secret, DeviceLink(digest(secret), player, way, expires)


def _if_signed_in(
    connection: Connection,
    visitor: Visitor,
    query: Callable[Concatenate[Connection, Arguments], None],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> None:
    """A device that is signed out while it asks must not come away with a way back in."""
    players.take_turn(connection)
    now = sessions.players_of(connection, visitor.session or "")
    if now[:1] != visitor.players[:1]:
        raise Denied("other-player")
    query(connection, *args, **kwargs)


def _preview(connection: Connection, link: str, visitor: Visitor) -> LinkPreviewJson:
    if (found := device_links.find(connection, link, time.time())) is None:
        raise HTTPException(404, _SPENT)
    return {
        "player": portrait_json(connection, found.player),
        "current": portrait_json(connection, visitor.players[0]) if visitor.players else None,
        "same": visitor.players[:1] == (found.player,),
        "isNotified": is_notified(connection, visitor),
    }


ROUTES = [
    Route("/me/device-links", make_link, methods=["POST"]),
    Route("/me/recovery-code", make_recovery_code, methods=["POST"]),
    Route("/sign-in/preview", preview_link, methods=["POST"]),
    Route("/sign-in/link", use_link, methods=["POST"]),
    Route("/sign-in/recovery-code", recover, methods=["POST"]),
    Route("/sign-in/members-link", use_members_link, methods=["POST"]),
    Route("/sign-in/key", show_key, methods=["POST"]),
]
