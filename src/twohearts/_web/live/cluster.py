"""The other servers on a PostgreSQL database: hearing of their moves, and sharing presence."""

import asyncio
import contextlib
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from twohearts._store import DamagedGameError, Store, StoreError
from twohearts._store.backends.peer import Peer, sweep_presence
from twohearts._store.backends.postgres import Postgres
from twohearts._store.notices import Notice
from twohearts._web.chores.faults import outliving_faults
from twohearts._web.live.peers import Peers, SessionCheck
from twohearts._web.live.room import Room
from twohearts._web.live.rooms import Rooms

_SWEEP_SECONDS = 2
_RETRY_SECONDS = 1


class Cluster(Peers):
    def __init__(self, store: Store) -> None:
        assert isinstance(store.database, Postgres)
        self._store, self._peer = store, Peer(store.database)
        self._claims = ThreadPoolExecutor(1, "claim")  # One, so that they keep their order.
        self._unshared: dict[str, Collection[int]] = {}
        self._has_unshared = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    async def run(self, rooms: Rooms, check_session: SessionCheck) -> None:
        self._check_session = check_session
        soon = asyncio.get_running_loop().call_soon_threadsafe
        callbacks = (
            lambda heard: soon(self._hear, rooms, heard),
            lambda: soon(self._rejoin, rooms),
        )
        threading.Thread(target=self._peer.listen, args=callbacks, daemon=True).start()
        try:
            await asyncio.gather(self._keep_sharing(), self._keep_sweeping())
        finally:
            self._peer.leave()

    def share_presence(self, game: str, seats: Collection[int]) -> None:
        self._unshared[game] = seats
        self._has_unshared.set()

    async def present_elsewhere(self, game: str) -> frozenset[int]:
        return await self._store.read(self._peer.present_elsewhere, game)

    @contextlib.asynccontextmanager
    async def claim(self, room: Room) -> AsyncIterator[bool]:
        game = room.table.id
        claiming = self._claims.submit(self._peer.claim, game)
        try:
            if is_ours := await asyncio.wrap_future(claiming):
                await room.catch_up()  # Whoever had it last may have moved.
            yield is_ours
        finally:
            self._claims.submit(self._peer.release, game)

    def _hear(self, rooms: Rooms, notices: list[Notice]) -> None:
        for notice in notices:
            kind, game, seq, _ = notice
            if kind == "session":
                self._see_through(partial(self._check_session, game))
            if (room := rooms.get(game)) is None:
                continue
            if kind == "log" and seq > room.table.seq:
                self._see_through(partial(room.catch_up_to, notice))
            elif kind == "presence":
                self._see_through(room.read_presence)
            elif kind == "deleted":
                room.close_as_deleted()

    def _rejoin(self, rooms: Rooms) -> None:
        """Notices were missed, and the others may have taken this server for dead."""
        self._see_through(partial(self._check_session, None))
        for room in rooms:
            room.share_presence()
            self._see_through(room.catch_up)
            self._see_through(room.read_presence)

    def _see_through(self, work: Callable[[], Awaitable[None]]) -> None:
        task = asyncio.create_task(_until_done(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _keep_sharing(self) -> None:
        while await self._has_unshared.wait():
            self._has_unshared.clear()
            seats, self._unshared = self._unshared, {}
            await _until_done(partial(self._store.write, self._peer.save_presence, seats))

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            await _until_done(partial(self._store.write, sweep_presence))


async def _until_done(work: Callable[[], Awaitable[None]]) -> None:
    """Rides out a database that is down, which the listener has logged."""
    with outliving_faults("Keeping up with the other servers"):
        while True:
            try:
                return await work()
            except DamagedGameError:
                raise
            except StoreError:
                await asyncio.sleep(_RETRY_SECONDS)
