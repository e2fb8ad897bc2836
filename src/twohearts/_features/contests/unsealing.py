"""Opening a contest's games for review when their time comes. Any server may, and one does."""

from dataclasses import dataclass

from twohearts._features.contests import contest_games
from twohearts._server.clock import Clock
from twohearts._server.faults import outliving_faults
from twohearts._server.limits import Limits
from twohearts._server.live.rooms import Rooms
from twohearts._store import Store
from twohearts._table import commands


@dataclass
class Unsealing:
    store: Store
    rooms: Rooms
    limits: Limits
    clock: Clock

    async def run(self) -> None:
        while True:
            await self.clock.sleep(self.limits.sweep_seconds)
            with outliving_faults("Looking for games to unseal"):
                await self.unseal_those_due()

    async def unseal_those_due(self) -> None:
        for game in await self.store.read(contest_games.due_to_unseal, self.clock.now()):
            with outliving_faults("Unsealing a game"):
                await self.rooms.submit(game, commands.Unseal())
