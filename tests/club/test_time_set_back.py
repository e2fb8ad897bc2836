"""The system's time goes back an hour, and a clock still runs out when it should."""

import time

import pytest

from tests.club.test_clock import DAY, under_way, wait
from tests.club.test_one_short_clock import deal_in
from tests.harness.in_process import InProcessServer
from tests.harness.loopback import Person
from tests.web.tables import wait_for
from twohearts._table.clock import countdown
from twohearts._table.commands import ShiftClock

HOUR = 3600


def test_a_deadline_moves_with_the_jump_once_however_many_servers_see_it():
    sitting = under_way("a", "b", clock=DAY)
    sitting.now += 3 * HOUR - HOUR
    for _ in range(2):
        sitting.submit(ShiftClock(-HOUR, sitting.now - 2))
    assert countdown(sitting.table).deadline - sitting.now == DAY - 3 * HOUR


def test_a_move_that_was_asked_for_after_the_jump_keeps_its_time():
    sitting = under_way("a", "b")
    assert not sitting.submit(ShiftClock(-HOUR, sitting.now - 2)).events


def test_after_a_jump_that_no_server_saw_the_move_has_its_time_afresh():
    sitting = under_way("a", "b")
    sitting.now -= HOUR
    sitting.submit(ShiftClock(0, sitting.now - 2))
    assert not wait(sitting, 29.9).is_over and wait(sitting, 0.1).is_over


@pytest.mark.anyio
async def test_a_server_calls_time_after_a_jump(tmp_path, monkeypatch):
    with InProcessServer(tmp_path, shortest_clock_seconds=1) as server:
        south, real = Person(server), time.time
        page = await south.sit(deal_in(south, Person(server), clock=2))
        monkeypatch.setattr(time, "time", lambda: real() - HOUR)
        assert (await wait_for(page, lambda state: state["over"]))["timedOut"]
