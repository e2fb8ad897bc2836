"""Threads for whatever thinks, so that the event loop never does."""

import gc
import os
import threading
from collections.abc import Collection

from twohearts._bots.levels import DESCRIPTIONS, family_of, warm_up_for
from twohearts._web.fair_queue import FairQueue
from twohearts._web.limits import Limits

_MOST_THINKERS = 4


class Workers:
    def __init__(self, guest_bots: Collection[str], limits: Limits) -> None:
        self.guest_bots = guest_bots
        self.guest_places = threading.BoundedSemaphore(limits.guest_bots)
        self.levels = {**DESCRIPTIONS, **dict.fromkeys(guest_bots, "Your own bot.")}
        thinkers = max(2, min(_MOST_THINKERS, os.cpu_count() or 1))
        # Each kind of work has threads of its own, so that a game waits for no other kind.
        self.moving = FairQueue("move", thinkers)
        self.opening = FairQueue("open", 2, limits.jobs_per_player)
        self.hinting = FairQueue("hint", 1, limits.jobs_per_player)
        self.grading = FairQueue("grade", 1, limits.jobs_per_player)
        self.replaying = FairQueue("replay", 1, limits.jobs_per_player)
        self._warming: dict[str, threading.Thread] = {}

    def warm_up(self, players: int) -> None:
        """Start compiling what this kind of game needs, while the player looks at the cards."""
        if (family := family_of(players)) not in self._warming:
            thread = threading.Thread(target=_warm_up, args=[players], name="warm", daemon=True)
            self._warming[family] = thread
            thread.start()

    def is_warm(self, players: int) -> bool:
        thread = self._warming.get(family_of(players))
        return thread is not None and not thread.is_alive()


def _warm_up(players: int) -> None:
    warm_up_for(players)
    # Numba leaves so many objects that a full collection would stall every table.
    gc.collect()
    gc.freeze()
