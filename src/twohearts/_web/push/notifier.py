"""Putting news in the outbox. A move only hands it over, and never waits for it."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Connection

from twohearts._store import ConflictError, Store
from twohearts._store.identity import outbox, subscriptions
from twohearts._web.addresses import Addresses
from twohearts._web.chores.faults import outliving_faults
from twohearts._web.limits import Limits
from twohearts._web.push.news import News
from twohearts._web.push.sender import Sender

if TYPE_CHECKING:
    from twohearts._web.push.courier import Courier

_RECONNECTING_SECONDS = 5.0
_RETRY_SECONDS = 1.0


_Key = tuple[str, str]


class _Unsaved(NamedTuple):
    news: News
    created: float
    due: float


class Notifier:
    def __init__(
        self,
        store: Store,
        addresses: Addresses,
        limits: Limits,
        still_holds: Callable[[News], Awaitable[bool]],
    ) -> None:
        self._store, self._limits = store, limits
        self._sender = Sender(store, addresses, limits, still_holds)
        self.unsaved: dict[_Key, _Unsaved] = {}
        """By player and game, the oldest first."""
        self._has_news = asyncio.Event()

    async def run(self) -> None:
        """Until cancelled."""
        sending = asyncio.create_task(self._sender.run())
        try:
            while True:
                await self._has_news.wait()
                self._has_news.clear()
                with outliving_faults("Saving notifications"):
                    await self._save()
                if self.unsaved and not self._has_news.is_set():  # The store has failed.
                    await asyncio.sleep(_RETRY_SECONDS)
                    self._has_news.set()
        finally:
            sending.cancel()
            if self.unsaved:  # The server is stopping, and would not wait for a thread.
                with outliving_faults("Saving notifications"):
                    self._save_at_once()

    def send(self, all_news: Iterable[News], delay: float = 0) -> None:
        """Each takes the place of what its player has yet to be told of that game."""
        for news in all_news:
            self.unsaved.pop((news.player, news.game), None)
            if len(self.unsaved) >= self._limits.notifications_waiting:
                del self.unsaved[next(iter(self.unsaved))]
            now = time.time()
            self.unsaved[news.player, news.game] = _Unsaved(news, now, now + delay)
            self._has_news.set()

    def send_unless_back(self, all_news: Iterable[News]) -> None:
        """After a page that is still open has had time to connect again."""
        self.send(all_news, _RECONNECTING_SECONDS)

    async def courier(self) -> "Courier":
        return await self._sender.courier()

    async def _save(self) -> None:
        """What the store fails to take stays in `unsaved`."""
        batch = dict(self.unsaved)
        for key, (unsaved, sessions) in (await self._store.read(self._addressed, batch)).items():
            if sessions:
                with contextlib.suppress(ConflictError):  # The game or a device has gone.
                    await self._store.write(self._add, unsaved, sessions)
                self._sender.wake()
            if self.unsaved.get(key) is unsaved:
                del self.unsaved[key]

    def _save_at_once(self) -> None:
        database = self._store.database
        for unsaved, sessions in database.read(self._addressed, self.unsaved).values():
            if sessions:
                with contextlib.suppress(ConflictError):
                    database.write(self._add, unsaved, sessions)

    def _addressed(
        self, connection: Connection, batch: Mapping[_Key, _Unsaved]
    ) -> dict[_Key, tuple[_Unsaved, list[str]]]:
        most = self._limits.notified_devices
        return {
            key: (each, subscriptions.sessions_to_notify(connection, each.news.player, most))
            for key, each in batch.items()
        }

    def _add(self, connection: Connection, unsaved: _Unsaved, sessions: list[str]) -> None:
        outbox.add(connection, unsaved.news, sessions, unsaved.created, unsaved.due)
        outbox.keep_newest(connection, self._limits.notifications_waiting)
