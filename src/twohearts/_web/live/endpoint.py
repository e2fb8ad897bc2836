"""The WebSocket of a table: letting a page in, and checking what it sends."""

import asyncio
import contextlib
import itertools
import logging
import time
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from twohearts._game.deal import IllegalMove
from twohearts._game.errors import InvalidInput
from twohearts._store import DamagedGameError, StoreError
from twohearts._table import StaleMove
from twohearts._web.allowances import Allowance
from twohearts._web.describe import contest_json, kind_of, rules_json, terms_json
from twohearts._web.errors import INTERNAL_FAULT, NO_SEAT, LimitError
from twohearts._web.live.actions import act
from twohearts._web.live.client import TRY_AGAIN_LATER, Client, Outbox
from twohearts._web.live.room import Room
from twohearts._web.live.sign_outs import dismiss_if_signed_out
from twohearts._web.live.state import last_move
from twohearts._web.push.news import news_of_loss
from twohearts._web.site import Site, site_of
from twohearts._web.wire.incoming import explain
from twohearts._web.wire.intents import Intent

_log = logging.getLogger(__name__)

_INTENT: TypeAdapter[Intent] = TypeAdapter(Annotated[Intent, Field(discriminator="type")])
_BURST_SECONDS = 10
_MESSAGES_IN_A_ROW = 8
_EVENT_BYTES = 40  # In the store, besides what was sent.
_LOST = (1005, 1006)  # A page that is closed or left says so with another code.


async def table_socket(socket: WebSocket) -> None:
    site = site_of(socket)
    await socket.accept()
    try:
        admitted = await _admit(site, socket)
    except DamagedGameError as error:
        return await turn_away(socket, site.explain(socket, error), "damaged")
    except (StoreError, LimitError) as error:
        _log.error("%s", error)
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(TRY_AGAIN_LATER)
        return None
    if admitted is None:
        return await turn_away(socket, NO_SEAT, "no-seat")
    room, client = admitted
    first_shown = room.table.version
    delivering = asyncio.create_task(deliver(client, socket))
    try:
        with contextlib.suppress(StoreError):  # A sign-out may have come while it was let in.
            await dismiss_if_signed_out(site.identities, room, client)
        # A task of its own, or each message would wake every middleware's frame on the way here.
        if await asyncio.create_task(_listen(site, socket, room, client)) in _LOST:
            site.notifier.send_unless_back(news_of_loss(room.table, client.seat, first_shown))
    finally:
        delivering.cancel()
        room.leave(client)
        site.rooms.evict_when_idle(room)


async def _admit(site: Site, socket: WebSocket) -> tuple[Room, Client] | None:
    visitor = await site.identities.visitor(socket)
    room = await site.own_room(visitor, socket.path_params["game"])
    if room is None or room.table.setup.origin == "uploaded":
        return None
    table = room.table
    client = Client(visitor, table.seats_of(visitor.players))
    twins = [other for other in room.clients if other.seats == client.seats]
    if len(twins) >= site.limits.connections_per_seat:
        twins[0].dismiss("This table is open in too many tabs. Reload to use this one.", "tabs")
        room.leave(twins[0])
    client.send(
        {
            "type": "table",
            "kind": kind_of(table.setup),
            "tempo": table.setup.tempo,
            "terms": terms_json(table.setup),
            "rules": rules_json(table.rules, table.setup.hand_limit),
            "allowsHelp": table.setup.allows_help,
            "contest": contest_json(table.setup),
            "now": time.time(),
            "lastMove": last_move(table, client.seats),
        }
    )
    site.workers.warm_up(table.rules.players)
    room.enter(client)
    return room, client


async def turn_away(socket: WebSocket, reason: str, cause: str) -> None:
    outbox = Outbox()
    outbox.dismiss(reason, cause)
    await deliver(outbox, socket)


async def deliver(outbox: Outbox, socket: WebSocket) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # The page has gone.
        await outbox.deliver(socket)


async def _listen(site: Site, socket: WebSocket, room: Room, client: Client) -> int:
    """Returns the code that the socket closed with."""
    rate, largest = site.limits.messages_per_second, site.limits.message_bytes
    allowance, handled = Allowance(rate, rate * _BURST_SECONDS), itertools.count(1)
    while (event := await socket.receive())["type"] == "websocket.receive":
        text = event.get("text")
        if client.is_dismissed:
            continue
        if not allowance.take():
            client.refuse(f"Too many messages: the limit is {rate} a second", "rate")
            await asyncio.sleep(1 / rate)
        elif text is None:
            client.refuse("That message is malformed (it must be JSON text)", "malformed")
        elif len(text.encode()) > largest:
            client.refuse(f"That message is too large: the limit is {largest} bytes", "oversized")
        else:
            await _handle(site, socket, room, client, text)
        if next(handled) % _MESSAGES_IN_A_ROW == 0:
            await asyncio.sleep(0)  # A flood on one socket must not starve the others.
    return int(event["code"])


async def _handle(site: Site, socket: WebSocket, room: Room, client: Client, text: str) -> None:
    try:
        if (intent := _INTENT.validate_json(text)).type != "ping":
            site.quotas.count_bytes(client.visitor, len(text) + _EVENT_BYTES)
        await act(room, client, intent, site.quotas)
    except ValidationError as error:
        client.refuse(explain(error), "malformed")
    except IllegalMove as error:
        client.refuse(
            str(error), "stale" if isinstance(error, StaleMove) else "illegal", error.code
        )
    except InvalidInput as error:
        client.refuse(str(error), "illegal")
    except LimitError as error:
        client.refuse(str(error), "rate")
    except StoreError as error:
        client.refuse(site.explain(socket, error), "failed")
    except Exception:  # noqa: BLE001 - the page must get an answer
        _log.exception("A message failed at table %s", room.table.id)
        client.refuse(INTERNAL_FAULT, "failed")
