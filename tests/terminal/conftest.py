import contextlib
import shutil

import pytest
from click.testing import CliRunner

from twohearts._cli.main import main
from twohearts._features.storage import open_database
from twohearts._store.play import games, history
from twohearts._table import OWNER


@pytest.fixture(scope="session")
def empty_store(tmp_path_factory):
    open_database(folder := tmp_path_factory.mktemp("empty")).close()
    return folder


@pytest.fixture
def store(empty_store, tmp_path):
    """A copy, which costs less than making the tables for each test."""
    return shutil.copytree(empty_store, tmp_path, dirs_exist_ok=True)


@pytest.fixture
def run(store):
    def run(typed, *options):
        arguments = ["play", "--data-dir", str(store), *options]
        return CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)

    return run


@pytest.fixture
def tables(store):
    """The saved games, latest first."""

    def tables():
        with contextlib.closing(open_database(store)) as database:
            listed = database.read(history.latest_games, [OWNER])
            return [database.read(games.load, game.setup.id) for game in listed]

    return tables
