"""A server on a thread of the test's own process, so that a test can reach into it."""

import contextlib
import threading
import time
from pathlib import Path

from tests.harness.loopback import Server
from twohearts._store import open_database
from twohearts._web import ports
from twohearts._web.addresses import Addresses
from twohearts._web.limits import Limits
from twohearts._web.server import SiteServer
from twohearts._web.site import Site


class InProcessServer(Server):
    """Unless it `warms_up`, it compiles nothing until a computer has to move."""

    def __init__(self, store, *, flags=None, warms_up=False, **limits):
        super().__init__(store)
        self._flags, self._limits = flags or {}, Limits(**limits)
        self._warms_up = warms_up

    def start(self):
        is_folder = isinstance(self.store, Path)
        database = open_database(self.store) if is_folder else open_database(url=self.store)
        listener = ports.listen(self.port, share=False)
        self.port = listener.getsockname()[1]
        self.site = Site(database, Addresses(self.port, **self._flags), self._limits)
        if not self._warms_up:
            self.site.workers.warm_up = lambda players: None
        self.owner_key = self.site.identities.key_at_start
        self._server = SiteServer(self.site)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.started)

    def kill(self):
        self._server.should_exit = True
        self._thread.join()
        self.site.store.finish()
        self.site.store.database.close()


@contextlib.contextmanager
def two_servers(request, tmp_path_factory, **limits):
    """By a fixture's parameter: two on one PostgreSQL database, or SQLite's only one twice."""
    if request.param == "sqlite":
        with InProcessServer(tmp_path_factory.mktemp("data"), **limits) as only:
            yield [only, only]
    else:
        url = request.getfixturevalue("postgres").new_database()
        with InProcessServer(url, **limits) as first, InProcessServer(url, **limits) as second:
            yield [first, second]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
