"""The rooms in memory. One that nobody is in leaves after a while, and comes back on demand."""

import asyncio
import time
from collections.abc import Iterator
from typing import NamedTuple

from twohearts._store import DamagedGameError
from twohearts._store.play import damage, games
from twohearts._table import Table
from twohearts._web.fair_queue import Asker
from twohearts._web.live.room import Room, Services

_MOST_IDLE_EVENTS = 500_000  # About 150 MB.


class _Idle(NamedTuple):
    eviction: asyncio.TimerHandle
    events: int


class Rooms:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._rooms: dict[str, Room] = {}
        self._idle: dict[str, _Idle] = {}
        """The longest idle first."""
        self._idle_events = 0

    def __iter__(self) -> Iterator[Room]:
        return iter(list(self._rooms.values()))

    def get(self, game: str) -> Room | None:
        """Only if it is in memory."""
        return self._rooms.get(game)

    async def open(self, game: str, asker: Asker) -> Room | None:
        """Up to date with the store; None if there is no such game. A damaged one is set aside."""
        try:
            return await self._open(game, asker)
        except DamagedGameError:
            await self._services.store.write(damage.set_aside, game, time.time())
            raise

    async def _open(self, game: str, asker: Asker) -> Room | None:
        if game not in self._rooms:
            store, workers = self._services.store, self._services.workers
            queue = (
                workers.replaying if await store.read(games.is_uploaded, game) else workers.opening
            )
            table = await queue.run(asker, lambda: self._load(game))
            if table is None:
                return None
            if game not in self._rooms:
                self._rooms[game] = Room(table, self._services)
        room = self._rooms[game]
        self.evict_when_idle(room)
        await room.catch_up()  # Even if just loaded: until now, no notice could reach it.
        await room.read_presence()
        if room.is_deleted:
            return None
        # It may have been evicted meanwhile, and one game must have one room.
        room = self._rooms.setdefault(game, room)
        self.evict_when_idle(room)
        return room

    def evict_when_idle(self, room: Room) -> None:
        game, loop = room.table.id, asyncio.get_running_loop()
        self._stop_waiting(game)
        eviction = loop.call_later(self._services.limits.idle_seconds, self._evict, game)
        self._idle[game] = _Idle(eviction, room.table.seq)
        self._idle_events += room.table.seq
        while self._idle_events > _MOST_IDLE_EVENTS and (oldest := next(iter(self._idle))) != game:
            self._evict(oldest, may_wait=False)

    def stop_computers(self) -> None:
        for room in self:
            room.computers.stop()

    def _load(self, game: str) -> Table | None:
        if room := self._rooms.get(game):  # Another request was ahead in the queue.
            return room.table
        return self._services.store.database.read(games.load, game)

    def _stop_waiting(self, game: str) -> None:
        if idle := self._idle.pop(game, None):
            idle.eviction.cancel()
            self._idle_events -= idle.events

    def _evict(self, game: str, *, may_wait: bool = True) -> None:
        self._stop_waiting(game)
        room = self._rooms.get(game)
        if room is None or room.clients:
            return
        if room.is_in_use and may_wait:
            self.evict_when_idle(room)
        else:
            room.computers.stop()
            del self._rooms[game]
