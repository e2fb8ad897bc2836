"""Sending what is in the outbox, whichever server put it there."""

import asyncio
import collections
import contextlib
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from twohearts._store import Store, StoreError
from twohearts._store.identity import outbox
from twohearts._store.identity.outbox import Claim, Key, News
from twohearts._web.addresses import Addresses
from twohearts._web.chores.faults import outliving_faults
from twohearts._web.limits import Limits
from twohearts._web.push.services import service_of

if TYPE_CHECKING:
    from twohearts._web.push.courier import Courier

_AT_ONCE = 16  # For each service, so that a slow one holds up no other.
_ATTEMPTS = 4
_POLL_SECONDS = 1.0
_SPARE_SECONDS = 5.0  # To read the game before an attempt, and again to save how it went.


class Sender:
    def __init__(
        self,
        store: Store,
        addresses: Addresses,
        limits: Limits,
        still_holds: Callable[[News], Awaitable[bool]],
    ) -> None:
        self._store, self._addresses, self._limits = store, addresses, limits
        self._still_holds = still_holds
        self._under_way: set[Key] = set()
        self._slots: dict[str | None, asyncio.Semaphore] = collections.defaultdict(
            lambda: asyncio.Semaphore(_AT_ONCE)
        )
        self._woken = asyncio.Event()
        self._courier: Courier | None = None
        self._loading = asyncio.Lock()

    async def run(self) -> None:
        """Until cancelled."""
        async with asyncio.TaskGroup() as attempts:
            while True:
                self._woken.clear()
                with outliving_faults("Reading the outbox"), contextlib.suppress(StoreError):
                    due = await self._store.read(outbox.endpoints_due, time.time())
                    for key, endpoint in due.items():
                        if key not in self._under_way:
                            self._under_way.add(key)
                            attempts.create_task(self._take_turn(key, endpoint))
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_POLL_SECONDS):
                        await self._woken.wait()

    def wake(self) -> None:
        self._woken.set()

    async def courier(self) -> "Courier":
        """Loaded when first needed, and on a thread: its libraries are slow to import."""
        async with self._loading:
            if self._courier is None:
                self._courier = await asyncio.to_thread(self._load_courier)
        return self._courier

    def _load_courier(self) -> "Courier":
        from twohearts._web.push.courier import Courier

        return Courier(self._store, self._addresses, self._limits.push_seconds)

    async def _take_turn(self, key: Key, endpoint: str) -> None:
        with outliving_faults("A notification"):
            courier = await self.courier()
            async with self._slots[service_of(endpoint)]:
                seconds = 2 * self._limits.push_seconds + _SPARE_SECONDS  # It may be posted twice.
                now = time.time()
                until = now + seconds + _SPARE_SECONDS
                if claim := await self._store.write(outbox.claim, key, now, until):
                    is_done = await self._attempt(courier, claim, seconds)
                    await self._store.write(outbox.release, claim, time.time(), is_done=is_done)
        self._under_way.remove(key)

    async def _attempt(self, courier: "Courier", claim: Claim, seconds: float) -> bool:
        """Whether that is the end of it."""
        with outliving_faults(f"A notification of table {claim.key.game}"):
            async with asyncio.timeout(seconds):  # Or the claim would run out.
                if not await self._still_holds(claim.news):
                    return True
                if await courier.deliver(claim.news, claim.to):
                    return True
        return claim.attempts >= _ATTEMPTS
