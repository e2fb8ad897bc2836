import time

import pytest

from tests.harness.in_process import InProcessServer

LIMITS = {"tables_per_minute": 9999, "messages_per_second": 9999, "par_playouts": 3}


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with InProcessServer(tmp_path_factory.mktemp("data"), sweep_seconds=0.5, **LIMITS) as running:
        yield running


@pytest.fixture(scope="package")
def cluster(postgres):
    url = postgres.new_database()
    with InProcessServer(url, **LIMITS) as one, InProcessServer(url, **LIMITS) as other:
        yield one, other


@pytest.fixture(params=["sqlite", "postgres"])
def servers(request, server):
    """Two on one PostgreSQL database, or SQLite's only one twice."""
    return (server, server) if request.param == "sqlite" else request.getfixturevalue("cluster")


@pytest.fixture
def clock(monkeypatch):
    """Sets the time of day, for the servers too, from where it runs on."""
    real = time.time

    def set_to(now):
        ahead = now - real()
        monkeypatch.setattr(time, "time", lambda: real() + ahead)

    return set_to
