"""Closing the open tables of a browser that is no longer the player who opened them."""

from twohearts._web.identity import Identities
from twohearts._web.live.client import Client
from twohearts._web.live.room import Room
from twohearts._web.live.rooms import Rooms


async def dismiss_signed_out(identities: Identities, rooms: Rooms, session: str | None) -> None:
    """Checks the pages of one browser, or with None of all."""
    for room in rooms:
        for client in room.clients[:]:
            if session in (None, client.visitor.session):
                await dismiss_if_signed_out(identities, room, client)


async def dismiss_if_signed_out(identities: Identities, room: Room, client: Client) -> None:
    now = await identities.refreshed(client.visitor)
    has_seats = set(client.seats) <= set(room.table.seats_of(now.players))
    if (now.shut_out or not has_seats) and not client.is_dismissed:
        client.dismiss("This device is no longer signed in as that player", "signed-out")
        room.leave(client)
