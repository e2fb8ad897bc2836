"""One player on several devices."""

import functools
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from tests.devices.steps import (
    choose,
    device_id,
    games_of,
    link_of,
    linked,
    named,
    owner,
    page_of,
    sign_out,
    use,
)
from tests.harness.loopback import Person, seat_two_friends
from tests.web.tables import caught_up
from twohearts._cli.serve import _greet
from twohearts._server.addresses import Addresses
from twohearts._server.identity import digest
from twohearts._store import schema

pytestmark = pytest.mark.anyio


async def test_a_link_brings_games_pads_and_preferences_to_another_server(servers):
    laptop, phone = named(servers[0], "Zoë"), Person(servers[1])
    game, pad = laptop.create("here"), laptop.post("pads", names=["", ""])["id"]
    choose(laptop, pace="quick")
    linked(laptop, phone)
    assert games_of(phone) == {game} and phone.get("pads")["items"][0]["id"] == pad
    assert (await phone.sit(game)).state["deal"]
    choose(phone, theme="dark")
    values = {"names": ["Zoë"], "pace": "quick", "theme": "dark"}
    assert laptop.get("me/preferences")["values"] == values
    assert [each.get("me/preferences")["isNative"] for each in (laptop, phone)] == [True, False]


def test_opening_a_link_names_the_player_and_changes_nothing(server, stored):
    laptop, phone = named(server, "Zoë"), Person(server)
    laptop.create("here")
    secret, before = link_of(laptop), stored()
    for path in ("/device", "/me", "/api/me", "/api/me/preferences"):
        server.http.get(path, headers={"Cookie": phone.cookie}).raise_for_status()
    preview = phone.post("sign-in/preview", secret=secret)
    assert [preview["player"][key] for key in ("name", "games", "owner")] == ["Zoë", 1, False]
    assert stored() == before and secret not in before


def test_of_many_who_use_a_link_at_once_one_gets_in(servers):
    secret, devices = link_of(Person(servers[0])), [Person(each) for each in servers * 3]
    with ThreadPoolExecutor(len(devices)) as threads:
        answers = threads.map(lambda device: use(device, secret).status_code, devices)
    assert sorted(answers) == [204] + [404] * 5


def test_a_link_lasts_ten_minutes(server, open_store):
    before, secret, after = time.time(), link_of(Person(server)), time.time()
    links, database = schema.device_links, open_store(server.store)
    ageing = update(links).where(links.c.id == digest(secret)).values(expires=links.c.expires - 600)
    expiry = database.write(lambda connection: connection.scalar(ageing.returning(links.c.expires)))
    assert before - 0.01 <= expiry <= after + 0.01
    assert use(Person(server), secret).status_code == 404


def test_somebody_elses_links_hand_nothing_over_and_can_be_undone(server):
    game, (sender, victim) = seat_two_friends(server)
    own, as_victim = victim.create("here"), page_of(victim)
    victim.request("PUT", "me/name", json={"name": "Secret name"})
    linked(sender, victim)
    assert games_of(sender) == games_of(victim) == {game}
    assert sender.request("GET", f"games/{own}").status_code == 404
    assert "Secret name" not in sender.request("GET", "me").text
    naming = {"changes": {"names": ["Secret name"]}}
    assert (
        victim.request("PATCH", "me/preferences", json=naming, headers=as_victim).status_code == 409
    )

    linked(Person(server), victim)
    sign_out(victim)
    sign_out(victim, by=sender)
    assert games_of(victim) == {game, own} and victim.get("me")["earlier"] == []


def test_a_page_left_open_cannot_sign_out_or_delete_the_player_that_came_back(server):
    sender, victim = Person(server), Person(server)
    own = victim.create("here")
    shown, device = linked(sender, victim).get("me"), device_id(victim)
    sign_out(victim, by=sender)
    assert victim.request("DELETE", f"me/devices/{device}").status_code == 404
    assert victim.request("DELETE", f"me?player={shown['id']}").json()["code"] == "other-player"
    assert games_of(victim) == {own}


def test_a_device_cannot_return_to_a_player_who_signed_it_out(server):
    laptop = Person(server)
    laptop.create("here")
    phone = linked(Person(server), linked(laptop))
    (away,) = (each["id"] for each in laptop.get("me")["devices"] if each["away"])
    laptop.request("DELETE", f"me/devices/{away}").raise_for_status()
    sign_out(phone)
    assert games_of(phone) == set()


async def test_signing_out_closes_that_devices_table_at_any_server_and_voids_its_links(servers):
    game, (laptop, _) = seat_two_friends(servers[0])
    phone = linked(laptop, Person(servers[1]))
    kept, lost, spare = await laptop.sit(game), await phone.sit(game), link_of(phone)
    sign_out(phone, by=laptop).raise_for_status()
    assert (await lost.receive("refused"))["cause"] == "signed-out"
    await lost.socket.wait_closed()
    assert (await caught_up(kept))["own"]["hand"]
    assert use(phone, spare).status_code == 404 and games_of(phone) == set()


async def test_using_a_link_closes_the_earlier_players_table(server):
    game, (sender, phone) = seat_two_friends(server)
    page = await phone.sit(game)
    linked(sender, phone)
    assert (await page.receive("refused"))["cause"] == "signed-out"


def test_a_stranger_can_do_nothing_in_anothers_name(server, stored):
    laptop, stranger = named(server, "Zoë"), named(server, "Kim")
    phone = linked(laptop, named(server, "Guest"))
    offer, player = phone.get("me")["earlier"][0]["id"], laptop.get("me/preferences")["player"]
    phone.request("PUT", f"me/merges/{offer}").raise_for_status()
    tries = [
        ("DELETE", f"me/devices/{device_id(phone)}", None),
        ("DELETE", f"me?player={player}", None),
        *((method, f"me/merges/{offer}", None) for method in ("PUT", "POST", "DELETE")),
        ("PATCH", f"me/preferences?player={player}", {"changes": {"pace": "quick"}}),
        *(("POST", f"sign-in/{way}", {"secret": player}) for way in ("preview", "link", "key")),
    ]
    before = stored()
    for somebody in (stranger, Person(server)):
        for method, path, body in tries:
            assert somebody.request(method, path, json=body).status_code in (404, 409), path
    changes = [("PUT", "me/name"), ("POST", "me/device-links"), ("POST", "me/recovery-code")]
    for method, path in [*changes, ("DELETE", "me"), ("GET", "me"), ("GET", "me/download")]:
        from_elsewhere = {"Origin": "https://other.example"}
        assert laptop.request(method, path, headers=from_elsewhere).status_code == 403
        cookieless = laptop.request(method, path, headers={"Cookie": ""}, json={"name": "X"})
        assert cookieless.status_code == 401, path
    assert stored() == before


def test_devices_and_earlier_players_are_limited(server):
    first = Person(server)
    latest = linked(first)
    for _ in range(3):
        latest = linked(latest)
    assert len(latest.get("me")["devices"]) == 4 and first.get("me")["player"] is None

    for _ in range(2):
        linked(Person(server), latest)
    secret = link_of(Person(server))
    assert use(latest, secret).json()["code"] == "too-many-players"
    assert use(first, secret).is_success


def test_a_bad_name_or_too_many_preferences_change_nothing(server):
    person = named(server, "Zoë")
    assert person.request("PUT", "me/name", json={"name": "x" * 25}).status_code == 400
    answers = [choose(person, **{name: "x" * 3000}).status_code for name in "abc"]
    assert answers == [204, 204, 400]
    assert person.get("me")["name"] == "Zoë" and "c" not in person.get("me/preferences")["values"]


def test_the_key_becomes_a_session_that_can_be_signed_out(server):
    laptop, desktop = owner(server), Person(server)
    owners, own = laptop.create("here"), desktop.create("here")
    desktop.request("POST", "sign-in/key", json={"secret": server.owner_key}).raise_for_status()
    assert server.owner_key not in laptop.cookie
    assert owners in games_of(desktop) and own not in games_of(desktop) | games_of(laptop)
    sign_out(desktop, by=laptop)
    assert games_of(desktop) == {own}


def test_preferences_may_be_of_any_depth_but_no_number_that_a_page_cannot_read(server):
    person, pad = named(server, "Zoë"), {"otherSettings": {"classic": {"target": 50}}}
    deep = functools.reduce(lambda inner, _: [inner], range(150), 0.5)
    choose(person, pad=pad, deep=deep).raise_for_status()
    for number in ("NaN", "1e999"):
        body = '{"changes": {"odd": ' + number + "}}"
        assert person.request("PATCH", "me/preferences", content=body).status_code == 400
    assert person.get("me/preferences")["values"] == {"names": ["Zoë"], "pad": pad, "deep": deep}
    assert person.get("me/download")["preferences"]["deep"] == deep


def test_behind_a_proxy_the_printed_key_is_in_the_fragment(capsys):
    _greet(Addresses(8028, public_origin="https://hearts.example"), "abc")
    printed = capsys.readouterr().out
    assert "https://hearts.example/#key=abc\n" in printed and "?key" not in printed
