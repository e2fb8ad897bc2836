"""Letting others in while the server runs. 127.0.0.2 stands in for the home network."""

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.devices.steps import owner as owner_of
from tests.harness.in_process import InProcessServer, wait_until
from tests.harness.loopback import Person
from twohearts._server import addresses, ports
from twohearts._server.addresses import audience_of

pytestmark = pytest.mark.anyio

HOME = "127.0.0.2"
PUBLIC = "https://hearts.example"


@pytest.fixture(autouse=True)
def network(monkeypatch):
    found = [HOME]
    monkeypatch.setattr(addresses, "network_addresses", lambda: found)
    return found


@pytest.fixture
def server(tmp_path):
    with InProcessServer(tmp_path) as running:
        yield running


@pytest.fixture
def owner(server):
    return owner_of(server)


def switch_home(person, is_open):
    return person.request("PUT", "reach/home-network", json={"open": is_open})


def enter(person, address):
    return person.request("PUT", "reach/public-address", json={"address": address})


def link_of(person):
    return person.get(f"games/{person.create('invited')}/invitation")["link"]


def is_listening(server, address):
    try:
        return httpx.get(f"http://{address}:{server.port}", trust_env=False, timeout=60).is_success
    except httpx.ConnectError:
        return False


def answers_to_public(server):
    headers = {"Host": "hearts.example", "Origin": PUBLIC}
    return Person(server).request("GET", "choices", headers=headers).is_success


async def test_the_owner_lets_the_home_network_in_and_shuts_it_out_again(server, owner):
    assert not is_listening(server, HOME)
    for _ in range(2):
        assert switch_home(owner, True).json()["origin"] == f"http://{HOME}:{server.port}"
    assert is_listening(server, HOME) and not is_listening(server, "127.0.0.3")
    assert link_of(owner).startswith(f"http://{HOME}:{server.port}/join/")
    game, friend = owner.create("invited"), Person(server)
    friend.post(owner.invitation(game))
    at_the_server = await owner.sit(game)
    url = f"ws://{HOME}:{server.port}/api/games/{game}/socket"
    phone = await connect(url, additional_headers={"Cookie": friend.cookie}, proxy=None)
    assert "table" in await phone.recv()

    assert switch_home(owner, False).json()["controls"]["homeOrigin"] is None
    await phone.wait_closed()
    with pytest.raises(ConnectionClosed):
        await phone.send("{}")
    assert not is_listening(server, HOME) and link_of(owner).startswith(server.origin)
    await at_the_server.send(type="ping")
    await at_the_server.receive("pong")
    assert switch_home(owner, True).is_success and is_listening(server, HOME)


def test_a_laptop_that_moves_is_not_open_on_the_new_network_until_asked(server, owner, network):
    switch_home(owner, True)
    network[:] = ["127.0.0.3"]
    assert owner.get("reach")["origin"] == server.origin and not is_listening(server, "127.0.0.3")
    switch_home(owner, True)
    assert is_listening(server, "127.0.0.3") and not is_listening(server, HOME)


def test_a_home_network_that_cannot_be_opened_says_why(server, owner, network):
    with ports.listen_at(HOME, server.port):
        assert f"Cannot listen at {HOME}" in switch_home(owner, True).json()["error"]
    network.clear()
    assert "no home network" in switch_home(owner, True).json()["error"]
    assert owner.get("reach")["controls"]["homeOrigin"] is None


def test_an_address_on_the_internet_is_no_home_network(network, monkeypatch):
    network[:] = ["192.0.2.7"]
    assert addresses.home_network_address() == "192.0.2.7"
    monkeypatch.setattr("ipaddress.IPv4Address.is_global", True)
    assert addresses.home_network_address() is None


def test_nobody_but_the_owner_changes_anything_and_a_guest_is_told_the_truth(server, owner):
    guest = Person(server)
    assert switch_home(guest, True).status_code == enter(guest, PUBLIC).status_code == 403
    assert guest.get("reach")["audience"] == "computer" and not is_listening(server, HOME)
    enter(owner, PUBLIC)
    assert guest.request("DELETE", "reach/public-address").status_code == 403
    assert guest.get("reach") == owner.get("reach") | {"controls": None, "audience": "internet"}


def test_a_public_address_outlives_a_restart_until_it_is_cleared(store):
    with InProcessServer(store) as server:
        owner = owner_of(server)
        assert not answers_to_public(server)
        assert enter(owner, " Hearts.example/ ").json()["origin"] == PUBLIC
        assert answers_to_public(server)
        server.kill()
        server.start()
        assert answers_to_public(server) and link_of(owner).startswith(f"{PUBLIC}/join/")
        owner.request("DELETE", "reach/public-address")
        assert not answers_to_public(server) and link_of(owner).startswith(server.origin)


def test_a_public_address_holds_for_every_server_on_the_database(postgres):
    url = postgres.new_database()
    with InProcessServer(url) as first, InProcessServer(url) as second:
        enter(owner_of(first), PUBLIC)
        wait_until(lambda: answers_to_public(second))
        owner_of(second).request("DELETE", "reach/public-address")
        wait_until(lambda: not answers_to_public(first))


def test_a_mistyped_address_is_refused_and_the_last_one_stays(owner):
    enter(owner, PUBLIC)
    for typed in (
        *("", "https://", "two words", "ftp://a.example", "a.example/hearts", "a.example:port"),
        *("https://me@a.example", "https://[", "<b>.example", "a\0.example", "a." * 200 + "b"),
        *("hello", "https://hello", "hello.", "8028", "192.0.2", "hello:8028"),
    ):
        assert "Give an address like" in enter(owner, typed).json()["error"], typed
    assert owner.get("reach")["origin"] == PUBLIC
    for origin in ("http://192.0.2.7:8028", "https://[2001:db8::7]", "https://laptop.local"):
        assert enter(owner, origin).is_success and owner.get("reach")["origin"] == origin


def test_what_a_flag_has_set_stays(tmp_path):
    with InProcessServer(tmp_path, flags={"share": True, "public_origin": PUBLIC}) as server:
        owner = owner_of(server)
        assert "--share" in switch_home(owner, False).json()["error"]
        assert "--public-url" in enter(owner, "https://other.example").json()["error"]
        controls = owner.get("reach")["controls"]
        assert controls["homeByFlag"] and controls["publicByFlag"] and answers_to_public(server)


@pytest.mark.parametrize(
    ("audience", "hosts"),
    [
        ("computer", "127.0.0.1:8028 localhost hearts.localhost [::1]"),
        ("network", "192.0.2.7:8028 laptop laptop.local pi.home.arpa"),
        ("internet", "hearts.example laptop.tailnet.example:8443"),
    ],
)
def test_an_address_says_who_can_open_it(audience, hosts):
    assert {audience_of(f"http://{host}") for host in hosts.split()} == {audience}
