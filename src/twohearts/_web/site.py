"""What every request shares."""

import logging
from collections.abc import Mapping

from starlette.requests import HTTPConnection

from twohearts._bots.loading import Factory
from twohearts._table import OWNER, Store, StoreError
from twohearts._web.addresses import Addresses
from twohearts._web.identity import Identities
from twohearts._web.limits import AllowancePerAddress, Limits
from twohearts._web.live.lobby import Lobby
from twohearts._web.workers import Workers

_log = logging.getLogger(__name__)


class Site:
    def __init__(
        self, store: Store, addresses: Addresses, limits: Limits, guest_bots: Mapping[str, Factory]
    ) -> None:
        self.store, self.addresses, self.limits = store, addresses, limits
        self.identities = Identities(store.owner_key())
        self.workers = Workers(guest_bots)
        self.lobby = Lobby(store, self.workers, limits.idle_seconds)
        self.new_tables = AllowancePerAddress(limits.tables_per_minute)

    def explain(self, connection: HTTPConnection, error: Exception) -> str:
        """An error's message, but a path on this machine is for its owner alone."""
        if isinstance(error, StoreError):
            _log.error("%s", error)
            if OWNER not in self.identities.players(connection):
                return "The server's database failed, so nothing was changed. Its log says why."
        return str(error)


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
