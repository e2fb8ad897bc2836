"""Who is on. Each server notes its own visitors in the store, so that any of them can say."""

import contextlib
from typing import Annotated, Final

from twohearts._features.moderation import oversight
from twohearts._features.moderation.limits import ModerationLimits
from twohearts._server.clock import Clock
from twohearts._server.door import Door
from twohearts._server.faults import outliving_faults
from twohearts._server.services import given
from twohearts._store import Store, StoreError
from twohearts._table import OWNER

ON_SECONDS: Final = 120
"""How long somebody counts as on. An open page has a socket."""

_NOTED_SECONDS = ON_SECONDS / 2


class Attendance:
    def __init__(self, store: Store, door: Door, limits: ModerationLimits, clock: Clock) -> None:
        self._store, self._door, self._limits, self._clock = store, door, limits, clock
        self._noted: dict[str, float] = {}

    async def run(self) -> None:
        while True:
            await self._clock.sleep(self._limits.attendance_seconds)
            with outliving_faults("Taking attendance"), contextlib.suppress(StoreError):
                await self.take()

    async def take(self) -> None:
        """An owner who plays alone causes no write."""
        now = self._clock.monotonic()
        self._noted = {who: at for who, at in self._noted.items() if at > now - _NOTED_SECONDS}
        if due := self._door.take_attendance() - self._noted.keys() - {OWNER}:
            await self._store.write(oversight.note_seen, due, self._clock.now())
            self._noted |= dict.fromkeys(due, now)


AttendanceDep = Annotated[Attendance, given(Attendance)]
