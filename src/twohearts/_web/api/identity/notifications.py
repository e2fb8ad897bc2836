"""Turning this device's notifications on and off."""

import time

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._game.errors import InvalidInput
from twohearts._store import ConflictError
from twohearts._store.identity import subscriptions
from twohearts._store.identity.subscriptions import Subscription
from twohearts._web.api.requests import Json, enrolled_players, read_json, visitor_of
from twohearts._web.push.services import service_of
from twohearts._web.site import site_of
from twohearts._web.wire.notifications import NewSubscription, SubscribedJson, VapidKeyJson


async def vapid_key(request: Request) -> Response:
    courier = await site_of(request).notifier.courier()
    return Json(VapidKeyJson(key=courier.public_key))


async def subscribed(request: Request) -> Response:
    store, session = site_of(request).store, await _session_of(request)
    endpoint = await store.read(subscriptions.endpoint_of, session)
    wanted = bool(endpoint or await store.read(subscriptions.of_session, session))
    return Json(SubscribedJson(endpoint=endpoint, wanted=wanted))


async def subscribe(request: Request) -> Response:
    site, session = site_of(request), await _session_of(request)
    wanted = await read_json(request, NewSubscription)
    subscription = Subscription(wanted.endpoint, wanted.keys.p256dh, wanted.keys.auth)
    if service_of(subscription.endpoint) is None:
        raise InvalidInput(
            "Notifications are sent only through the push services of Google, Mozilla, Apple and "
            "Microsoft, and this browser uses another."
        )
    if not (await site.notifier.courier()).can_encrypt_to(subscription):
        raise InvalidInput("That subscription's keys are malformed")
    await enrolled_players(request)
    try:
        await site.store.write(subscriptions.save, session, subscription, time.time())
    except ConflictError:
        raise HTTPException(409, "Another tab has just changed this. Try again.") from None
    return Json(SubscribedJson(endpoint=subscription.endpoint, wanted=True))


async def unsubscribe(request: Request) -> Response:
    await site_of(request).store.write(subscriptions.drop_of_session, await _session_of(request))
    return Json(SubscribedJson(endpoint=None, wanted=False))


async def _session_of(request: Request) -> str:
    return str((await visitor_of(request)).session)


ROUTES = [
    Route("/notifications/key", vapid_key),
    Route("/notifications", subscribed),
    Route("/notifications", subscribe, methods=["PUT"]),
    Route("/notifications", unsubscribe, methods=["DELETE"]),
]
