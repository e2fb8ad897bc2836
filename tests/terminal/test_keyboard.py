"""What only a person at a terminal gets: line editing, and a prompt after the game."""

import io

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from tests.terminal.screens import AGAINST_EASY, terminal
from twohearts import Card, Rules
from twohearts._game.record import read_record
from twohearts._terminal.saved_game import SavedGame
from twohearts._terminal.session import sit

UP, LEFT, CTRL_D = "\x1b[A", "\x1b[D", "\x04"


@pytest.fixture
def press():
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        yield keys.send_text


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("hi\t", "hint"),
        ("1\t", "10h"),
        ("qs q\t", "qs qd"),
        ("hint q\t", "hint q"),
        (f"s{LEFT}q", "qs"),
    ],
)
def test_editing_and_completion(press, keys, line):
    press(f"{keys}\r")
    cards = [Card(name) for name in ("QS", "QD", "TH")]
    assert terminal(edits=True).ask(">", ["hint", "quit"], cards) == line


def test_pasted_lines_are_taken_one_by_one_and_ctrl_d_ends_them(press):
    screen = terminal(edits=True)
    press("\x1b[200~2c\n6c\x1b[201~\r")
    assert [screen.ask(">"), screen.ask(">")] == ["2c", "6c"]
    press(CTRL_D)
    with pytest.raises(EOFError):
        screen.ask(">")


def test_the_history_keeps_no_pass_from_a_private_screen(press):
    screen = terminal(edits=True)
    press("score\r")
    screen.ask(">")
    with screen.private():
        press("qs ah\r")
        screen.ask(">")
    assert list(screen._editor._session.history.get_strings()) == ["score"]


def test_q_is_asked_about_when_a_queen_is_legal(database):
    game = SavedGame.new(database, Rules(), AGAINST_EASY, seed=1)
    sit(terminal(io.BytesIO(b"q\nqueen\n")), game, resumed=False)
    assert game.table.deal.plays[1].card == "QC"


def test_after_the_game_come_review_export_and_a_new_one(database, tables, tmp_path):
    game, file = (
        SavedGame.new(database, Rules(target=1), AGAINST_EASY, seed=1),
        tmp_path / "My Game",
    )
    after = ["", "review", "review 2", "review all", f"export {file}", "new", "quit"]
    screen = terminal(io.BytesIO("\n".join([*game.table.rules.deck * 14, *after]).encode()))
    sit(screen, game, resumed=False)
    ending = screen.console.file.getvalue().partition("Game over")[2]
    assert ending.count("Own mistakes") == 2 and "hand's number, up to 1" in ending
    assert read_record(file.read_bytes()).game.totals == game.table.totals
    new, old = tables()
    assert (new.rules, new.seats, new.is_over) == (old.rules, old.seats, False)
    assert new.deal.dealt != old.deal.dealt and "--new or --seed" in ending
