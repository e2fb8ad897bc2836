"""What contests need done when their time comes. Any server may do it, and it is done once."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Sequence

from twohearts._contests.evening import Evening
from twohearts._store import DamagedGameError, Store
from twohearts._store.contests import contest_games, evenings
from twohearts._table import Change, Refused, commands
from twohearts._web.chores.faults import outliving_faults
from twohearts._web.fair_queue import Asker
from twohearts._web.live.room import Room
from twohearts._web.live.rooms import Rooms
from twohearts._web.push.news import news_of_opening
from twohearts._web.push.notifier import Notifier

_log = logging.getLogger(__name__)


class Steward:
    def __init__(self, store: Store, rooms: Rooms, notifier: Notifier) -> None:
        self._store, self._rooms, self._notifier = store, rooms, notifier

    async def run(self, seconds: float) -> None:
        """An open page has its evening advanced sooner. This is for when there is none."""
        while True:
            await asyncio.sleep(seconds)
            with outliving_faults("Seeing to the contests"):
                for each in await self._store.read(evenings.under_way):
                    with outliving_faults("Advancing an evening"):
                        if evening := await self._store.read(evenings.load, each):
                            await self.advance(evening)
                await self._unseal()

    async def advance(self, evening: Evening) -> bool:
        """Whether another phase was due."""
        if (evening.break_ends or 0) > (now := time.time()) + evening.schedule.break_seconds + 1:
            await self._store.write(evenings.shift_breaks, now)
        if evening.phase_due(now) == evening.phase:
            return False
        await self.set_going(await self._store.write(evenings.advance, evening.id, now))
        if evening.phase == "round":
            await self._unseal()
        return True

    async def set_going(self, openings: Sequence[Change]) -> None:
        """For tables that were just saved. After a kill, the sweeper wakes their computers."""
        for table in (opening.table for opening in openings):
            self._notifier.send(news_of_opening(table, makers=()))
            if table.computer_to_move is not None and (room := await self._open(table.id)):
                room.computers.wake()

    async def close_round(self, evening: Evening) -> None:
        for table in evening.rounds[-1]:
            if table.result.ended is None:
                await self._submit(table.game, commands.Close())

    async def _unseal(self) -> None:
        for game in await self._store.read(contest_games.due_to_unseal, time.time()):
            with outliving_faults("Unsealing a game"):
                await self._submit(game, commands.Unseal())

    async def _submit(self, game: str, command: commands.Command) -> None:
        if room := await self._open(game):
            with contextlib.suppress(Refused):  # It has been deleted meanwhile.
                await room.submit(command)

    async def _open(self, game: str) -> Room | None:
        try:
            return await self._rooms.open(game, Asker(game))
        except DamagedGameError as error:
            _log.error("%s", error)
            return None
