"""This server's pages that are looking for an opponent. The pairing itself is the store's."""

import asyncio
import contextlib
import math
import secrets
import time

from twohearts._store import Store
from twohearts._store.club import lobby
from twohearts._web.chores.faults import outliving_faults
from twohearts._web.errors import LimitError
from twohearts._web.identity import Identities, Visitor
from twohearts._web.limits import Limits
from twohearts._web.live.client import Outbox

_ROUND_SECONDS = 1
_SHORTEST_PAUSE = 0.05
_ASKING_SECONDS, _SILENT_SECONDS = 2, 6


class Seeker(Outbox):
    def __init__(self, visitor: Visitor) -> None:
        super().__init__()
        self.visitor, self.player = visitor, visitor.players[0]
        self.since = time.time()
        self.heard_at, self.asked_at = time.monotonic(), -math.inf


class Matchmaker:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._limits = store, limits
        self._server = secrets.token_hex(8)
        self._seekers: list[Seeker] = []
        self._has_news = asyncio.Event()

    def enter(self, seeker: Seeker) -> None:
        twins = [other for other in self._seekers if other.player == seeker.player]
        if len(twins) >= self._limits.connections_per_seat:
            twins[0].dismiss("You are looking for an opponent in too many tabs", "tabs")
            self.leave(twins[0])
        elif len(self._seekers) >= (limit := self._limits.seekers):
            raise LimitError(f"The lobby is full: it holds {limit:,}. Try again in a moment.")
        self._seekers.append(seeker)
        self._has_news.set()

    def leave(self, seeker: Seeker) -> None:
        if seeker in self._seekers:
            self._seekers.remove(seeker)
            self._has_news.set()

    async def dismiss_signed_out(self, identities: Identities, session: str | None) -> None:
        """Checks the pages of one browser, or with None of all."""
        for seeker in [each for each in self._seekers if session in (None, each.visitor.session)]:
            if seeker.player not in (await identities.refreshed(seeker.visitor)).players:
                seeker.dismiss("This device is no longer signed in as that player", "signed-out")
                self.leave(seeker)

    async def run(self) -> None:
        """A round whenever somebody comes or goes, and each second while anybody waits."""
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_ROUND_SECONDS if self._seekers else None):
                    await self._has_news.wait()
            self._has_news.clear()
            with outliving_faults("Pairing"):
                await self._round(time.monotonic())
            await asyncio.sleep(_SHORTEST_PAUSE)

    async def _round(self, now: float) -> None:
        awake = (s for s in reversed(self._seekers) if now - s.heard_at < _SILENT_SECONDS)
        waiting = {seeker.player: seeker.since for seeker in awake}
        pairings = await self._store.write(lobby.pair, self._server, waiting, time.time())
        for seeker in self._seekers[:]:
            if found := pairings.get(seeker.player):
                seeker.send({"type": "paired", "game": found.game, "opponents": found.opponents})
                seeker.is_dismissed = True
                self._seekers.remove(seeker)
            elif now - seeker.asked_at >= _ASKING_SECONDS:
                seeker.send({"type": "waiting"})
                seeker.asked_at = now
