"""Clearing away the players who have kept nothing, and those whose erasure was cut short."""

import asyncio
import time

from twohearts._store import Store
from twohearts._store.identity import empty_players, erasure
from twohearts._web.api.identity.erasing import finish_erasure
from twohearts._web.chores.faults import outliving_faults
from twohearts._web.identity import Visitor
from twohearts._web.limits import Limits
from twohearts._web.site import Site

_AT_ONCE = 20
"""Players in one transaction, for which every move waits."""
_PAUSE_SECONDS = 0.05
_ROUNDS_IN_A_LIFE = 24


async def clear_empty_players(store: Store, limits: Limits) -> None:
    """Until cancelled."""
    while True:
        with outliving_faults("Clearing empty players"):
            await clear_those_unseen(store, time.time() - limits.empty_player_seconds)
        await asyncio.sleep(limits.empty_player_seconds / _ROUNDS_IN_A_LIFE)


async def clear_those_unseen(store: Store, before: float) -> None:
    last = ""
    while found := await store.read(empty_players.find, before, last, _AT_ONCE):
        await store.write(empty_players.clear, found, before)
        last = found[-1]
        await asyncio.sleep(_PAUSE_SECONDS)


async def finish_erasures(site: Site) -> None:
    """Until cancelled."""
    while True:
        with outliving_faults("Looking for unfinished erasures"):
            for ids in await site.store.read(erasure.unfinished):
                with outliving_faults("Finishing an erasure"):
                    await finish_erasure(site, Visitor(None, ids, ""))
        await asyncio.sleep(site.limits.sweep_seconds * 10)
