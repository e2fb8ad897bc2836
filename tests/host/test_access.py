"""Who gets in, and who may do what."""

import re

import pytest
from click.testing import CliRunner

from tests.devices.steps import games_of, link_of, linked, merge, named, owner, use
from tests.harness.loopback import Page, Person, store_options
from tests.host.steps import listed, path_of, refusal, switch, table_for, until
from twohearts._cli.main import main
from twohearts._features.listed import FEATURES
from twohearts._server.app import api_routes
from twohearts._server.identity import digest
from twohearts._store.identity import roster

pytestmark = pytest.mark.anyio


def is_organiser(person):
    session = digest(person.cookie.partition("=")[2])
    return person.server.database.read(roster.access_of, session).is_organiser


def test_no_route_of_the_hosts_answers_a_guest_or_an_organiser(server, host):
    game, organiser, guest = table_for(server, "Organiser")
    player = switch(host, f"{path_of(host, 'Organiser')}/organiser")["id"]
    assert is_organiser(organiser) and is_organiser(host) and not is_organiser(guest)
    asked = [
        (method, "/api" + route.path.format(player=player, game=game))
        for route in api_routes(FEATURES)
        if route.path.startswith("/host")
        for method in route.methods - {"HEAD"}
    ]
    asked += [("GET", path) for path in ("/host", "/host?key=wrong")]
    asked += [(method, path) for path in ("/metrics", "/metrics/") for method in ("GET", "POST")]
    for cookie in (organiser.cookie, guest.cookie, ""):
        for method, path in asked:
            answer = server.http.request(
                method, path, headers={"Cookie": cookie}, json={"on": True}
            )
            assert answer.status_code == (404 if "metrics" in path else 403), (method, path)
    assert server.http.get("/host", headers={"Cookie": host.cookie}).status_code == 200


async def test_a_ban_closes_sockets_ends_games_and_holds_on_every_device(server, host):
    game, rude, friend = table_for(server, "Banned")
    phone, path, link = linked(rude), path_of(host, "Banned"), link_of(rude)
    alone = await phone.sit(rude.create("here"))
    watching = await friend.sit(game)
    switch(host, f"{path}/banned")
    assert (await alone.receive("refused"))["cause"] == "banned"
    await until(watching, lambda state: state["seats"][0]["open"])
    assert (await Page(await rude.connect(game)).receive("refused"))["cause"] == "banned"
    use(later := Person(server), link).raise_for_status()
    for device in (rude, phone, later):
        assert refusal(device.request("POST", "games", json={})) == (403, "banned")
    assert rude.get("me/download")["name"] == "Banned"
    assert [each["name"] for each in listed(host, "banned")] == ["Banned"]
    assert refusal(host.request("DELETE", "host/players/owner")) == (409, "not-the-owner")
    clean = named(server, "Clean")
    offer = f"me/merges/{linked(clean, phone).get('me')['earlier'][0]['id']}"
    phone.request("PUT", offer)
    assert refusal(clean.request("POST", offer)) == (409, "merge-banned")
    switch(host, f"{path}/banned", on=False)
    assert len(games_of(rude)) == 1


async def test_nobody_is_dealt_a_rematch_with_a_banned_player(server, host):
    game, rude, friend = table_for(server, "No rematch")
    own, theirs = await rude.sit(game), await friend.sit(game)
    await own.send(type="resign")
    await own.send(type="rematch")
    await until(theirs, lambda state: state["seats"][0]["wantsRematch"])
    switch(host, f"{path_of(host, 'No rematch')}/banned")
    await theirs.send(type="rematch")
    assert (await theirs.receive("refused"))["cause"] == "partner-banned"


def test_a_merge_makes_no_other_device_an_organisers(server, host):
    organiser, plain = named(server, "Runs events"), named(server, "Plain")
    switch(host, f"{path_of(host, 'Runs events')}/organiser")
    left_behind = linked(plain)
    merge(linked(organiser, plain), organiser)
    assert is_organiser(plain) and not is_organiser(left_behind)


async def test_members_by_link_only(server, host):
    member, stranger = named(server, "Member"), Person(server)
    game = member.create("invited")
    invitation, code = member.invitation(game), member.post("me/recovery-code")["secret"]
    link = switch(host, "host/members-only")["membersLink"]
    try:
        assert switch(host, "host/members-only")["membersLink"] == link
        for method, path in (("GET", invitation), ("POST", invitation), ("PUT", "me/name")):
            assert refusal(stranger.request(method, path, json={})) == (403, "members-only")
        turned_away = await Page(await stranger.connect(game)).receive("refused")
        assert turned_away["cause"] == "members-only"
        assert "withdrawn" in stranger.request("GET", "shared/none").json()["error"]
        assert games_of(linked(member)) == {game}
        assert stranger.post("sign-in/recovery-code", secret=code)["secret"]
        links = (link, host.post("host/members-link")["membersLink"])
        answers = [
            stranger.request("POST", "sign-in/members-link", json={"secret": each[-32:]})
            for each in links
        ]
        assert [answer.status_code for answer in answers] == [404, 204]
        assert stranger.post(invitation)["id"] == game
    finally:
        switch(host, "host/members-only", on=False)
    assert Person(server).create("here")


@pytest.mark.parametrize("where", ["page", "command line"])
async def test_a_new_key_signs_out_whoever_came_in_by_the_old(servers, server, host, where):
    thief = owner(server)
    second, link = linked(thief), link_of(thief)
    code, page = thief.post("me/recovery-code")["secret"], await thief.sit(thief.create("here"))
    if where == "page":
        key = host.post("host/key")["address"].partition("#key=")[2]
    else:
        run = CliRunner().invoke(main, ["key", "--change", *store_options(server.store)])
        key = run.stdout.strip()
    late = owner(server)
    for each in servers:
        each.owner_key = key
    assert (await page.receive("refused"))["cause"] == "signed-out"
    for person in (thief, second, late):
        assert person.request("GET", "host").status_code == 403
    assert use(Person(server), link).status_code == 404
    assert thief.request("POST", "sign-in/recovery-code", json={"secret": code}).status_code == 404
    assert host.request("GET", "host").is_success == (where == "page")
    assert re.fullmatch("[0-9a-f]{32}", key) and owner(server).get("host")
    assert CliRunner().invoke(main, ["key", *store_options(server.store)]).stdout == f"{key}\n"
