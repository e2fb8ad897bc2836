"""Coming back with no device left."""

import pytest
from sqlalchemy import update

from tests.devices.steps import games_of, linked, merge, named, sign_out, use
from tests.harness.loopback import Person
from twohearts._features.account.recovery_codes import new_code
from twohearts._store import schema


def guess(device, code, address):
    """The address is as a proxy on this machine would report it."""
    headers = {"X-Forwarded-For": address}
    return device.request("POST", "sign-in/recovery-code", json={"secret": code}, headers=headers)


def test_a_code_as_people_type_it_brings_a_player_back(servers, stored):
    lost, new = named(servers[0], "Zoë"), Person(servers[1])
    games, code = {lost.create("here")}, lost.post("me/recovery-code")["secret"]
    since = new.create("here")
    sign_out(lost)
    assert all(secret not in stored() for secret in (code, code.replace("-", "")[:12]))
    assert code not in lost.request("GET", "me").text
    typed = f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n"
    secret = guess(new, typed, "192.0.2.1").json()["secret"]
    assert games_of(new) == {since}
    use(new, secret).raise_for_status()
    assert games_of(new) == games
    merge(new, new)  # There is no other device to confirm on.
    assert games_of(new) == games | {since}


def test_after_a_recovery_a_merge_does_not_ask_for_the_device_that_is_lost(server):
    lost, new = Person(server), Person(server)
    games, code = {lost.create("here"), new.create("here")}, lost.post("me/recovery-code")["secret"]
    use(new, guess(new, code, "192.0.2.6").json()["secret"]).raise_for_status()
    merge(new, new)
    assert games_of(new) == games


@pytest.mark.parametrize("is_maker_noted", [True, False])
def test_signing_a_device_out_ends_a_code_that_it_made(server, open_store, is_maker_noted):
    laptop = Person(server)
    thief = linked(laptop)
    code, later = thief.post("me/recovery-code")["secret"], linked(laptop)
    if not is_maker_noted:
        forget = update(schema.recovery_codes).values(session=None)
        open_store(server.store).write(lambda connection: connection.execute(forget))
    sign_out(later, by=laptop)
    earned = guess(thief, code, "192.0.2.7").json()["secret"]
    linked(Person(server), thief)  # It is another player for now.
    (away,) = (each for each in laptop.get("me")["devices"] if each["away"])
    laptop.request("DELETE", f"me/devices/{away['id']}").raise_for_status()
    assert away["knowsRecoveryCode"] and guess(thief, code, "192.0.2.7").status_code == 404
    assert use(thief, earned).status_code == 404


def test_a_new_code_ends_the_old_one(server):
    person = Person(server)
    old, new = (person.post("me/recovery-code")["secret"] for _ in range(2))
    assert [guess(person, code, "192.0.2.2").status_code for code in (old, new)] == [404, 201]


def test_guesses_are_limited_across_servers_and_do_not_lock_the_player_out(servers):
    code = Person(servers[0]).post("me/recovery-code")["secret"]
    answers = [guess(Person(each), new_code(), "192.0.2.3").status_code for each in servers * 2]
    assert answers == [404, 404, 404, 429]
    assert guess(Person(servers[0]), code, "192.0.2.3").status_code == 201


def test_somebody_with_half_of_a_code_gets_no_more_tries(servers):
    code = Person(servers[0]).post("me/recovery-code")["secret"]
    tries = [*(code[:15] + new_code()[15:] for _ in range(3)), code]
    answers = map(guess, map(Person, servers * 2), tries, ["192.0.2.4"] * 4)
    assert [answer.status_code for answer in answers] == [404, 404, 404, 429]
    assert guess(Person(servers[0]), code, "192.0.2.5").status_code == 201
