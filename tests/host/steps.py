"""What the host and the players do."""

from tests.devices.steps import named
from tests.harness.loopback import Person


def listed(host, group="everybody", search=""):
    return host.get(f"host/players?group={group}&search={search}")["items"]


def path_of(host, name):
    (found,) = listed(host, search=name)
    return f"host/players/{found['id']}"


def switch(host, path, on=True):
    return host.request("PUT", path, json={"on": on}).raise_for_status().json()


def table_for(server, name, other="North"):
    """A game, the person of this name who made it, and a nameless friend."""
    person, friend = named(server, name), Person(server)
    game = person.post("games", seats=[{"who": "here", "name": name}, {"who": "invited"}])["id"]
    friend.post(person.invitation(game), name=other)
    return game, person, friend


def names_at(page):
    return [seat["name"] for seat in page.state["seats"]]


async def until(page, holds):
    while not holds(page.state):
        await page.receive("state")


def refusal(answer):
    return answer.status_code, answer.json().get("code")
