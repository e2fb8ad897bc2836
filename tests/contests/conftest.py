import contextlib
import time

import pytest

from tests.harness.in_process import InProcessServer

LIMITS = {"tables_per_minute": 9999, "messages_per_second": 9999, "par_playouts": 3}


@pytest.fixture(scope="package", params=["sqlite", "postgres"])
def servers(request, tmp_path_factory):
    """Two on one PostgreSQL database, or SQLite's only one twice."""
    with contextlib.ExitStack() as stack:
        if request.param == "sqlite":
            stores = [tmp_path_factory.mktemp("data")]
        else:
            stores = [request.getfixturevalue("postgres").new_database()] * 2
        running = [
            stack.enter_context(InProcessServer(s, sweep_seconds=0.5, **LIMITS)) for s in stores
        ]
        yield running[0], running[-1]


@pytest.fixture
def server(servers):
    return servers[0]


@pytest.fixture
def clock(monkeypatch):
    """Sets the time of day, for the servers too, from where it runs on."""
    real = time.time

    def set_to(now):
        ahead = now - real()
        monkeypatch.setattr(time, "time", lambda: real() + ahead)

    return set_to
