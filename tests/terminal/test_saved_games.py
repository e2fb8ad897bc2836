"""`twohearts history`, `export`, and `review` of a saved game."""

import dataclasses
import itertools
import json
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.record.samples import SAMPLE
from tests.terminal.screens import AGAINST_EASY, terminal
from twohearts import Rules
from twohearts._cli.main import main
from twohearts._features.contests import contest_games
from twohearts._game.record import read_record
from twohearts._store.play import games
from twohearts._table import OWNER, Seat, new_setup, open_table
from twohearts._table.commands import NextHand, Play
from twohearts._terminal.history import own_games, show_games
from twohearts._terminal.review_notes import position
from twohearts._terminal.saved_game import SavedGame


def twohearts(store, *arguments):
    where = ["--data-dir", str(store)] if isinstance(store, Path) else ["--database", store]
    return CliRunner().invoke(main, [*map(str, arguments), *where], catch_exceptions=False)


def into_its_second_hand(database, player=OWNER, **changes):
    seats = [Seat("[b]South", player=player), AGAINST_EASY[1]]
    setup = dataclasses.replace(new_setup(Rules(), seats, seed=1), **changes)
    database.write(games.save, [opening := open_table(setup, seats, time.time())])
    game = SavedGame(database, opening.table)
    while (turn := game.table.deal.turn) is not None:
        game.submit(Play(turn, game.table.deal.legal_cards()[0], by_computer=turn == 1))
    game.submit(NextHand(0))
    return game.table


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_only_the_owners_games_and_finished_hands_are_shown(request, store, open_store, kind):
    if kind == "postgres":
        store = request.getfixturevalue("postgres").new_database()
    database = open_store(store)
    own, others = into_its_second_hand(database), into_its_second_hand(database, "friend")
    unplayed = SavedGame.new(database, Rules(), AGAINST_EASY).table
    lines = twohearts(store, "history").stdout.splitlines()
    assert [line[:8] for line in lines] == [unplayed.id[:8], own.id[:8]]
    assert "[b]South {}, North (easy) {}  Unfinished, 1 hand".format(*own.totals) in lines[1]
    assert "older games" in twohearts(store, "history", "--limit", 1).stderr
    text = twohearts(store, "export").stdout
    assert [deal.plays for deal in read_record(text).game.deals] == [own.deals[0].plays]
    assert twohearts(store, "export", own.id[:8].upper()).stdout == text
    graded = json.loads(twohearts(store, "review", "last", "--json").stdout)
    assert [hand["scores"] for hand in graded["hands"]] == [list(own.totals)]
    for game in (others.id, "%"):
        refused = twohearts(store, "export", game)
        assert refused.exit_code == 1 and "no saved game" in refused.stderr and not refused.stdout


def test_a_contests_game_is_sealed_and_is_not_resumed(store, database, run):
    database.write(
        contest_games.keep_first, contest_games.Contest("daily/2026-01-01", seed=1, hands=3)
    )
    sealed = into_its_second_hand(database, contest="daily/2026-01-01")
    for command, game in itertools.product(("export", "review"), (sealed.id, "last")):
        refused = twohearts(store, command, game)
        assert refused.exit_code == 1 and refused.stderr and not refused.stdout
    assert "Resuming" not in run("").stdout


def test_an_export_overwrites_nothing_and_an_id_must_be_clear(store, database):
    for game in ("abcd1", "abcd2"):
        into_its_second_hand(database, id=game)
    assert "abcd2, abcd1" in twohearts(store, "export", "abcd").stderr
    file = store / "game.txt"
    assert twohearts(store, "export", "-o", file).exit_code == 0
    assert file.read_text() == twohearts(store, "export").stdout
    file.write_text("mine")
    assert "exists already" in twohearts(store, "export", "-o", file).stderr
    assert file.read_text() == "mine"


def test_looking_makes_no_database(tmp_path):
    assert "no saved games" in twohearts(tmp_path / "typo", "history").stdout
    assert "no saved games" in twohearts(tmp_path / "typo", "export").stderr
    assert not (tmp_path / "typo").exists()


@pytest.mark.parametrize("width", [80, 30])
def test_the_drawn_list_keeps_ids_and_names_whole(database, width):
    table, screen = SavedGame.new(database, Rules(), AGAINST_EASY).table, terminal(width=width)
    show_games(screen, database.read(own_games, limit=5))
    assert all(word in screen.console.file.getvalue() for word in (table.id[:8], "North", "(easy)"))


def test_a_mistakes_position_is_what_the_seat_saw():
    deal = read_record(SAMPLE).game.deals[-1]
    replay = type(deal)(deal.rules, deal.dealt, deal.number, deal.totals)
    for seat, cards in enumerate(deal.passes):
        if cards:
            replay.pass_cards(seat, cards)
    for seat, card in deal.plays:
        view = replay.view(seat)
        held, table = position(deal, seat, len(view.tricks), "AB")
        assert held.split()[1:] == [each.label for each in view.hand]
        assert table.endswith(f"the {view.trick[0].card.label}." if view.trick else "to lead.")
        replay.play(card)
