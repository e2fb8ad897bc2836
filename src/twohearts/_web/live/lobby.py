"""The tables in memory. One that nobody is at leaves after a while, and comes back on demand."""

import asyncio

from twohearts._table import Store, Table
from twohearts._web.live.room import Room
from twohearts._web.workers import Workers


class Lobby:
    def __init__(self, store: Store, workers: Workers, idle_seconds: float) -> None:
        self._store, self._workers, self._idle_seconds = store, workers, idle_seconds
        self._rooms: dict[str, Room] = {}
        self._evictions: dict[str, asyncio.TimerHandle] = {}

    def __len__(self) -> int:
        return len(self._rooms)

    def room(self, game: str) -> Room | None:
        if room := self._rooms.get(game):
            room.table.refresh()  # The terminal may have played on meanwhile.
        elif table := Table.load(self._store, game):
            room = self._rooms[game] = Room(table, self._workers)
        if room:
            self.evict_when_idle(room)
        return room

    def evict_when_idle(self, room: Room) -> None:
        game = room.table.id
        if pending := self._evictions.get(game):
            pending.cancel()
        loop = asyncio.get_running_loop()
        self._evictions[game] = loop.call_later(self._idle_seconds, self._evict_if_empty, game)

    def close(self, game: str, reason: str) -> None:
        if room := self._rooms.pop(game, None):
            room.close(reason)

    def _evict_if_empty(self, game: str) -> None:
        del self._evictions[game]
        if game in self._rooms and not self._rooms[game].clients:
            self.close(game, "Nobody is at this table")
