"""What runs often, or holds the write lock, must not slow down as a store fills up."""

import pytest

from tests.table.sitting import Sitting
from twohearts._features.learning import mistakes
from twohearts._features.lobby import lobby
from twohearts._store import schema
from twohearts._store.identity import players
from twohearts._store.play import games


def steps_of(connection, query, *arguments):
    """Of SQLite's virtual machine: a measure of work that needs no clock."""
    steps = []
    connection.connection.driver_connection.set_progress_handler(lambda: steps.append(1), 1)
    query(connection, *arguments)
    connection.connection.driver_connection.set_progress_handler(None, 1)
    return len(steps)


@pytest.mark.parametrize(
    "query",
    [
        lambda connection, player: lobby.pair(connection, "server", {player: 0}, 0),
        lambda connection, _: mistakes.due(connection, ["a"], 0),
    ],
    ids=["pairing", "mistakes"],
)
def test_a_query_costs_no_more_after_a_hundred_games(tmp_path, open_store, query):
    database = open_store(tmp_path)
    player = database.write(players.create, 0)
    database.write(query, player)
    before = database.write(steps_of, query, player)
    database.write(games.save, [Sitting("a", "easy").changes[0] for _ in range(100)])
    assert database.write(steps_of, query, player) < before + 100


def test_a_deletion_finds_what_refers_to_it_by_an_index():
    for table in schema.metadata.tables.values():
        leading = {next(iter(each.columns)) for each in (table.primary_key, *table.indexes)}
        assert {key.parent for key in table.foreign_keys} <= leading
