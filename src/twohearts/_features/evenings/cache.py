"""Evenings in memory. Every entrant's page looks at one again and again, and it seldom changes."""

import asyncio
from typing import NamedTuple

from twohearts._features.evenings import evenings
from twohearts._features.evenings.evening import Evening
from twohearts._server.clock import Clock
from twohearts._store import Store

_KEPT_SECONDS = 10
"""A ban, or the deletion of a game, changes what is shown and not the revision."""


class _Copy(NamedTuple):
    revision: int
    made: float
    loading: asyncio.Task[Evening | None]


class EveningCache:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._copies: dict[str, _Copy] = {}

    async def get(self, evening: str) -> Evening | None:
        """Pages that ask together share one reading."""
        if (revision := await self._store.read(evenings.revision_of, evening)) is None:
            return None
        now = self._clock.monotonic()
        self._copies = {key: c for key, c in self._copies.items() if now - c.made < _KEPT_SECONDS}
        copy = self._copies.get(evening)
        if (
            copy is None
            or copy.revision != revision
            or (copy.loading.done() and copy.loading.exception())
        ):
            loading = asyncio.create_task(self._store.read(evenings.load, evening))
            copy = self._copies[evening] = _Copy(revision, now, loading)
        return await asyncio.shield(copy.loading)
