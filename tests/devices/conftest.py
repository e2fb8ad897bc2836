import pytest

from tests.harness.in_process import two_servers
from twohearts._store.schema import metadata, presence

LIMITS = {
    "tables_per_minute": 9999,
    "messages_per_second": 9999,
    "sign_ins_per_minute": 9999,
    "attendance_seconds": 9999,
    "guesses_per_hour": 3,
    "devices_per_player": 4,
    "earlier_players_per_device": 2,
}


@pytest.fixture(scope="package", params=["sqlite", "postgres"])
def servers(request, tmp_path_factory):
    with two_servers(request, tmp_path_factory, **LIMITS) as running:
        yield running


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
