import contextlib

import pytest

from tests.harness.in_process import InProcessServer
from twohearts._store.schema import metadata, presence

LIMITS = {
    "tables_per_minute": 9999,
    "messages_per_second": 9999,
    "sign_ins_per_minute": 9999,
    "guesses_per_hour": 3,
    "devices_per_player": 4,
    "earlier_players_per_device": 2,
}


@pytest.fixture(scope="package", params=["sqlite", "postgres"])
def servers(request, tmp_path_factory):
    """Two on one PostgreSQL database, or SQLite's only one twice."""
    with contextlib.ExitStack() as stack:
        if request.param == "sqlite":
            yield [
                stack.enter_context(InProcessServer(tmp_path_factory.mktemp("data"), **LIMITS))
            ] * 2
        else:
            url = request.getfixturevalue("postgres").new_database()
            yield [stack.enter_context(InProcessServer(url, **LIMITS)) for _ in range(2)]


@pytest.fixture
def server(servers):
    return servers[0]


@pytest.fixture
def stored(server, open_store):
    """All that the database holds, as one text, but for who is present, which comes and goes."""

    def rows(connection):
        tables = (table for table in metadata.sorted_tables if table is not presence)
        return str([connection.execute(table.select()).all() for table in tables])

    database = open_store(server.store)
    return lambda: database.read(rows)
