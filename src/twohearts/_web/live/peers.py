"""The other servers on this database. On SQLite there are none."""

import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from typing import TYPE_CHECKING

from twohearts._store import Store
from twohearts._store.backends.sqlite import SQLite

if TYPE_CHECKING:
    from twohearts._web.live.room import Room
    from twohearts._web.live.rooms import Rooms

SessionCheck = Callable[[str | None], Awaitable[None]]
"""Told of a session that may have changed its player, or with None that any may have."""


class Peers:
    """For a server that is alone."""

    async def run(self, rooms: "Rooms", check_session: SessionCheck) -> None:
        """Keep the rooms up to date with what the others do, until cancelled."""

    def share_presence(self, game: str, seats: Collection[int]) -> None:
        """Let the others know which seats have a page open at this server."""

    async def present_elsewhere(self, game: str) -> frozenset[int]:  # noqa: ARG002
        return frozenset()

    @contextlib.asynccontextmanager
    async def claim(self, room: "Room") -> AsyncIterator[bool]:  # noqa: ARG002
        """Whether this server is the one that moves the room's computers, for the block."""
        yield True


def peers_on(store: Store) -> Peers:
    if isinstance(store.database, SQLite):
        return Peers()
    from twohearts._web.live.cluster import Cluster

    return Cluster(store)
