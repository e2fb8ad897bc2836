"""Whether the store answers, and has room."""

import asyncio
from typing import Literal

from twohearts._store import Store, StoreError, server_settings
from twohearts._store.backends.on_disk import OnDisk
from twohearts._store.executors import Executors

Condition = Literal["ok", "full", "down"]

_PATIENCE_SECONDS = 2


class Health:
    """Probes that overlap share one query, so that a store which hangs gathers no queue of them."""

    def __init__(self, store: Store, executors: Executors) -> None:
        self._store, self._thread = store, executors.make("health", 1)
        self._asking: asyncio.Task[Condition] | None = None

    async def condition(self) -> Condition:
        if self._asking is None or self._asking.done():
            self._asking = asyncio.create_task(self._ask())
        done, _ = await asyncio.wait([self._asking], timeout=_PATIENCE_SECONDS)
        return done.pop().result() if done else "down"

    async def _ask(self) -> Condition:
        database = self._store.database
        try:
            await self._store.read(server_settings.public_origin)
            if isinstance(database, OnDisk) and not await asyncio.wrap_future(
                self._thread.submit(database.has_room)
            ):
                return "full"
        except StoreError:
            return "down"
        return "ok"
