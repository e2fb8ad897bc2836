"""Results where a contest meets a no-show, a new name, a deletion or the host."""

from datetime import date, timedelta

import pytest

from tests.club.test_one_short_clock import run_out
from tests.contests.test_evenings import Evening
from tests.devices.steps import delete, owner
from tests.harness.in_process import wait_until
from tests.harness.loopback import Person
from twohearts._features.contests.contest import Result
from twohearts._features.daily import daily
from twohearts._features.evenings import evenings
from twohearts._store.play import games

pytestmark = pytest.mark.anyio

TODAY, DAY = date(2040, 1, 10), timedelta(days=1)


async def test_a_no_show_scores_nothing_and_only_an_opponent_who_came_gets_60(server):
    evening, read = Evening(server, rounds=1), server.database.read
    evening.run("PUT", "/rounds/1")
    empty, half = evening.tables()
    games_of = {name: evening.game_of(name) for name in (*empty, *half)}
    waiter = half[1 - read(games.load, games_of[half[0]]).deal.turn]
    await evening.pages([waiter])
    wait_until(lambda: read(games.load, games_of[waiter]).arrived)
    for name in (empty[0], waiter):
        run_out(server, games_of[name])
    assert evening.scores() == dict.fromkeys(games_of, 0) | {waiter: 60}
    assert read(games.load, games_of[waiter]).outcome.reason == "timeout"


def test_final_standings_are_final_and_rank_only_those_who_had_a_seat(server):
    evening = Evening(server)
    evening.run("PUT", "/rounds/1")
    evening.admit("Northwest")
    evening.run("POST", "/end")
    evening.run("POST", "/rounds/1/close")
    final = evening.seen()["standings"]
    assert {row["name"] for row in final} == {"=South", "North", "West", "East"}
    evening.people["North"].request("PUT", "me/name", json={"name": "East"}).raise_for_status()
    evening.run("PUT", "/entrants/1", json={"admitted": False})
    assert evening.seen()["standings"] == final


def test_entrants_who_delete_themselves_before_a_round_leave_no_row(server):
    evening = Evening(server, names=["North"])
    for _ in range(3):
        evening.enter(visitor := Person(server), "West").raise_for_status()
        delete(visitor)
    rows = server.database.read(lambda c: c.execute(evenings.entrants.select()).all())
    assert [row.name for row in rows if evening.path.endswith(row.evening)] == ["North"]


def test_looks_at_an_evening_share_one_reading_until_it_changes(server, monkeypatch):
    evening, loads, load = Evening(server), [], evenings.load
    monkeypatch.setattr("twohearts._features.evenings.cache._KEPT_SECONDS", 600)
    monkeypatch.setattr(evenings, "load", lambda *args: loads.append(args[1]) or load(*args))
    for person in evening.people.values():
        assert evening.seen(person)["ready"] == 4
    assert sum(map(evening.path.endswith, loads)) == 1
    evening.people["West"].request("DELETE", f"{evening.path}/entry").raise_for_status()
    assert evening.seen()["ready"] == 3


def test_a_daily_deal_that_the_host_closes_does_not_count(server):
    person = Person(server)
    person.request("PUT", "daily/listing", json={"listed": True, "name": "Closed"})
    game = person.post("daily")["id"]
    owner(server).request("POST", f"host/tables/{game}/close").raise_for_status()
    seen = person.get("daily")
    assert (seen["attempt"]["void"], seen["attempt"]["score"], seen["attempt"]["margins"]) == (
        True,
        None,
        [],
    )
    assert not any(row["mine"] for row in seen["standings"] or ())


@pytest.mark.parametrize(
    ("yesterday", "minutes_into_today", "streak"),
    [("in play", 59, 2), ("in play", 61, 0), ("closed", 61, 2), ("resigned", 1, 0)],
)
def test_a_streak_waits_for_a_game_that_can_still_keep_it(yesterday, minutes_into_today, streak):
    def attempt(days_ago, **result):
        return daily.Attempt(TODAY - days_ago * DAY, "a", "game", False, Result(**result))

    played = [attempt(days, scores=((0, 20),) * daily.HANDS, ended=1) for days in (2, 3)]
    result = {"in play": {}, "closed": {"ended": 1}, "resigned": {"ended": 1, "forfeited": (0,)}}
    now = daily.end_of(TODAY - DAY) + 60 * minutes_into_today
    assert daily.streak([attempt(1, **result[yesterday]), *played], now) == streak
