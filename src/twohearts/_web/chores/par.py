"""Having a day's par worked out in the background, once."""

import asyncio
import functools
import itertools
from datetime import date

from twohearts._contests.daily import contest_id
from twohearts._contests.par import par_of, play_out
from twohearts._store import Store
from twohearts._store.contests import contest_games, daily
from twohearts._web.chores.faults import outliving_faults
from twohearts._web.fair_queue import Asker
from twohearts._web.workers import Workers

_PLAYOUTS_IN_A_ROW = 20  # Then a review gets its turn.


class ParWorker:
    def __init__(self, store: Store, workers: Workers, playouts: int) -> None:
        self._store, self._workers, self._playouts = store, workers, playouts
        self._working: dict[date, asyncio.Task[None]] = {}

    def work_out(self, day: date) -> None:
        """Two servers may both do so. They get the same answer."""
        if day not in self._working:
            self._working[day] = asyncio.create_task(self._see_through(day))

    async def _see_through(self, day: date) -> None:
        with outliving_faults(f"Working out par for {day}"):
            if not await self._store.read(daily.pars, [day]):
                await self._play_out(day)
        del self._working[day]

    async def _play_out(self, day: date) -> None:
        contest = await self._store.read(contest_games.find, contest_id(day))
        assert contest
        par = []
        for hand in range(contest.hands):
            margins, seeds = [], iter(range(self._playouts))
            while batch := list(itertools.islice(seeds, _PLAYOUTS_IN_A_ROW)):
                work = functools.partial(play_out, contest, hand, batch)
                margins += await self._workers.grading.run(Asker(contest.id), work)
            par.append(par_of(margins))
        await self._store.write(daily.keep_par, contest.id, par)
