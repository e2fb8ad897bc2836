"""What every request shares."""

import logging
from collections import Counter
from collections.abc import Collection

from starlette.requests import HTTPConnection

from twohearts._store import DamagedGameError, Database, Store, StoreError
from twohearts._store.play import games
from twohearts._web.addresses import Addresses
from twohearts._web.chores.attendance import Attendance
from twohearts._web.chores.par import ParWorker
from twohearts._web.chores.steward import Steward
from twohearts._web.door import Door
from twohearts._web.fair_queue import Asker
from twohearts._web.identity import Identities, Visitor
from twohearts._web.limits import Limits
from twohearts._web.live.evenings import Evenings
from twohearts._web.live.matchmaker import Matchmaker
from twohearts._web.live.open_tables import TableOpeners
from twohearts._web.live.peers import peers_on
from twohearts._web.live.room import Room, Services
from twohearts._web.live.rooms import Rooms
from twohearts._web.live.sign_outs import dismiss_signed_out
from twohearts._web.monitoring.health import Health
from twohearts._web.push.news import News, still_holds
from twohearts._web.push.notifier import Notifier
from twohearts._web.quotas import Quotas
from twohearts._web.reach import Reach
from twohearts._web.workers import Workers

_log = logging.getLogger(__name__)


class Site:
    def __init__(
        self,
        database: Database,
        addresses: Addresses,
        limits: Limits,
        guest_bots: Collection[str] = (),
        metrics_token: str | None = None,
    ) -> None:
        self.store, self.addresses, self.limits = Store(database), addresses, limits
        self.identities = Identities(self.store, limits)
        self.door = Door(self.identities)
        self.attendance = Attendance(self.store, self.door)
        self.health, self.metrics_token = Health(self.store), metrics_token
        self.responses = Counter[int]()
        self.quotas = Quotas(self.store, limits)
        self.workers = Workers(guest_bots, limits)
        self.peers = peers_on(self.store)
        self.reach = Reach(self.store, addresses)
        self.notifier = Notifier(self.store, addresses, limits, self._still_holds)
        self.matchmaker = Matchmaker(self.store, limits)
        self.rooms = Rooms(Services(self.store, self.peers, self.workers, limits, self.notifier))
        self.table_openers = TableOpeners(limits.open_tables_per_address)
        self.evenings = Evenings(self.store)
        self.steward = Steward(self.store, self.rooms, self.notifier)
        self.par = ParWorker(self.store, self.workers, limits.par_playouts)

    async def own_room(self, visitor: Visitor, game: str) -> Room | None:
        """None unless the visitor has a seat there. A stranger cannot cause a replay."""
        if self.rooms.get(game) is None:
            is_seated = await self.store.read(games.has_seat, game, visitor.players)
            if not is_seated:
                return None
        room = await self.rooms.open(game, visitor.asker)
        return room if room and room.table.seats_of(visitor.players) else None

    async def dismiss_signed_out(self, session: str | None) -> None:
        await self.door.check_again(session)
        await dismiss_signed_out(self.identities, self.rooms, session)
        await self.matchmaker.dismiss_signed_out(self.identities, session)

    def explain(self, connection: HTTPConnection, error: StoreError) -> str:
        """Logs the error, and words it. Where the database is, is for the owner alone."""
        _log.error("%s", error)
        if isinstance(error, DamagedGameError) or self.identities.was_owner(connection):
            return str(error)
        return "The server's database failed. Try again in a moment; its log says why."

    async def _still_holds(self, news: News) -> bool:
        room = await self.rooms.open(news.game, Asker(news.player))
        return room is not None and still_holds(news, room.table, room.present)


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
