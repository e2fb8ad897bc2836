"""The queue of notifications. A move only adds to it, and never waits for it."""

import asyncio
import collections
import logging
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import TYPE_CHECKING

from twohearts._store import Store, StoreError
from twohearts._store.identity import subscriptions
from twohearts._store.identity.subscriptions import Subscription
from twohearts._web.addresses import Addresses
from twohearts._web.limits import Limits
from twohearts._web.push.news import News
from twohearts._web.push.services import service_of

if TYPE_CHECKING:
    from twohearts._web.push.courier import Courier

_log = logging.getLogger(__name__)

_AT_ONCE = 16  # For each service, so that a slow one holds up no other.
_ATTEMPTS = 4
_RECONNECTING_SECONDS = 5.0


class Notifier:
    def __init__(
        self,
        store: Store,
        addresses: Addresses,
        limits: Limits,
        still_holds: Callable[[News], Awaitable[bool]],
    ) -> None:
        self._store, self._addresses, self._limits = store, addresses, limits
        self._still_holds = still_holds
        self.waiting: dict[tuple[str, str], asyncio.Task[None]] = {}
        """By player and game, the oldest first."""
        self._slots: dict[str | None, asyncio.Semaphore] = collections.defaultdict(
            lambda: asyncio.Semaphore(_AT_ONCE)
        )
        self._courier: Courier | None = None
        self._loading = asyncio.Lock()

    async def run(self) -> None:
        """Until cancelled."""

    def send(self, all_news: Iterable[News]) -> None:
        """Each takes the place of what its player has yet to be told of that game."""
        for news in all_news:
            key = (news.player, news.game)
            if outdated := self.waiting.pop(key, None):
                outdated.cancel()
            elif len(self.waiting) >= self._limits.notifications_waiting:
                self.waiting.pop(next(iter(self.waiting))).cancel()
            self.waiting[key] = asyncio.create_task(self._see_through(news))

    def send_unless_back(self, all_news: Iterable[News]) -> None:
        """After a page that is still open has had time to connect again."""
        asyncio.get_running_loop().call_later(_RECONNECTING_SECONDS, self.send, all_news)

    async def courier(self) -> "Courier":
        """Loaded when first needed, and on a thread: its libraries are slow to import."""
        async with self._loading:
            if self._courier is None:
                self._courier = await asyncio.to_thread(self._load_courier)
        return self._courier

    def _load_courier(self) -> "Courier":
        from twohearts._web.push.courier import Courier

        return Courier(self._store, self._addresses, self._limits.push_seconds)

    async def _see_through(self, news: News) -> None:
        try:
            async with asyncio.TaskGroup() as devices:
                for subscription in await self._subscriptions_of(news.player):
                    devices.create_task(self._keep_trying(news, subscription))
        except* StoreError as errors:
            _log.error("A notification was not sent: %s", errors.exceptions[0])
        except* Exception:  # noqa: BLE001 - nobody waits for this task
            _log.exception("A notification failed at table %s", news.game)
        finally:
            if self.waiting.get((news.player, news.game)) is asyncio.current_task():
                del self.waiting[news.player, news.game]

    async def _keep_trying(self, news: News, first: Subscription) -> None:
        courier, to, attempts = await self.courier(), first, 0
        while attempts < _ATTEMPTS:
            await asyncio.sleep(to.not_before - time.time())
            async with self._slots[service_of(to.endpoint)]:
                # While it waited, the device may have signed out, or the player come back.
                subscribed = await self._subscriptions_of(news.player)
                current = {each.endpoint: each for each in subscribed}
                if to.endpoint not in current or not await self._still_holds(news):
                    return
                to = current[to.endpoint]
                if to.not_before <= time.time():
                    attempts += 1
                    if await courier.deliver(news, to):
                        return

    async def _subscriptions_of(self, player: str) -> list[Subscription]:
        most = self._limits.notified_devices
        return await self._store.read(subscriptions.of_player, player, most)
