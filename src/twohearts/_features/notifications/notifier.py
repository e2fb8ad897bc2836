"""Putting news in the outbox. A move only hands it over, and never waits for it."""

import asyncio
import contextlib
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import Connection

from twohearts._features.notifications import outbox, subscriptions
from twohearts._features.notifications.limits import NotificationLimits
from twohearts._features.notifications.news import news_of, news_of_loss, news_of_opening
from twohearts._features.notifications.outbox import News
from twohearts._features.notifications.sender import Sender
from twohearts._server.clock import Clock
from twohearts._server.faults import outliving_faults
from twohearts._server.listeners import Listener
from twohearts._store import ConflictError, Store
from twohearts._table import Change, Table

_RECONNECTING_SECONDS = 5.0
_RETRY_SECONDS = 1.0


_Key = tuple[str, str]


class _Unsaved(NamedTuple):
    news: News
    created: float
    due: float


class Notifier(Listener):
    def __init__(
        self, store: Store, sender: Sender, limits: NotificationLimits, clock: Clock
    ) -> None:
        self._store, self._sender, self._limits, self._clock = store, sender, limits, clock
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
            now = self._clock.now()
            self.unsaved[news.player, news.game] = _Unsaved(news, now, now + delay)
            self._has_news.set()

    def changed(self, before: Table, change: Change, present: Collection[int]) -> None:
        self.send(news_of(before, change, present))

    def opened(self, table: Table, makers: Collection[str]) -> None:
        self.send(news_of_opening(table, makers))

    def lost(self, table: Table, seat: int, first_shown: int) -> None:
        """After a page that is still open has had time to connect again."""
        self.send(news_of_loss(table, seat, first_shown), _RECONNECTING_SECONDS)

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
