"""Moving the computers that a killed server left thinking, though nobody opens their table."""

import asyncio
import logging
import time

from twohearts._store import DamagedGameError, Store
from twohearts._store.play import history
from twohearts._web.chores.faults import outliving_faults
from twohearts._web.fair_queue import Asker
from twohearts._web.live.rooms import Rooms

_log = logging.getLogger(__name__)

_RETRY_SECONDS = 600
"""A computer that was woken and has not moved has a fault, which would only fill the log."""


class Sweeper:
    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._store, self._rooms = store, rooms
        self._stalls: set[history.Stall] | None = None
        self._woken_at: dict[history.Stall, float] = {}

    async def run(self, seconds: float) -> None:
        """At once, and then each time for the turns that have lasted through a whole pause."""
        while True:
            with outliving_faults("Sweeping"):
                await self.sweep()
            await asyncio.sleep(seconds)

    async def sweep(self) -> None:
        earlier, self._stalls = self._stalls, await self._store.read(history.stalled_games)
        lately = time.monotonic() - _RETRY_SECONDS
        self._woken_at = {stall: at for stall, at in self._woken_at.items() if at > lately}
        for stall in self._stalls if earlier is None else self._stalls & earlier:
            if stall not in self._woken_at:
                await self._wake(stall.game)
                self._woken_at[stall] = time.monotonic()

    async def _wake(self, game: str) -> None:
        try:
            if room := await self._rooms.open(game, Asker("sweeper")):
                room.computers.wake()
        except DamagedGameError as error:
            _log.error("%s", error)
