"""A server's background work outlives a fault that nobody foresaw."""

import asyncio
import math
import time
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

from tests.club.test_clock import under_way
from twohearts._store import Store
from twohearts._store.play import clocks, games
from twohearts._web.chores.attendance import Attendance
from twohearts._web.chores.steward import Steward
from twohearts._web.chores.sweeper import Sweeper
from twohearts._web.chores.timekeeper import Timekeeper

pytestmark = pytest.mark.anyio

DOOR = SimpleNamespace(take_attendance=lambda: {"a"}, at_sockets=[Mock(is_owner=True)])
CHORES = {
    "sweeper": lambda store: Sweeper(store, None).run(1),
    "steward": lambda store: Steward(store, None, None).run(1),
    "timekeeper": lambda store: Timekeeper(store, None).run(),
    "attendance": lambda store: Attendance(store, DOOR).run(1),
    "key": lambda store: Attendance(store, DOOR).watch_key("key", None),
}


@pytest.fixture
def rounds(monkeypatch):
    """Runs a chore, with no real pause, until it has paused three times."""

    async def run(chore):
        monkeypatch.setattr(
            asyncio, "sleep", AsyncMock(side_effect=[None, None, asyncio.CancelledError])
        )
        with pytest.raises(asyncio.CancelledError):
            await chore
        monkeypatch.undo()

    return run


@pytest.mark.parametrize("name", CHORES)
async def test_a_chore_logs_a_fault_and_comes_round_again(name, rounds, caplog):
    query = AsyncMock(side_effect=KeyError)
    await rounds(CHORES[name](SimpleNamespace(read=query, write=query)))
    assert len(caplog.records) == query.call_count > 1


async def test_one_faulty_evening_does_not_hold_up_the_next(rounds):
    faulty, sound = KeyError(), Mock(phase="break", break_ends=0, **{"schedule.break_seconds": 0})
    sound.phase_due.return_value = "break"
    store = SimpleNamespace(read=AsyncMock(side_effect=[["one", "other"], faulty, sound, []] * 2))
    await rounds(Steward(store, None, None).run(1))
    assert sound.phase_due.called


async def test_a_faulty_clock_causes_no_writes_while_it_is_left_alone(
    tmp_path, open_store, monkeypatch
):
    database = open_store(tmp_path)
    for change in under_way("a", "b").changes:
        database.write(games.save, [change])
    keeper, now = Timekeeper(Store(database), Mock(**{"open.side_effect": KeyError})), time.time()
    await keeper._check_all(await keeper._tick(now))
    assert await keeper._tick(now + 1) is None
    monkeypatch.setattr("twohearts._web.chores.timekeeper.time", Mock(monotonic=lambda: math.inf))
    assert isinstance(await keeper._tick(now + 100), clocks.Due)
