"""Stored games open whole, and a file that cannot be used is named and left alone."""

import contextlib
import sqlite3
from pathlib import Path

import pytest

from twohearts._table import OWNER, History, Store, StoreError, Table
from twohearts._table.database import FORMAT_VERSION
from twohearts._table.pads import Pads

DATA = Path(__file__).parents[1] / "data"
# Each sample game's kind, totals, cards played in its last hand, and whether it had help.
GAMES = [
    ("record", (17, 10), 5, False),
    ("link", (0, 0, 0), 0, False),
    ("link", (0, 0, 0), 5, False),
    ("practice", (0, 0), 6, True),
    ("computer", (4, 16), 3, True),
]


def restore(folder, version=FORMAT_VERSION, then=""):
    path = folder / "twohearts.db"
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript((DATA / f"database-v{version}.sql").read_text("utf-8") + then)
    return path


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_the_sample_of_each_format_opens_whole(tmp_path, version):
    restore(tmp_path, version)
    store = Store.open(tmp_path)
    games = History(store, [OWNER]).games()
    tables = [Table.load(store, game.id) for game in games]
    assert [game.totals for game in games] == [table.game.totals for table in tables]
    assert [(t.setup.kind, t.game.totals, len(t.deal.plays), t.helped) for t in tables] == GAMES
    assert [pad.standing().totals for pad in Pads(store, [OWNER]).latest(9)] == [(16, 24)]


def test_the_sample_has_todays_schema(tmp_path, store):
    def schema(opened):
        rows = opened.database.query("SELECT sql FROM sqlite_master ORDER BY name")
        return [row["sql"] for row in rows]

    (folder := tmp_path / "sample").mkdir()
    restore(folder)
    assert schema(Store.open(folder)) == schema(store)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"Dear North, " * 500, "damaged"),
        (lambda data: b"x", "damaged"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:4096] + b"\xff" * 4096 + data[8192:], "damaged"),
        (lambda data: data[:60] + (99).to_bytes(4) + data[64:], "newer"),
        (lambda data: data[:68] + b"else" + data[72:], "not a twohearts database"),
    ],
)
def test_an_unusable_file_is_named_and_left_as_it_is(tmp_path, spoil, cause):
    path = restore(tmp_path)
    path.write_bytes(spoiled := spoil(path.read_bytes()))
    with pytest.raises(StoreError, match=cause) as error:
        Store.open(tmp_path)
    assert str(path) in str(error.value) and path.read_bytes() == spoiled


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match=r"twohearts\.db cannot be written"):
        Store.open(tmp_path / "file" / "games")


def test_a_log_that_does_not_replay_is_named(tmp_path):
    restore(tmp_path, then="UPDATE logs SET moves = moves || 'play 0 ZZ'")
    store = Store.open(tmp_path)
    game = History(store, [OWNER]).games()[0].id
    with pytest.raises(StoreError, match=f"game {game}"):
        Table.load(store, game)
