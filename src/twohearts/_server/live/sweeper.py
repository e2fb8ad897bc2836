"""Moving the computers that a killed server left thinking, though nobody opens their table."""

from twohearts._server.clock import Clock
from twohearts._server.faults import outliving_faults
from twohearts._server.limits import Limits
from twohearts._server.live.rooms import Rooms
from twohearts._store import Store
from twohearts._store.play import history

_RETRY_SECONDS = 600
"""A computer that was woken and has not moved has a fault, which would only fill the log."""


class Sweeper:
    def __init__(self, store: Store, rooms: Rooms, limits: Limits, clock: Clock) -> None:
        self._store, self._rooms, self._limits, self._clock = store, rooms, limits, clock
        self._stalls: set[history.Stall] | None = None
        self._woken_at: dict[history.Stall, float] = {}

    async def run(self) -> None:
        """At once, and then each time for the turns that have lasted through a whole pause."""
        while True:
            with outliving_faults("Sweeping"):
                await self.sweep()
            await self._clock.sleep(self._limits.sweep_seconds)

    async def sweep(self) -> None:
        earlier, self._stalls = self._stalls, await self._store.read(history.stalled_games)
        lately = self._clock.monotonic() - _RETRY_SECONDS
        self._woken_at = {stall: at for stall, at in self._woken_at.items() if at > lately}
        for stall in self._stalls if earlier is None else self._stalls & earlier:
            if stall not in self._woken_at:
                await self._rooms.wake(stall.game)
                self._woken_at[stall] = self._clock.monotonic()
