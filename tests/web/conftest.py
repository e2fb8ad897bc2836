import pytest

from benchmarks.loopback import Person, Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), "--limit", "tables_per_minute=9999") as running:
        yield running


@pytest.fixture
def south(server):
    return Person(server)


@pytest.fixture
def anyio_backend():
    return "asyncio"
