import pytest

from tests.devices.steps import owner
from tests.harness.in_process import two_servers

LIMITS = {"sign_ins_per_minute": 9999, "attendance_seconds": 1, "reports_per_player": 2}


@pytest.fixture(scope="package", params=["sqlite", "postgres"])
def servers(request, tmp_path_factory):
    with two_servers(request, tmp_path_factory, **LIMITS) as running:
        yield running


@pytest.fixture
def server(servers):
    """Where the players are."""
    return servers[0]


@pytest.fixture
def host(servers):
    """The owner, at the other server if there is one."""
    return owner(servers[1])
