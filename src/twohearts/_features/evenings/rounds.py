"""Beginning and ending rounds when their time comes. Any server may, and it is done once."""

import asyncio
import contextlib
from collections.abc import Sequence
from typing import Annotated

from twohearts._features.contests.unsealing import Unsealing
from twohearts._features.evenings import evenings, phases
from twohearts._features.evenings.cache import EveningCache
from twohearts._features.evenings.evening import Evening
from twohearts._server.changes import Changes
from twohearts._server.clock import Clock
from twohearts._server.faults import outliving_faults
from twohearts._server.limits import Limits
from twohearts._server.listeners import Listeners
from twohearts._server.live.rooms import Rooms
from twohearts._server.services import given
from twohearts._store import Store
from twohearts._table import Change, commands

_SHORTEST_PAUSE = 0.25


class Rounds:
    def __init__(
        self,
        store: Store,
        rooms: Rooms,
        cache: EveningCache,
        unsealing: Unsealing,
        listeners: Listeners,
        changes: Changes,
        limits: Limits,
        clock: Clock,
    ) -> None:
        self._store, self._rooms, self._cache, self._unsealing = store, rooms, cache, unsealing
        self._listeners, self._limits, self._clock = listeners, limits, clock
        self._has_changed = asyncio.Event()
        changes.watchers.append(self._hear)

    async def run(self) -> None:
        """Whenever an evening changes or a break ends, and now and then in case."""
        while True:
            self._has_changed.clear()
            pauses: list[float] = [self._limits.sweep_seconds]
            with outliving_faults("Looking for evenings"):
                for each in await self._store.read(evenings.under_way):
                    with outliving_faults("Advancing an evening"):
                        evening = await self._cache.get(each)
                        if evening and not await self.advance(evening) and evening.break_ends:
                            pauses.append(evening.break_ends - self._clock.now())
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(min(pause for pause in pauses if pause > 0)):
                    await self._has_changed.wait()
            await self._clock.sleep(_SHORTEST_PAUSE)

    async def advance(self, evening: Evening) -> bool:
        """Whether another phase was due."""
        now = self._clock.now()
        if (evening.break_ends or 0) > now + evening.schedule.break_seconds + 1:
            await self._store.write(phases.shift_breaks, now)
        if evening.phase_due(now) == evening.phase:
            return False
        await self.set_going(await self._store.write(phases.advance, evening.id, now))
        if evening.phase == "round":
            await self._unsealing.unseal_those_due()
        return True

    async def set_going(self, openings: Sequence[Change]) -> None:
        """For tables that were just saved. After a kill, the sweeper wakes their computers."""
        for table in (opening.table for opening in openings):
            for listener in self._listeners:
                listener.opened(table, makers=())
            if table.computer_to_move is not None:
                await self._rooms.wake(table.id)

    async def close(self, evening: Evening) -> None:
        for table in evening.rounds[-1]:
            if table.result.ended is None:
                await self._rooms.submit(table.game, commands.Close())

    def _hear(self, topic: str) -> None:
        if topic.startswith(evenings.TOPIC):
            self._has_changed.set()


RoundsDep = Annotated[Rounds, given(Rounds)]
