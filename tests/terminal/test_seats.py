"""`--seats`: people, levels and somebody's own bots."""

import psutil
import pytest

from tests.arena.runs import ROOT, bot
from twohearts._terminal.seat_list import read_seats


@pytest.fixture(autouse=True)
def _where_the_bots_are(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        ("A,B,C", "have 2 seats"),
        ("easy,hard", "one person"),
        ("A,a", "same name"),
        ("A,", "empty"),
        ("A,expret", "did you mean expert?"),
        ("A,Medum", "did you mean medium?"),
        ("A,Hrad", "did you mean hard?"),
        ("A,open-hand", "only in the arena"),
        ("A,nowhere:Bot", "No module named 'nowhere'"),
        (f"A,{bot('Loaded(missing.zip)')}", "raised FileNotFoundError"),
    ],
)
def test_bad_seats(run, tables, seats, cause):
    result = run("", "--seats", seats)
    assert result.exit_code != 0 and cause in result.stderr and not tables()


@pytest.mark.parametrize(
    "name",
    [
        "Hardy",
        "Ward",
        "Ricky",
        "brandon",
        "east",
        "howard",
        "O'Brien",
        "Dr: No",
        '"expret"',
        '"Expert"',
        '"A, Jr"',
    ],
)
def test_a_name_near_a_levels_or_a_bots_is_a_persons(name):
    person, computer = read_seats(f"{name}, Hard", 2, "easy")
    assert (person.name, person.level, computer.level) == (name.strip('"'), None, "hard")


def test_a_bots_arguments_may_hold_commas_and_brackets():
    bots = ['a:b(path="x), y.zip", n=2)', r"a:b(C:\it's here.zip)", "random"]
    seats = read_seats(",".join([*bots, "O'Brien"]), 5, "easy")
    assert [seat.level for seat in seats] == [*bots, None, "easy"]


def test_a_bot_plays_and_its_game_resumes_only_when_it_is_named(run, tables):
    options, children = (
        ("--seed", "1", "--seats", f"South,{bot('Lowest')}"),
        psutil.Process().children(),
    )
    run("ac\n", *options)
    assert "Resuming" in run("6c\n", *options).stdout
    assert [play.card for play in tables()[0].deal.plays] == ["2C", "AC", "6C", "4C"]
    assert {c for c in psutil.Process().children() if c.status() != "zombie"} <= set(children)
    assert run("").exit_code == 0
    assert [table.seats[1].level for table in tables()] == ["medium", bot("Lowest")]


@pytest.mark.parametrize(
    ("name", "cause"), [("Dies", "it ended its process"), ("Cheats", "made an illegal move")]
)
def test_a_bots_fault_is_named_and_the_game_is_kept(run, tables, name, cause):
    result = run("", "--seed", "1", "--seats", f"South,tests.web.guests:{name}")
    assert result.exit_code == 1 and cause in result.stderr and not tables()[0].is_over
