"""What the host sees, and does to players and tables."""

import json
import logging
import random
import re

import pytest

from tests.devices.steps import choose, linked, merge, named
from tests.harness.in_process import wait_until
from tests.harness.loopback import Person, move_once
from tests.host.steps import listed, names_at, path_of, refusal, table_for, until
from twohearts._store.identity import roster

pytestmark = pytest.mark.anyio


def report(person, game, seat=0):
    return person.request("POST", f"games/{game}/seats/{seat}/report")


async def test_a_reported_name_is_changed_everywhere_and_stays_changed(server, host, caplog):
    caplog.set_level(logging.INFO, "twohearts")
    game, rude, friend = table_for(server, "Rude", other="Calm")
    own, theirs = await rude.sit(game), await friend.sit(game)
    assert report(friend, game).is_success and report(friend, game).is_success
    (reported,) = host.get("host/reports")["items"]
    assert (reported["name"], reported["reporters"]) == ("Rude", 1)
    assert [each["name"] for each in friend.get("me/download")["namesReported"]] == ["Rude"]
    player, before = reported["id"], friend.get("games")["items"][0]["updated"]
    host.request("PUT", f"host/players/{player}/name", json={"name": "Calm"}).raise_for_status()
    await until(theirs, lambda _: names_at(theirs) == ["Calm 2", "Calm"])
    (summary,) = friend.get("games")["items"]
    assert (summary["seats"][0]["name"], summary["updated"]) == ("Calm 2", before)
    assert host.get("host/reports")["items"] == [] and "renamed 'Rude'" in caplog.text

    await own.send(type="rename", name="Rude")
    assert (await own.receive("refused"))["cause"] == "name-fixed"
    assert refusal(rude.request("PUT", "me/name", json={"name": "Rude"})) == (409, "name-fixed")
    choose(rude, names=["Rude"]).raise_for_status()
    rude.post(
        "games", seats=[{"who": "here", "name": "Rude"}, {"who": "invited", "name": "Rude 2"}]
    )
    rude.post(friend.invitation(friend.create("invited")), name="Rude")
    fresh = named(server, "Fresh")
    merge(linked(fresh, rude), fresh)
    assert "Rude" not in json.dumps([rude.get(path) for path in ("games", "me", "me/preferences")])
    assert server.database.read(roster.names_of, [player]) == {player: "Calm"}

    host.request("DELETE", f"host/players/{player}/name").raise_for_status()
    assert rude.request("PUT", "me/name", json={"name": "Sorry"}).json()["name"] == "Sorry"


def test_reports_are_of_others_at_ones_own_table_and_are_bounded(server, host):
    reporter, answers = Person(server), []
    for name in ("Odd 1", "Odd 2", "Odd 3"):
        other = named(server, name)
        game = reporter.post(other.invitation(other.create("invited")))["id"]
        answers.append(report(reporter, game).status_code)
    assert answers == [204, 204, 409]
    assert {refusal(report(reporter, game, seat)) for seat in (1, 9)} == {(409, "nobody-to-report")}
    assert report(Person(server), game).status_code == 404
    for each in host.get("host/reports")["items"]:
        host.request("DELETE", f"host/reports/{each['id']}").raise_for_status()
    assert host.get("host/reports")["items"] == []


async def test_the_host_sees_who_is_on_and_closes_a_table_without_seeing_a_card(server, host):
    game, *people = table_for(server, "Watched")
    pages = [await person.sit(game) for person in people]
    await move_once(pages, random.Random(1))
    wait_until(lambda: listed(host, "on", "watched"))
    wait_until(lambda: all(s["present"] for s in host.get("host/tables")["items"][0]["seats"]))
    seen = json.dumps([host.get(f"host{part}") for part in ("", "/players", "/tables", "/reports")])
    assert game in seen and not re.search(r'"[2-9TJQKA][CDHS]"', seen)
    assert people[0].invitation(game)[-24:] not in seen and host.get("host")["bytesUsed"] > 0
    for _ in range(2):
        host.request("POST", f"host/tables/{game}/close").raise_for_status()
    await until(pages[1], lambda state: state["over"])
    assert (pages[1].state["outcome"]["reason"], pages[1].state["winner"]) == ("closed", None)
    await pages[1].send(type="rematch")
    assert (await pages[1].receive("refused"))["cause"] == "table-closed"
    assert game not in json.dumps(host.get("host/tables"))
    assert host.request("GET", f"games/{game}/record").status_code == 404


def test_a_closed_game_against_the_computer_is_no_loss(server, host):
    person = Person(server)
    host.request("POST", f"host/tables/{person.create('easy')}/close").raise_for_status()
    assert person.get("games")["items"][0]["over"] and person.get("results") == []


async def test_removing_a_player_leaves_their_partner_the_game(server, host):
    game, removed, friend = table_for(server, "Removed")
    pages = [await person.sit(game) for person in (removed, friend)]
    for _ in range(2):
        await move_once(pages, random.Random(1))
    host.request("DELETE", path := path_of(host, "Removed")).raise_for_status()
    await until(pages[1], lambda state: state["over"] and names_at(pages[1])[0] == "Former player")
    assert pages[1].state["winner"] == 1 and removed.get("me")["player"] is None
    assert host.request("GET", path).status_code == 404


def test_lists_come_a_page_at_a_time_and_a_search_is_plain_text(server, host):
    for number in range(26):
        named(server, f"Many {number}")
    pages = [host.get(f"host/players?search=many&offset={offset}") for offset in (0, 25)]
    assert [(len(page["items"]), page["more"]) for page in pages] == [(25, True), (1, False)]
    assert listed(host, search="%25") == listed(host, search="%00_") == []
    assert host.request("GET", "host/players?group=all").status_code == 400


def test_a_search_finds_whatever_name_the_list_shows_in_any_letter_case(server, host):
    nameless, typist = Person(server), Person(server)
    nameless.create("here")
    typist.post("games", seats=[{"who": "here", "name": "Straße"}, {"who": "here"}])
    named(server, "Élodie")
    tag = nameless.get("me")["player"]["name"]
    searches = {"élodie": "Élodie", "ELOD": "Élodie", "STRASSE": "Straße", tag.upper(): tag}
    for search, name in searches.items():
        assert [each["name"] for each in listed(host, search=search)] == [name]
