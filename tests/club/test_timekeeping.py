"""Clocks in the store and on real servers: who fires them, and what time is charged."""

import asyncio
import time

import pytest

from tests.club.test_clock import DAY, under_way
from tests.harness.in_process import InProcessServer, wait_until
from tests.harness.loopback import Person
from tests.web.tables import wait_for
from twohearts._server.live.rooms import Rooms
from twohearts._store.play import clocks, games
from twohearts._table import decide
from twohearts._table.clock import countdown


class Servers:
    """Heartbeats by hand, at one table whose 30 seconds began at the time 1000."""

    def __init__(self, database, **options):
        self._database, self._in_touch = database, {"one": 1000, "other": 1000}
        sitting = under_way("a", "b", **options)
        for change in sitting.changes:
            database.write(games.save, [change])
        self.table = sitting.table

    def beat(self, now, *servers):
        for server in servers:
            beat = clocks.Beat(server, now, 1, self._in_touch.get(server))
            self._in_touch[server] = now
            due = self._database.write(clocks.beat, beat)
            if due.games:
                change = decide(self.table, due.command, now)
                self._database.write(games.save, [change])
                self.table = change.table

    def run(self, seconds, *servers):
        for now in seconds:
            self.beat(now, *servers)

    @property
    def deadline(self):
        return countdown(self.table).deadline


def test_a_clock_fires_once_both_servers_have_outlived_its_deadline(database):
    servers = Servers(database)
    servers.run(range(1002, 1030, 3), "one", "other")
    servers.beat(1030, "one")
    assert servers.deadline == 1030
    servers.beat(1030, "other")
    assert servers.table.outcome.reason == "timeout"
    assert database.read(clocks.next_alarm) is None


def test_a_server_that_dies_just_before_a_deadline_costs_nobody_the_game(database):
    servers = Servers(database)
    servers.run(range(1002, 1030, 3), "one", "other")
    servers.run(range(1030, 1040), "one")
    assert servers.deadline == 1030 + (1034 - 1029) + 10


@pytest.mark.parametrize("after", [("new",), ("new", "newer"), ("one", "other")])
def test_time_without_a_server_or_the_database_is_given_back_once(database, after):
    servers = Servers(database)
    servers.run([1002, 1004], "one", "other")
    servers.beat(5004, after[0])
    servers.run([5004.5, 5006], *after)
    told_twice = 10.5 if "other" in after else 0  # Its own pages were cut off for longer.
    assert servers.deadline == 5004 + 26 + 10 + told_twice


def test_a_server_killed_before_its_first_beat_charges_nothing(database):
    servers = Servers(database, clock=DAY)
    servers.beat(9000, "new")
    assert servers.deadline == 9000 + DAY + 10


def test_summaries_are_rebuilt_from_the_log(database):
    game = Servers(database).table.id
    database.write(lambda connection: connection.exec_driver_sql("DELETE FROM clocks"))
    database.write(games.summarise_again, [game])
    assert database.read(clocks.next_alarm) == 1030


@pytest.mark.anyio
async def test_a_server_calls_time_with_nobody_at_the_table(tmp_path):
    with InProcessServer(tmp_path, shortest_clock_seconds=1) as server:
        host, friend = Person(server), Person(server)
        seats = [{"who": "here"}, {"who": "invited"}]
        refused = host.request("POST", "games", json={"seats": seats, "clock": 0})
        assert "from 1 to 1,209,600 seconds" in refused.json()["error"]
        game = host.post("games", seats=seats, clock=1, rated=True)["id"]
        terms = friend.get(host.invitation(game))["terms"]
        assert terms == {"clock": 1, "rated": True, "public": False}
        began = time.time()
        friend.post(host.invitation(game))
        page = await host.sit(game)
        assert page.state["countdown"]["seats"] == [page.state["deal"]["turn"]]
        await page.socket.close()
        wait_until(lambda: server[Rooms].get(game).table.is_over)
        [summary] = friend.get("games")["items"]
        assert (summary["ending"], len(summary["timedOutSeats"])) == ("called-off", 1)
        assert summary["updated"] >= began + 2


@pytest.mark.anyio
async def test_a_clock_outlives_a_restart_that_takes_longer_than_it_gives(tmp_path):
    with InProcessServer(tmp_path, shortest_clock_seconds=1) as server:
        host = Person(server)
        game = host.post("lobby/tables", clock=2)["id"]
        Person(server).post(host.invitation(game))
        server.kill()
        await asyncio.sleep(5)
        server.start()
        page = await host.sit(game)
        state = await wait_for(page, lambda state: state["over"] or state["countdown"]["left"] > 0)
        assert not state["over"]
