"""Partners and "Play again", as a page asks for them."""

import contextlib
import sqlite3

import pytest

from tests.devices.steps import delete
from tests.harness.in_process import InProcessServer
from tests.harness.loopback import Person
from tests.web.tables import finish_hand, two_pages, wait_for

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with InProcessServer(tmp_path_factory.mktemp("data"), games_per_player=2) as running:
        yield running


async def partners(server):
    """Two people whose one game the first has resigned, after a hand."""
    _, people, pages = await two_pages(server)
    await finish_hand(pages)
    await pages[0].send(type="resign")
    await wait_for(pages[1], lambda state: state["over"])
    return people, pages, f"partners/{people[0].get('partners')[0]['key']}"


async def test_a_partners_figures_add_up_and_name_no_player(server):
    (loser, _), (page, _), path = await partners(server)
    partner, graded = loser.get(path), loser.get(f"{path}/hands")
    assert (partner["own"]["wins"], partner["theirs"]["wins"], partner["hands"]) == (0, 1, 1)
    (hand,), seat = graded["hands"], page.state["seat"]
    scores = page.state["sheet"][0]["scores"]
    assert hand["skill"] + hand["luck"] == pytest.approx(scores[1 - seat] - scores[seat], abs=0.1)
    with contextlib.closing(sqlite3.connect(server.store / "twohearts.db")) as connection:
        ids = [row[0] for row in connection.execute("SELECT player FROM seats")]
    assert ids and not any(each in str([partner, graded]) for each in ids)
    for method, tail in (("GET", ""), ("GET", "/hands"), ("POST", "/games")):
        assert Person(server).request(method, path + tail).status_code == 404


async def test_play_again_seats_both_and_tells_the_last_table(server):
    (presser, other), (_, still_there), path = await partners(server)
    game = presser.post(f"{path}/games")["id"]
    assert presser.post(f"{path}/games")["id"] == game == other.get("partners")[0]["going"]
    assert (await wait_for(still_there, lambda state: state["rematch"]))["rematch"] == game
    assert game in str(other.get("pending"))
    assert (await other.sit(game)).state["canGiveBack"]


async def test_play_again_needs_room_in_both_histories(server):
    people, _, path = await partners(server)
    for person, reason in zip(people, ("can keep 2 games", "has no room"), strict=True):
        filler = person.create("here")
        answer = people[0].request("POST", f"{path}/games")
        assert answer.status_code == 429 and reason in answer.json()["error"]
        person.request("DELETE", f"games/{filler}")


async def test_a_deleted_player_is_no_partner(server):
    (left, gone), _, path = await partners(server)
    delete(gone)
    answer = left.request("POST", f"{path}/games")
    assert answer.status_code == 404 and "deleted their player" in answer.json()["error"]
    assert left.get("partners") == []
