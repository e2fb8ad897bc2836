"""The daily deal. For speed, all tests but the last play two hands, against `medium`."""

import itertools
import statistics
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from tests.contests.steps import assert_sealed, cause_of_refusal, is_unsealed, resign
from tests.devices.steps import delete, linked, merge, named
from tests.harness.in_process import wait_until
from tests.harness.loopback import Person
from tests.web.tables import finish_hand, wait_for
from twohearts import make_bot
from twohearts._features.contests import schema
from twohearts._features.contests.contest import Contest
from twohearts._features.daily import daily, par
from twohearts._table import commands, decide
from twohearts._table.computer import Computer
from twohearts._table.setup import derived_seed

pytestmark = pytest.mark.anyio

DAY = timedelta(days=1)
HANDS = 2
_WEEKS = itertools.count()


@pytest.fixture
def today(clock, monkeypatch):
    """Noon on a day that no other test uses."""
    monkeypatch.setattr(daily, "LEVEL", "medium")
    monkeypatch.setattr(daily, "HANDS", HANDS)
    day = date(2040, 1, 1) + 7 * DAY * next(_WEEKS)
    clock(daily.end_of(day) - 12 * 3600)
    return day


async def play(person, hands=HANDS, game=None):
    """Returns the game, and its page."""
    game = game or person.post("daily")["id"]
    page = await person.sit(game)
    while len(page.state["sheet"]) < hands:
        if page.state["deal"]["result"]:
            await page.send(type="next", version=page.state["version"])
            await page.reach(page.state["version"] + 1)
        await finish_hand([page])
    return game, page


def scored(person, path="daily"):
    wait_until(lambda: person.get(path)["attempt"]["par"])
    return person.get(path)["attempt"]


def appear(person, name):
    person.request("PUT", "daily/listing", json={"listed": True, "name": name}).raise_for_status()


def standings(person, path="daily"):
    return [(row["place"], row["name"], row["mine"]) for row in person.get(path)["standings"]]


async def test_everybody_has_the_same_game_and_is_scored_against_par(servers, today, clock):
    south, north, quitter = map(Person, (*servers, servers[0]))
    game, page = await play(south, 1)
    assert [south.get("daily")["attempt"][key] for key in ("over", "par")] == [False, None]
    _, page = await play(south, game=game)
    _, twin = await play(north)
    assert page.state["outcome"]["reason"] == "hand-limit"
    assert (twin.state["sheet"], twin.state["deal"]) == (page.state["sheet"], page.state["deal"])
    attempt = scored(south)
    margins = [row["scores"][1] - row["scores"][0] for row in page.state["sheet"]]
    assert attempt["margins"] == margins and scored(north)["par"] == attempt["par"]
    assert attempt["score"] == pytest.approx(sum(margins) - sum(attempt["par"]))
    assert south.get("results") == [] and standings(south) == []

    await resign((await play(quitter, 0))[1])
    assert scored(quitter)["margins"] == [-20] * HANDS
    for person, name in ((quitter, "West"), (south, "South"), (north, "North")):
        appear(person, name)
    assert standings(north) == [(1, "South", False), (1, "North", True), (3, "West", False)]
    assert [person.get("daily")["streak"] for person in (south, quitter)] == [1, 0]
    south.request("PUT", "daily/listing", json={"listed": False})
    assert linked(north).get("me/download")["daily"] == {
        "listed": True,
        "attempts": [scored(north)],
    }
    delete(quitter)
    assert standings(south) == [(1, "North", False)]
    results = schema.contest_results
    kept = results.select().where(results.c.contest == daily.contest_id(today))
    assert len(servers[0].database.read(lambda c: c.execute(kept).all())) == 2

    clock(daily.end_of(today) + 1)
    assert (await play(north, 1))[1].state["deal"]["plays"] != twin.state["deal"]["plays"]
    assert standings(south, f"daily/{today}") == [(1, "North", False)]
    for day in (today + 2 * DAY, "yesterday"):
        assert south.request("GET", f"daily/{day}").status_code == 404


async def test_a_game_has_no_help_and_is_sealed_until_the_day_turns(server, today, clock):
    person, slow = Person(server), Person(server)
    game, page = await play(person, 1)
    await page.send(type="next", version=page.state["version"])
    await wait_for(page, lambda state: state["own"]["legal"])
    for kind in ("hint", "undo"):
        assert await cause_of_refusal(page, type=kind, version=page.state["version"]) == "contest"
    assert await cause_of_refusal(page, type="count_cards") == "contest"
    assert_sealed(person, game)
    await resign(page)
    assert await cause_of_refusal(page, type="rematch") == "contest"
    unfinished, _ = await play(slow, 1)
    assert_sealed(person, game)

    clock(daily.end_of(today) + 1)
    wait_until(lambda: is_unsealed(person, game))
    assert person.request("PUT", f"games/{game}/review-link").is_success
    assert not person.get("daily")["otherDays"][0]["sealed"]
    assert_sealed(slow, unfinished)


async def test_nothing_gives_a_second_attempt_or_loses_a_result(servers, today):
    person = named(servers[0], "South")
    with ThreadPoolExecutor(4) as tabs:
        games = set(tabs.map(lambda server: person.at(server).post("daily")["id"], servers * 2))
    (game,) = games
    _, page = await play(person, 1, game)
    south, north = page.state["sheet"][0]["scores"]
    person.request("DELETE", f"games/{game}").raise_for_status()
    assert person.request("POST", "daily").json()["code"] == "daily-played"
    first = scored(person)
    assert (first["game"], first["margins"]) == (None, [north - south, -20])

    other = named(servers[1], "North")
    await play(other, 0)
    appear(other, "North")
    merge(linked(other, person), other)
    assert other.get("daily")["attempt"] == first
    assert other.request("POST", "daily").status_code == 409
    assert [row["score"] for row in other.get("daily")["standings"]] == [first["score"]]


async def test_a_game_may_end_after_its_day_and_counts_for_an_hour(server, today, clock):
    prompt, late = Person(server), Person(server)
    games = [person.post("daily")["id"] for person in (prompt, late)]
    clock(daily.end_of(today) + daily.GRACE_SECONDS - 600)
    await play(prompt, game=games[0])
    clock(daily.end_of(today) + daily.GRACE_SECONDS + 1)
    await play(late, game=games[1])
    appear(prompt, "South")
    appear(late, "North")
    assert scored(late, f"daily/{today}")["score"] == scored(prompt, f"daily/{today}")["score"]
    assert standings(late, f"daily/{today}") == [(1, "South", False)]
    assert [person.get("daily")["streak"] for person in (prompt, late)] == [1, 0]
    await play(prompt)
    for days, streak in ((1, 2), (2, 2), (3, 0)):
        clock(daily.end_of(today + days * DAY) - 60)
        assert prompt.get("daily")["streak"] == streak


def test_par_is_what_expert_makes_at_the_real_table():
    contest, margins = Contest("daily/2040-01-01", 7, daily.HANDS), []
    for seed in range(3):
        table = daily.open_attempt(contest, "south", "South", 0).table
        south = make_bot("expert", derived_seed(f"par {seed}", contest.seed))
        north = Computer(table, 1, make_bot)
        while (seat := table.deal.turn) is not None:
            own = None if seat else commands.Play(0, south.choose_card(table.view(0)))
            table = decide(table, own or north.choose(table), 0).table
        margins.append(table.totals[1] - table.totals[0])
    assert par.play_out(contest, 0, range(3)) == margins
    assert par.par_of(margins) == round(statistics.mean(margins), 1)
