"""Whether the store answers."""

import asyncio

from twohearts._store import Store, StoreError, server_settings

_PATIENCE_SECONDS = 2


class Health:
    """Probes that overlap share one query, so that a store which hangs gathers no queue of them."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._asking: asyncio.Task[bool] | None = None

    async def store_answers(self) -> bool:
        if self._asking is None or self._asking.done():
            self._asking = asyncio.create_task(self._ask())
        done, _ = await asyncio.wait([self._asking], timeout=_PATIENCE_SECONDS)
        return any(task.result() for task in done)

    async def _ask(self) -> bool:
        try:
            await self._store.read(server_settings.public_origin)
        except StoreError:
            return False
        return True
