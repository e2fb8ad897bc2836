"""A log is rewritten when a player is deleted, and when the host renames one."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

from tests.table.sitting import Sitting
from twohearts._features.account import erasure
from twohearts._features.moderation import renaming
from twohearts._store.play import games, rewriting


def test_a_rename_does_not_bring_back_a_player_who_is_erased_meanwhile(postgres, open_store):
    database, sitting = open_store(postgres.new_database()), Sitting("a", "b")
    database.write(games.save, sitting.changes)
    game, erasing = sitting.table.id, []

    def renamed_during_an_erasure(log):
        erasing.append(other.submit(database.write, erasure.erase_from_game, ["a"], game, "gone-a"))
        with contextlib.suppress(TimeoutError):  # It ought to wait.
            erasing[0].result(timeout=0.5)
        return renaming._renamed(log, ["b"], "West")

    with ThreadPoolExecutor(1) as other:
        database.write(rewriting.rewrite_log, game, renamed_during_an_erasure)
    erasing[0].result()
    erased, renamed = database.read(games.load, game).seats
    assert (erased.player, renamed.name) == ("gone-a", "West")
