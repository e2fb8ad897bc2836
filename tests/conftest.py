import contextlib
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.harness.postgres import PostgresServer
from twohearts._features.listed import FEATURES
from twohearts._features.storage import open_database

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _no_store_from_the_environment():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("TWOHEARTS_DATABASE", raising=False)
        yield


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def postgres():
    with PostgresServer(fsync=False) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def store(request, tmp_path):
    """An empty store of each kind, as a `Server` takes it: a folder, or a URL."""
    if request.param == "sqlite":
        return tmp_path / "data"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def open_store():
    """Opens a store's database until the end of the test."""
    with contextlib.ExitStack() as stack:

        def opened(store):
            database = open_database(store) if isinstance(store, Path) else open_database(url=store)
            database.hooks = [feature.hooks for feature in FEATURES]
            return stack.enter_context(contextlib.closing(database))

        yield opened


@pytest.fixture
def database(store, open_store):
    return open_store(store)
