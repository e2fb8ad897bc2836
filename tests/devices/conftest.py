import contextlib

import pytest

from benchmarks.loopback import UNLIMITED, Server
from twohearts._store.schema import metadata

LIMITS = {
    "sign_ins_per_minute": 9999,
    "guesses_per_hour": 3,
    "devices_per_player": 4,
    "earlier_players_per_device": 2,
}
OPTIONS = (*UNLIMITED, *(f"--limit={name}={value}" for name, value in LIMITS.items()))


@pytest.fixture(scope="package", params=["sqlite", "postgres"])
def servers(request, tmp_path_factory):
    """Two on one PostgreSQL database, or SQLite's only one twice."""
    with contextlib.ExitStack() as stack:
        if request.param == "sqlite":
            yield [stack.enter_context(Server(tmp_path_factory.mktemp("data"), *OPTIONS))] * 2
        else:
            url = request.getfixturevalue("postgres").new_database()
            yield [stack.enter_context(Server(url, *OPTIONS)) for _ in range(2)]


@pytest.fixture
def server(servers):
    return servers[0]


@pytest.fixture
def stored(server, open_store):
    """All that the database holds, as one text."""

    def rows(connection):
        return str([connection.execute(table.select()).all() for table in metadata.sorted_tables])

    database = open_store(server.store)
    return lambda: database.read(rows)
