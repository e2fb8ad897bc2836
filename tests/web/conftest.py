import pytest

from tests.harness.in_process import InProcessServer
from tests.harness.loopback import Person


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = {"tables_per_minute": 9999, "stand_in_seconds": 1}
    with InProcessServer(tmp_path_factory.mktemp("data"), warms_up=True, **limits) as running:
        yield running


@pytest.fixture
def south(server):
    return Person(server)
