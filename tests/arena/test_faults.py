"""A faulty bot is reported with the record of its deal, and the results so far are kept."""

import json
import signal

import psutil
import pytest

from tests.arena.runs import (
    EARLY_FAULT,
    arena,
    bot,
    entries,
    faulty_match,
    local_fault,
    quick_result,
    result,
    start_arena,
    wait_until,
)
from twohearts._game.record import read_record

ESTIMATES = ("deals", "margin", "ci95", "scores")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("raises", "raised RuntimeError: out of"),
        ("exits", "raised SystemExit"),
        ("dies", "ended its process with status 7"),
        ("killed", "ended its process"),
        ("crashes", "Segmentation fault"),
        ("sleeps", "no answer within the time limit of 0.5 s"),
        ("spins_natively", "no answer within the time limit of 0.5 s"),
        ("cheats", "You do not hold"),
        ("answers_nothing", "None is not a card"),
    ],
)
def test_a_fault_comes_with_the_position_that_caused_it(name, cause):
    data = local_fault(name)
    fault = data["fault"]
    assert fault["bot"] == bot(name) and cause in fault["message"]
    assert fault["deal"] == data["deals"] + 1 > 1
    (deal,) = read_record(fault["record"]).game.deals
    assert (deal.turn, len(deal.plays)) == (fault["seat"], 3)
    assert sum(card.rank == 12 for card in deal.hands[deal.turn]) == 4


def test_what_is_kept_is_the_match_up_to_the_fault_on_any_number_of_cores():
    cut_short = result(*faulty_match("dies"), "--jobs", 2, status=1)
    assert cut_short == local_fault("dies")
    sound = quick_result("random", bot("Lowest"), "--deals", cut_short["deals"], *EARLY_FAULT)
    assert all(cut_short[name] == sound[name] for name in ESTIMATES)


def test_the_text_shows_where_a_bot_raised_without_its_escape_codes():
    run = arena(*faulty_match("raises"), "--jobs", 1)
    assert "of 1,000 deals" in run.stdout and "Margin" in run.stdout
    assert "in _raise" in run.stderr and "twohearts record 1" in run.stderr
    assert r"out of \x1b[31mideas" in run.stderr and "Traceback" not in run.stderr


def test_an_illegal_pass_in_the_first_deal_leaves_no_estimate():
    data = result("random", bot("PassesTooFew"), "--rules", "classic", "--jobs", 1, status=1)
    assert (data["deals"], data["margin"]) == (0, None)
    assert "Pass 3 different cards" in data["fault"]["message"]
    assert read_record(data["fault"]["record"]).game.deals[0].passers == (1, 2, 3)


def test_a_fault_late_in_a_game_has_that_hand_and_the_totals_before_it():
    match = (bot("FailsToObserve"), "random", "--rules", "classic", "--games", 3, "--jobs", 1)
    fault = result(*match, status=1)["fault"]
    (deal,) = read_record(fault["record"]).game.deals
    assert "in observe" in fault["message"]
    assert deal.is_over and deal.number == 2 and sum(deal.totals) >= 52


def test_a_module_that_hangs_on_import_is_reported(tmp_path, monkeypatch):
    (tmp_path / "stuck.py").write_text("import time; time.sleep(1000)")
    monkeypatch.chdir(tmp_path)
    run = arena("stuck:make", "random", "--time-limit", 0.1, "--jobs", 1)
    assert run.exit_code == 1 and "cannot load stuck:make: gave no answer" in run.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_being_stopped_keeps_the_results_and_leaves_no_process(diary, stop):
    run = start_arena(bot("SlowDiarist"), "random", "--deals", 100_000, "--jobs", 1)
    wait_until(lambda: len(entries(diary)) > 20)
    workers = psutil.Process(run.pid).children()
    run.send_signal(stop)
    out, err = run.communicate()
    data = json.loads(out)
    assert run.returncode == 128 + stop and "Interrupted" in err and data["interrupted"]
    assert workers and not any(worker.is_running() for worker in workers)
    sound = quick_result(bot("Lowest"), "random", "--deals", data["deals"])
    assert all(data[name] == sound[name] for name in ESTIMATES)


def test_a_spinning_bot_and_its_engine_do_not_outlive_a_killed_arena(diary):
    with start_arena(bot("SpinsWithAnEngine"), "random", "--jobs", 1, "--time-limit", 900) as run:
        wait_until(lambda: len(entries(diary)) == 2)
        run.kill()
    wait_until(lambda: all(map(has_ended, entries(diary))))


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
