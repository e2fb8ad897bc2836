"""One page's connection to a table."""

import asyncio
import collections
import json
from collections.abc import Mapping

from starlette.websockets import WebSocket

FINAL_CLOSE = 4000
"""The close code that tells a page not to reconnect."""

_LONGEST_BACKLOG = 64


class Client:
    """Sending never waits, so a stalled page holds up nobody. It just misses older states."""

    def __init__(self, seats: tuple[int, ...]) -> None:
        self.seats = seats
        self.seat = seats[0]
        """The seat that the table is shown from."""
        self.looking_at: int | None = None
        """On a shared device, the hand for which that seat's player has asked to see the cards."""
        self._backlog: collections.deque[str] = collections.deque(maxlen=_LONGEST_BACKLOG)
        self._has_work = asyncio.Event()
        self.is_dismissed = False
        self.hinting: asyncio.Task[None] | None = None

    def send(self, message: Mapping[str, object]) -> None:
        self._backlog.append(json.dumps(message, separators=(",", ":")))
        self._has_work.set()

    def refuse(self, reason: str, code: str) -> None:
        self.send({"type": "refused", "reason": reason, "code": code})

    def dismiss(self, reason: str) -> None:
        self.refuse(reason, "dismissed")
        self.is_dismissed = True

    async def deliver(self, socket: WebSocket) -> None:
        while self._backlog or not self.is_dismissed:
            await self._has_work.wait()
            self._has_work.clear()
            while self._backlog:
                await socket.send_text(self._backlog.popleft())
        await socket.close(FINAL_CLOSE)
