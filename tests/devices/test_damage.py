"""A damaged row of a player's stops neither their page, their download nor their erasure."""

import contextlib
import json
import sqlite3

import pytest

from tests.devices.steps import delete, link_of, linked, named, owner, player_of, use
from tests.harness.in_process import InProcessServer
from tests.harness.loopback import Person
from tests.host.steps import listed

JUNK = ["'{junk'", "x'ff00'", "'[1]'", "9e999", """'{"a":NaN}'""", "'é'"]
OWN_ROWS = {
    "players": ("id", ["preferences", "created", "seen", "name"]),
    "sessions": ("player", ["created", "seen", "label", "way", "shown", "merge_asked"]),
    "device_links": ("player", ["way", "expires"]),
    "recovery_codes": ("player", ["whole", "created", "session"]),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """SQLite, which keeps a value of any type in any column."""
    limits = dict.fromkeys(["sign_ins_per_minute", "tables_per_minute", "guesses_per_hour"], 9999)
    with InProcessServer(tmp_path_factory.mktemp("data"), **limits) as running:
        yield running


def damage(server, statement, *values):
    with contextlib.closing(sqlite3.connect(server.store / "twohearts.db")) as database, database:
        assert database.execute(statement, values).rowcount


def as_a_page_reads(person, path):
    text = person.request("GET", path).raise_for_status().text
    return json.loads(text, parse_constant=lambda constant: pytest.fail(f"{path} has {constant}"))


@pytest.mark.parametrize("table", OWN_ROWS)
@pytest.mark.slow
def test_a_damaged_row_of_the_players_own(server, table):
    host, (key, columns) = owner(server), OWN_ROWS[table]
    for junk in JUNK:
        person = named(server, "Zoë")
        game, code = person.create("here"), person.post("me/recovery-code")["secret"]
        away, link = linked(named(server, "Kim"), linked(person)), link_of(person)
        spoilt = ", ".join(f"{column} = {junk}" for column in columns)
        damage(server, f"UPDATE {table} SET {spoilt} WHERE {key} = ?", player_of(person))

        for path in ("me", "me/preferences"):
            as_a_page_reads(person, path)
            as_a_page_reads(away, path)
        as_a_page_reads(host, "host/players")
        assert listed(host, search="kim")
        assert use(Person(server), link).status_code == (404 if table == "device_links" else 204)
        guess = Person(server).request("POST", "sign-in/recovery-code", json={"secret": code})
        assert guess.status_code == (404 if table == "recovery_codes" else 201)
        assert [each["id"] for each in as_a_page_reads(person, "me/download")["games"]] == [game]
        assert person.request("PUT", "me/name", json={"name": "Mended"}).json()["name"] == "Mended"
        delete(person)
        assert person.get("me")["player"] is None and away.get("me")["name"] == "Kim"


def test_a_session_whose_player_is_lost_starts_afresh(server):
    person = named(server, "Zoë")
    damage(server, "UPDATE sessions SET player = 'lost' WHERE player = ?", player_of(person))
    assert person.create("here")


@pytest.mark.parametrize(
    "spoil",
    [
        "UPDATE logs SET events = events || 'junk' WHERE game = ?",
        "UPDATE logs SET events = events || 'junk' WHERE game = ? AND seq = 1",
        """UPDATE logs SET events = replace(events, '"deal"', '"dole"') WHERE game = ?""",
        "UPDATE games SET rules = '{' WHERE id = ?",
    ],
)
def test_a_damaged_game_stops_no_download_and_keeps_no_name(server, stored, spoil):
    host, leaver = Person(server), named(server, "Erasmus")
    game, whole = host.create("invited"), leaver.create("here")
    leaver.post(host.invitation(game), name="Erasmus")
    server.kill()
    damage(server, spoil, game)
    server.start()
    assert whole in [each["id"] for each in leaver.get("me/download")["games"]]
    player = player_of(leaver)
    delete(leaver)
    assert "Erasmus" not in stored() and player not in stored() and game in stored()
