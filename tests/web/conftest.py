import pytest

from tests.harness.loopback import Person, Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = ("--limit", "tables_per_minute=9999", "--limit", "stand_in_seconds=1")
    with Server(tmp_path_factory.mktemp("data"), *limits) as running:
        yield running


@pytest.fixture
def south(server):
    return Person(server)
