"""Who is on. Each server notes its own visitors in the store, so that any of them can say."""

import asyncio
import contextlib
import time
from typing import Final

from twohearts._store import Store, StoreError
from twohearts._store.identity import players
from twohearts._store.moderation import oversight
from twohearts._table import OWNER
from twohearts._web.chores.faults import outliving_faults
from twohearts._web.door import Door
from twohearts._web.live.peers import SessionCheck

ON_SECONDS: Final = 120
"""How long somebody counts as on. An open page asks for its games every 30 s at the least."""

_NOTED_SECONDS = ON_SECONDS / 2
_KEY_SECONDS = 1


class Attendance:
    def __init__(self, store: Store, door: Door) -> None:
        self._store, self._door = store, door
        self._noted: dict[str, float] = {}

    async def run(self, seconds: float) -> None:
        while True:
            await asyncio.sleep(seconds)
            with outliving_faults("Taking attendance"), contextlib.suppress(StoreError):
                await self.take()

    async def take(self) -> None:
        """An owner who plays alone causes no write."""
        now = time.monotonic()
        self._noted = {who: at for who, at in self._noted.items() if at > now - _NOTED_SECONDS}
        if due := self._door.take_attendance() - self._noted.keys() - {OWNER}:
            await self._store.write(oversight.note_seen, due, time.time())
            self._noted |= dict.fromkeys(due, now)

    async def watch_key(self, key: str, check_session: SessionCheck) -> None:
        """The command line can change it, and a SQLite file tells its server of nothing."""
        while True:
            await asyncio.sleep(_KEY_SECONDS)
            if self._door.at_sockets:
                with outliving_faults("Watching the key"), contextlib.suppress(StoreError):
                    if (latest := await self._store.read(players.owner_key)) != key:
                        await check_session(None)
                        key = latest
