"""The link that shows anybody a game's review."""

import pytest

from tests.devices.steps import delete
from tests.harness.loopback import Person
from tests.web.tables import finish_hand, two_pages

pytestmark = pytest.mark.anyio

READINGS = ("", "/hands/0", "/hands/0/lines/3", "/takeaways/0")


def share(person, game):
    link = person.request("PUT", f"games/{game}/review-link").raise_for_status().json()["link"]
    return link.rpartition("/")[2]


def without_a_cookie(server, code, path="", method="GET"):
    return server.http.request(method, f"/api/shared/{code}{path}", headers={"Cookie": ""})


async def in_the_second_hand(server):
    game, people, pages = await two_pages(server)
    await pages[0].send(type="say", text="between us")
    state = await finish_hand(pages)
    await pages[0].send(type="next", version=state["version"])
    await pages[0].reach(state["version"] + 1)
    return game, people


async def test_a_link_shows_the_finished_hands_and_nothing_else(server):
    game, (maker, other) = await in_the_second_hand(server)
    code = share(maker, game)
    secrets = (game, maker.invitation(game).rpartition("/")[2], "between us")
    for path in READINGS:
        answer = without_a_cookie(server, code, path)
        assert answer.json() == maker.get(f"games/{game}{path}")
        assert not any(secret in answer.text + str(answer.headers) for secret in secrets)
    for path in ("/hands/1", "/hands/1/lines/0", "/record", "/invitation", "/review-link"):
        assert without_a_cookie(server, code, path).status_code == 404
    for method, path in (("DELETE", ""), ("POST", "/hands/0/practice")):
        assert without_a_cookie(server, code, path, method).status_code in (404, 405)
    assert other.get(f"games/{game}/review-link")["link"] is None
    for method in ("GET", "PUT", "DELETE"):
        assert Person(server).request(method, f"games/{game}/review-link").status_code == 404


async def test_only_its_maker_withdraws_a_link_and_it_goes_with_their_game_or_player(server):
    game, (maker, other) = await in_the_second_hand(server)
    code = share(maker, game)
    assert share(maker, game) == code and len(code) == 32
    other.request("DELETE", f"games/{game}/review-link")
    assert without_a_cookie(server, code).status_code == 200
    maker.request("DELETE", f"games/{game}/review-link")
    assert {without_a_cookie(server, code, path).status_code for path in READINGS} == {404}
    again, others = share(maker, game), share(other, game)
    assert len({code, again, others}) == 3
    maker.request("DELETE", f"games/{game}")
    assert without_a_cookie(server, again).status_code == 404
    assert without_a_cookie(server, others).status_code == 200
    game, (maker, _) = await in_the_second_hand(server)
    code = share(maker, game)
    delete(maker)
    assert without_a_cookie(server, code).status_code == 404


def test_there_is_no_link_before_a_hand_is_over(south):
    answer = south.request("PUT", f"games/{south.create('invited')}/review-link")
    assert (answer.status_code, answer.json()["code"]) == (409, "nothing-to-share")
