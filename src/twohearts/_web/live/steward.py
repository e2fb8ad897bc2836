"""What contests need done when their time comes. Any server may do it, and it is done once."""

import asyncio
import contextlib
import logging
import time

from twohearts._store import DamagedGameError, Store, StoreError, contests
from twohearts._table import Refused, commands
from twohearts._web.errors import LimitError
from twohearts._web.live.rooms import Rooms

_log = logging.getLogger(__name__)


class Steward:
    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._store, self._rooms = store, rooms

    async def run(self, seconds: float) -> None:
        while True:
            await asyncio.sleep(seconds)
            try:
                await self.unseal()
            except (StoreError, LimitError) as error:
                _log.error("%s", error)

    async def unseal(self) -> None:
        for game in await self._store.read(contests.due_to_unseal, time.time()):
            await self._submit(game, commands.Unseal())

    async def _submit(self, game: str, command: commands.Command) -> None:
        try:
            if room := await self._rooms.open(game, "steward"):
                with contextlib.suppress(Refused):  # It has ended or been deleted meanwhile.
                    await room.submit(command)
        except DamagedGameError as error:
            _log.error("%s", error)
