"""A browser is one player, and a page acts only for the one that it was drawn for."""

import json

import pytest
from starlette.routing import Route
from websockets.asyncio.client import connect

from tests.devices.steps import choose, delete, games_of, linked, merge, named, owner, page_of
from tests.harness.loopback import Person
from twohearts._features.listed import FEATURES
from twohearts._server.app import api_routes

pytestmark = pytest.mark.anyio


def test_an_owner_who_was_another_player_by_mistake_deletes_only_the_owner(server):
    other, desktop = named(server, "Kim"), owner(server)
    game, pad = other.create("here"), other.post("pads", names=["", ""])["id"]
    linked(other, desktop).show_key(server.owner_key)
    assert game not in games_of(desktop) and desktop.get("me/preferences")["keptApart"] is None
    assert desktop.request("GET", f"games/{game}").status_code == 404
    delete(desktop)
    assert other.get("me")["name"] == "Kim" and games_of(other) == {game}
    assert other.get("pads")["items"][0]["id"] == pad


def test_the_owner_is_reminded_of_the_games_from_before_the_key_and_merges_them_alone(server):
    delete(owner(server))
    owner(server)  # Another device, which is not asked.
    desktop, laptop = named(server, "Zoë"), named(server, "Kim")
    game, _ = desktop.create("here"), laptop.create("here")
    choose(desktop, theme="dark")
    for browser in (desktop, laptop):
        browser.show_key(server.owner_key)
    shown = desktop.get("me/preferences")
    assert (shown["keptApart"]["name"], shown["values"]) == ("Zoë", {"theme": "dark"})
    merge(desktop, desktop)
    assert games_of(desktop) == {game} and desktop.get("me/preferences")["keptApart"] is None

    (kim,) = laptop.get("me")["earlier"]
    laptop.request("DELETE", f"me/merges/{kim['id']}").raise_for_status()
    assert kim["reminded"] and laptop.get("me/preferences")["keptApart"] is None
    assert len(laptop.get("me")["earlier"]) == 1


@pytest.mark.parametrize("was_a_player", [True, False])
def test_no_route_changes_anything_for_a_page_drawn_for_somebody_else(server, stored, was_a_player):
    browser = named(server, "Guest") if was_a_player else Person(server)
    stale = page_of(browser)
    linked(named(server, "Zoë"), browser)
    before, tried = stored(), 0
    for route in (each for each in api_routes(FEATURES) if isinstance(each, Route)):
        path = route.path_format.format_map(dict.fromkeys(route.param_convertors, 1))
        for method in (route.methods or {"POST"}) - {"GET", "HEAD"}:
            answer = browser.request(method, path[1:], json={}, headers=stale)
            assert (answer.status_code, answer.json().get("code")) == (409, "other-player"), path
            tried += 1
    assert tried > 40 and stored() == before


def test_a_newcomers_page_goes_on_as_the_player_that_it_made_but_not_as_the_owner(server):
    browser = Person(server)
    page = page_of(browser)

    def rename():
        return browser.request("PUT", "me/name", json={"name": "Kim"}, headers=page).status_code

    assert [rename(), rename()] == [200, 200]
    browser.show_key(server.owner_key)
    assert rename() == 409


async def test_a_socket_is_refused_to_a_page_drawn_for_somebody_else(server):
    zoe, browser = named(server, "Zoë"), named(server, "Guest")
    game, (stale,) = zoe.create("here"), page_of(browser).values()
    (fresh,) = page_of(linked(zoe, browser)).values()

    async def first_message(path, player):
        address = f"ws://127.0.0.1:{server.port}/api/{path}/socket?player={player}"
        cookie = {"Cookie": browser.cookie}
        async with connect(address, additional_headers=cookie, proxy=None) as socket:
            return json.loads(await socket.recv())

    for path in (f"games/{game}", "lobby"):
        assert (await first_message(path, stale))["cause"] == "other-player"
    assert (await first_message(f"games/{game}", fresh))["type"] == "table"


def test_two_players_who_typed_no_name_are_told_apart(server):
    first, second, typed = Person(server), Person(server), Person(server)
    for person in (first, second):
        person.create("here")
    typed.post("games", seats=[{"who": "here", "name": "Kim"}, {"who": "here"}])
    me = linked(first, second).get("me")
    names = {me["player"]["name"], me["earlier"][0]["player"]["name"]}
    assert len(names) == 2 and all(name.startswith("Player ") for name in names)
    assert typed.get("me")["player"]["name"] == "Kim"
