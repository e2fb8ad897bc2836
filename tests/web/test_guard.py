"""Other sites, other people and proxies."""

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from benchmarks.loopback import Person
from twohearts import Rules
from twohearts._table import OWNER, Seat, Store, Table
from twohearts._web import addresses
from twohearts._web.addresses import Addresses, read_origin
from twohearts._web.app import make_app
from twohearts._web.limits import Limits
from twohearts._web.site import Site

pytestmark = pytest.mark.anyio

NEW_GAME = {"seats": [{"who": "here"}, {"who": "invited"}]}


async def visitor(data_dir, origin, served_as):
    """A browser at a site in this process, which opens no socket."""
    app = make_app(Site(Store.open(data_dir), served_as, Limits(), {}))
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url=origin)
    await client.get("/")
    return client


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null"])
async def test_a_page_from_another_origin_cannot_act(south, origin):
    game = south.create("easy")
    with pytest.raises(InvalidStatus, match="403"):
        await south.connect(game, origin=origin)
    assert south.request("DELETE", f"games/{game}", headers={"Origin": origin}).status_code == 403
    assert south.get("games")["items"][0]["id"] == game


def test_a_strangers_name_for_this_machine_is_refused(south):
    assert south.request("GET", "games", headers={"Host": "other.example"}).status_code == 400


@pytest.mark.parametrize("path", ["/", "/static/js/main.js", "/api/choices", "/nowhere"])
def test_every_answer_has_a_strict_policy(server, path):
    policy = server.http.get(path).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_only_the_key_shows_the_terminals_games(server):
    seats = [Seat("South", player=OWNER), Seat("North", level="easy")]
    game = Table.create(Store.open(server.data_dir), Rules(), seats).id

    def games_seen_with(key):
        person = Person(server)
        person.show_key(key)
        return [item["id"] for item in person.get("games")["items"]]

    assert games_seen_with(server.owner_key) == [game]
    assert games_seen_with("0" * 32) == games_seen_with("é") == []


def test_one_browser_neither_sees_nor_deletes_anothers_games(server, south):
    game, other = south.create("easy"), Person(server)
    pad = south.post("pads", names=["", ""])["id"]
    assert other.get("games")["items"] == other.get("pads")["items"] == []
    other.request("DELETE", f"games/{game}")
    other.request("DELETE", f"pads/{pad}")
    assert len(south.get("games")["items"]) == len(south.get("pads")["items"]) == 1


async def test_behind_a_proxy_links_and_cookies_are_for_the_public_address(tmp_path):
    origin = read_origin("https://Hearts.example:443/")
    client = await visitor(tmp_path, origin, Addresses(8028, public_origin=origin))
    game = (await client.post("/api/games", json=NEW_GAME, headers={"Origin": origin})).json()["id"]
    link = (await client.get(f"/api/games/{game}/invitation")).json()["link"]
    assert link.startswith("https://hearts.example/join/")
    assert game not in link and client.cookies["twohearts"] not in link
    assert "Secure" in (await client.get("/")).headers["Set-Cookie"]


@pytest.mark.parametrize(("share", "host"), [(True, "192.0.2.7"), (False, "127.0.0.1")])
async def test_the_link_is_for_the_network_only_when_shared(tmp_path, monkeypatch, share, host):
    monkeypatch.setattr(addresses, "network_addresses", lambda: ["192.0.2.7"])
    served_as = Addresses(8028, share)
    client = await visitor(tmp_path, served_as.local_origin, served_as)
    game = (await client.post("/api/games", json=NEW_GAME)).json()["id"]
    invitation = (await client.get(f"/api/games/{game}/invitation")).json()
    assert invitation["link"].startswith(f"http://{host}:8028/join/")
    assert invitation["reachable"] is share is served_as.allows_host("192.0.2.7:8028")
