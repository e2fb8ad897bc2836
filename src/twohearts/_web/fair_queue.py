"""Threads that players take turns on."""

import asyncio
import collections
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from twohearts._web.errors import LimitError

Result = TypeVar("Result")

_PLAYERS_AT_THE_LIMIT = 250


class FairQueue:
    """Each player has one job in line at a time, so the threads serve players in rotation.

    A job whose caller is cancelled is dropped, unless it has begun.
    """

    def __init__(self, name: str, threads: int, jobs_per_player: int) -> None:
        self._threads = ThreadPoolExecutor(threads, name)
        self._jobs_per_player = jobs_per_player
        self._jobs: collections.Counter[str] = collections.Counter()
        self._turns: dict[str, asyncio.Lock] = {}

    async def run(self, player: str, work: Callable[[], Result]) -> Result:
        if self._jobs[player] >= (limit := self._jobs_per_player):
            raise LimitError(
                f"Too much at once: the limit is {limit} requests waiting for each player"
            )
        if self._jobs.total() >= limit * _PLAYERS_AT_THE_LIMIT:
            raise LimitError("The server has too much work waiting. Try again in a moment.")
        self._jobs[player] += 1
        try:
            async with self._turns.setdefault(player, asyncio.Lock()):
                return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self._jobs[player] -= 1
            if not self._jobs[player]:
                del self._jobs[player], self._turns[player]
