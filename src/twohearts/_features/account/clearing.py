"""Clearing away the players who have kept nothing."""

import asyncio
from dataclasses import dataclass

from twohearts._features.account import empty_players
from twohearts._features.account.limits import AccountLimits
from twohearts._server.clock import Clock
from twohearts._server.faults import outliving_faults
from twohearts._store import Store

_AT_ONCE = 20
"""Players in one transaction, for which every move waits."""
_PAUSE_SECONDS = 0.05
_ROUNDS_IN_A_LIFE = 24


@dataclass
class Clearing:
    store: Store
    limits: AccountLimits
    clock: Clock

    async def run(self) -> None:
        while True:
            with outliving_faults("Clearing empty players"):
                await clear_those_unseen(
                    self.store, self.clock.now() - self.limits.empty_player_seconds
                )
            await self.clock.sleep(self.limits.empty_player_seconds / _ROUNDS_IN_A_LIFE)


async def clear_those_unseen(store: Store, before: float) -> None:
    last = ""
    while found := await store.read(empty_players.find, before, last, _AT_ONCE):
        await store.write(empty_players.clear, found, before)
        last = found[-1]
        await asyncio.sleep(_PAUSE_SECONDS)
