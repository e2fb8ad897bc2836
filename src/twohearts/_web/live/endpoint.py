"""The WebSocket of a table: letting a page in, and checking what it sends."""

import asyncio
import contextlib

from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from twohearts._game.deal import IllegalMove
from twohearts._table import StaleMove, StoreError
from twohearts._web.describe import rules_json
from twohearts._web.limits import Allowance
from twohearts._web.live.actions import act
from twohearts._web.live.client import Client
from twohearts._web.live.messages import MESSAGE
from twohearts._web.live.room import Room
from twohearts._web.site import Site, site_of
from twohearts._web.wire import explain

_BURST_SECONDS = 10


async def table_socket(socket: WebSocket) -> None:
    site = site_of(socket)
    await socket.accept()
    try:
        room, client = _admit(site, socket)
    except (LookupError, StoreError) as error:
        stranger = Client((0,))
        stranger.dismiss(site.explain(socket, error))
        await _deliver(stranger, socket)
        return
    delivering = asyncio.create_task(_deliver(client, socket))
    try:
        await _listen(site, socket, room, client)
    finally:
        delivering.cancel()
        room.leave(client)
        site.lobby.evict_when_idle(room)


def _admit(site: Site, socket: WebSocket) -> tuple[Room, Client]:
    game, players = socket.path_params["game"], site.identities.players(socket)
    room = site.lobby.room(game) if site.store.has_seat(game, players) else None
    if room is None or room.table.setup.kind == "record":
        raise LookupError("This browser has no seat at that table, or the game was deleted")
    table = room.table
    client = Client(table.seats_of(players))
    twins = [other for other in room.clients if other.seats == client.seats]
    if len(twins) >= site.limits.connections_per_seat:
        twins[0].dismiss("This table is open in too many tabs. Reload to use this one.")
        room.leave(twins[0])
    client.send(
        {
            "type": "table",
            "kind": table.setup.kind,
            "rules": rules_json(table.rules),
            "allowsHelp": table.allows_help,
        }
    )
    room.enter(client)
    site.workers.warm_up(table.rules.players)
    return room, client


async def _deliver(client: Client, socket: WebSocket) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # The page has gone.
        await client.deliver(socket)


async def _listen(site: Site, socket: WebSocket, room: Room, client: Client) -> None:
    rate, largest = site.limits.messages_per_second, site.limits.message_bytes
    allowance = Allowance(rate, rate * _BURST_SECONDS)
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
            _handle(site, socket, room, client, text)
        await asyncio.sleep(0)  # A flood on one socket must not starve the others.


def _handle(site: Site, socket: WebSocket, room: Room, client: Client, text: str) -> None:
    version = room.table.version
    try:
        act(room, client, MESSAGE.validate_json(text))
    except ValidationError as error:
        client.refuse(explain(error), "malformed")
    except StaleMove as error:
        client.refuse(str(error), "stale")
        if room.table.version != version:
            room.announce()
    except (IllegalMove, ValueError) as error:
        client.refuse(str(error), "illegal")
    except StoreError as error:
        client.refuse(site.explain(socket, error), "failed")
