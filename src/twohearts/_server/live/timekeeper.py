"""Seeing to every clock that is due, though nobody is at its table."""

import asyncio
import contextlib
import logging
import math
import secrets

from twohearts._server.clock import Clock
from twohearts._server.errors import LimitError
from twohearts._server.faults import outliving_faults
from twohearts._server.live.rooms import Rooms
from twohearts._store import Store, StoreError
from twohearts._store.play import clocks
from twohearts._table import StaleMove
from twohearts._table.commands import CheckClock, ShiftClock

_log = logging.getLogger(__name__)

_TICK_SECONDS = 1
# A heartbeat is a write, so it slows down while every alarm is far off.
_FAR_OFF_SECONDS, _SLOW_BEAT_SECONDS = 120, 30
_LEAST_JUMP = 5
_AT_ONCE = 8
_RETRY_SECONDS = 60


class Timekeeper:
    def __init__(self, store: Store, rooms: Rooms, clock: Clock) -> None:
        self._store, self._rooms, self._clock = store, rooms, clock
        self._server = secrets.token_hex(8)
        self._last_in_touch: float | None = None
        self._last_beat: float | None = None
        self._faulty: dict[str, float] = {}
        """Until when each of these games is left alone, by the monotonic clock."""
        self._offset: float | None = None
        """The system's time less the monotonic clock's."""

    async def run(self) -> None:
        checking: asyncio.Task[None] | None = None
        async with asyncio.TaskGroup() as tasks:
            while True:
                # A fault becomes an outage, if it lasts.
                with outliving_faults("Keeping time"), contextlib.suppress(StoreError):
                    await self._follow_the_system_time()
                    due = await self._tick(round(self._clock.now(), 3))
                    # Apart, since a long list that held the next beat up would be an outage itself.
                    if due and (checking is None or checking.done()):
                        checking = tasks.create_task(self._check_all(due))
                await self._clock.sleep(_TICK_SECONDS)

    async def _follow_the_system_time(self) -> None:
        """A jump back moves every deadline with it. A jump ahead is an outage, as a sleep is."""
        now = self._clock.now()
        offset = now - self._clock.monotonic()
        jump = 0 if self._offset is None else offset - self._offset
        if self._offset is None:  # It may have been set back while no server ran.
            games = await self._store.read(clocks.running, now + _LEAST_JUMP)
        else:
            games = await self._store.read(clocks.running) if jump < -_LEAST_JUMP else []
        await self._check_all(clocks.Due(games, ShiftClock(jump, now - _LEAST_JUMP / 2)))
        if jump < -_LEAST_JUMP:
            self._last_in_touch, self._last_beat = (
                self._clock.now(),
                self._last_beat and self._last_beat + jump,
            )
        self._offset = offset

    async def _tick(self, now: float) -> clocks.Due | None:
        self._faulty = {game: t for game, t in self._faulty.items() if t > self._clock.monotonic()}
        due, alarm = None, await self._store.read(clocks.next_alarm, but_for=[*self._faulty])
        if alarm is not None:
            pause = _SLOW_BEAT_SECONDS if alarm - now > _FAR_OFF_SECONDS else _TICK_SECONDS
            was_away = now - (self._last_in_touch or -math.inf) > clocks.SLACK_SECONDS
            if was_away or now - (self._last_beat or -math.inf) > pause - _TICK_SECONDS:
                beat = clocks.Beat(self._server, now, pause, self._last_in_touch)
                due, self._last_beat = await self._store.write(clocks.beat, beat), now
        elif self._last_beat is not None:
            await self._store.write(clocks.stop_beating, self._server)
            self._last_beat = None
        self._last_in_touch = now
        return due

    async def _check_all(self, due: clocks.Due) -> None:
        games = (game for game in due.games if game not in self._faulty)

        async def check_some() -> None:
            for game in games:
                await self._check(game, due.command)

        await asyncio.gather(*(check_some() for _ in range(_AT_ONCE)))

    async def _check(self, game: str, command: CheckClock | ShiftClock) -> None:
        try:
            await self._rooms.submit(game, command)
        except (StoreError, LimitError, StaleMove):
            pass  # It is still due at the next beat.
        except Exception:  # noqa: BLE001 - one table must not stop the others' clocks
            self._faulty[game] = self._clock.monotonic() + _RETRY_SECONDS
            _log.exception("The clock failed at table %s", game)
