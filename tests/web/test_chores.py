"""A server's background work outlives a fault that nobody foresaw."""

import asyncio
import math
from unittest.mock import AsyncMock, Mock

import pytest

from tests.club.test_clock import under_way
from tests.harness.in_process import site_on
from twohearts._features.account.clearing import Clearing
from twohearts._features.account.erasing import Eraser
from twohearts._features.contests.unsealing import Unsealing
from twohearts._features.evenings.cache import EveningCache
from twohearts._features.evenings.rounds import Rounds
from twohearts._features.moderation.attendance import Attendance
from twohearts._server.clock import Clock
from twohearts._server.door import Door
from twohearts._server.live.rooms import Rooms
from twohearts._server.live.sign_outs import KeyWatch
from twohearts._server.live.sweeper import Sweeper
from twohearts._server.live.timekeeper import Timekeeper
from twohearts._store import Database, Store
from twohearts._store.play import clocks, games

pytestmark = pytest.mark.anyio


@pytest.fixture
def services(tmp_path, open_store):
    return site_on(open_store(tmp_path), sweep_seconds=0.001).state.services


@pytest.fixture
def three_rounds(monkeypatch):
    """Runs a chore, with no real pause, until it has paused three times."""

    async def run(chore):
        monkeypatch.setattr(
            asyncio, "sleep", AsyncMock(side_effect=[None, None, asyncio.CancelledError])
        )
        with pytest.raises(asyncio.CancelledError):
            await chore.run()
        monkeypatch.undo()

    return run


@pytest.mark.parametrize(
    "chore", [Sweeper, Timekeeper, KeyWatch, Unsealing, Rounds, Attendance, Eraser, Clearing]
)
async def test_a_chore_logs_a_fault_and_comes_round_again(chore, services, three_rounds, caplog):
    services[Store].read = services[Store].write = query = AsyncMock(side_effect=KeyError)
    services[Door]._sockets.add(Mock(**{"visitor.players": ("a",)}))
    await three_rounds(services[chore])
    assert len(caplog.records) == query.call_count > 1


async def test_one_faulty_evening_does_not_hold_up_the_next(services, three_rounds):
    services[Store].read = AsyncMock(return_value=["faulty", "sound"])
    services[EveningCache].get = looked_at = AsyncMock(side_effect=[KeyError, None] * 3)
    await three_rounds(services[Rounds])
    looked_at.assert_called_with("sound")


async def test_a_faulty_clock_causes_no_writes_while_it_is_left_alone(services):
    for change in under_way("a", "b").changes:
        services[Database].write(games.save, [change])
    services[Rooms].submit = AsyncMock(side_effect=KeyError)
    keeper, now = services[Timekeeper], services[Clock].now()
    await keeper._check_all(await keeper._tick(now))
    assert await keeper._tick(now + 1) is None
    services[Clock].monotonic = lambda: math.inf
    assert isinstance(await keeper._tick(now + 100), clocks.Due)
