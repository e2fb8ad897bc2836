"""The other servers on this database. On SQLite there are none."""

import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Collection


class Peers:
    """For a server that is alone."""

    def share_presence(self, game: str, seats: Collection[int]) -> None:
        """Let the others know which seats have a page open at this server."""

    async def present_elsewhere(self, game: str) -> frozenset[int]:
        return frozenset()

    @contextlib.asynccontextmanager
    async def claim(
        self, game: str, catch_up: Callable[[], Awaitable[None]]
    ) -> AsyncIterator[bool]:
        """Whether this server is the one that moves the game's computers, for the block."""
        yield True
