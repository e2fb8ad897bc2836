"""The other servers on a PostgreSQL database: hearing of their moves, and sharing presence."""

import asyncio
import contextlib
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from functools import partial

from twohearts._server.changes import Changes
from twohearts._server.faults import outliving_faults
from twohearts._server.live.peers import Peers
from twohearts._server.live.rooms import Rooms
from twohearts._server.live.sign_outs import SignOuts
from twohearts._store import DamagedGameError, Store, StoreError
from twohearts._store.backends.peer import Peer, sweep_presence
from twohearts._store.backends.postgres import Postgres
from twohearts._store.executors import Executors
from twohearts._store.notices import Notice

_SWEEP_SECONDS = 2
_RETRY_SECONDS = 1


class Cluster(Peers):
    def __init__(self, store: Store, executors: Executors) -> None:
        assert isinstance(store.database, Postgres)
        self._store, self.peer = store, Peer(store.database)
        self._claims = executors.make("claim", 1)  # One, so that they keep their order.
        self._unshared: dict[str, Collection[int]] = {}
        self._has_unshared = asyncio.Event()

    def share_presence(self, game: str, seats: Collection[int]) -> None:
        self._unshared[game] = seats
        self._has_unshared.set()

    async def present_elsewhere(self, game: str) -> frozenset[int]:
        return await self._store.read(self.peer.present_elsewhere, game)

    @contextlib.asynccontextmanager
    async def claim(
        self, game: str, catch_up: Callable[[], Awaitable[None]]
    ) -> AsyncIterator[bool]:
        claiming = self._claims.submit(self.peer.claim, game)
        try:
            if is_ours := await asyncio.wrap_future(claiming):
                await catch_up()  # Whoever had it last may have moved.
            yield is_ours
        finally:
            self._claims.submit(self.peer.release, game)

    async def keep_sharing(self) -> None:
        while await self._has_unshared.wait():
            self._has_unshared.clear()
            seats, self._unshared = self._unshared, {}
            await _until_done(partial(self._store.write, self.peer.save_presence, seats))

    async def keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            await _until_done(partial(self._store.write, sweep_presence))


class Hearing:
    """Keeps the rooms and the pages' lists up to date with what the other servers do."""

    def __init__(
        self, cluster: Cluster, rooms: Rooms, sign_outs: SignOuts, changes: Changes
    ) -> None:
        self._cluster, self._rooms = cluster, rooms
        self._sign_outs, self._changes = sign_outs, changes
        self._tasks: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        cluster, soon = self._cluster, asyncio.get_running_loop().call_soon_threadsafe
        callbacks = (lambda heard: soon(self._hear, heard), lambda: soon(self._rejoin))
        threading.Thread(target=cluster.peer.listen, args=callbacks, daemon=True).start()
        try:
            await asyncio.gather(cluster.keep_sharing(), cluster.keep_sweeping())
        finally:
            cluster.peer.leave()

    def _hear(self, notices: list[Notice]) -> None:
        self._changes.hear(notice for notice in notices if notice.kind == "list")
        for notice in notices:
            kind, subject, seq, _ = notice
            if kind == "session":
                self._see_through(partial(self._sign_outs.check, subject))
            if (room := self._rooms.get(subject)) is None:
                continue
            if kind == "log" and seq > room.table.seq:
                self._see_through(partial(room.catch_up_to, notice))
            elif kind == "presence":
                self._see_through(room.read_presence)
            elif kind == "deleted":
                room.close_as_deleted()

    def _rejoin(self) -> None:
        """Notices were missed, and the others may have taken this server for dead."""
        self._see_through(partial(self._sign_outs.check, None))
        self._changes.tell_all()
        for room in self._rooms:
            room.share_presence()
            self._see_through(room.catch_up)
            self._see_through(room.read_presence)

    def _see_through(self, work: Callable[[], Awaitable[None]]) -> None:
        task = asyncio.create_task(_until_done(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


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
