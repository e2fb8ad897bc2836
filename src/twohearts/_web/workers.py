"""Threads for whatever thinks, so that the event loop never does."""

import asyncio
import gc
import os
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from twohearts._bots.levels import LEVELS, family_of, make_bot, warm_up_for
from twohearts._bots.loading import Factory
from twohearts._bots.protocol import Bot

Result = TypeVar("Result")

_MOST_THINKERS = 4


class Workers:
    def __init__(self, guest_bots: Mapping[str, Factory]) -> None:
        self.levels = {**LEVELS, **dict.fromkeys(guest_bots, "Your own bot.")}
        self._guest_bots = guest_bots
        thinkers = max(2, min(_MOST_THINKERS, os.cpu_count() or 1))
        self._thinkers = ThreadPoolExecutor(thinkers, "think")
        # Apart, so that a long review cannot hold up a game.
        self._graders = ThreadPoolExecutor(1, "grade")
        self._warmed: set[str] = set()

    def make_bot(self, level: str, seed: int) -> Bot:
        if level in self._guest_bots:
            return self._guest_bots[level](seed=seed)
        if level not in LEVELS:
            raise ValueError(f"this game needs the server to be started with --bot {level}")
        return make_bot(level, seed)

    async def think(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._thinkers, work)

    async def grade(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._graders, work)

    def warm_up(self, players: int) -> None:
        """Start compiling what this kind of game needs, while the player looks at the cards."""
        family = family_of(players)
        if family not in self._warmed:
            self._warmed.add(family)
            threading.Thread(target=_warm_up, args=[players], name="warm", daemon=True).start()


def _warm_up(players: int) -> None:
    warm_up_for(players)
    # Numba leaves so many objects that a full collection would stall every table.
    gc.collect()
    gc.freeze()
