"""What the tests of the daily deal and of evenings share."""

from tests.web.tables import refusal, wait_for

WAYS_OUT = (
    ("GET", ""),
    ("GET", "/hands/0"),
    ("GET", "/hands/0/lines/1"),
    ("GET", "/takeaways/0"),
    ("GET", "/record"),
    ("PUT", "/review-link"),
    ("POST", "/hands/0/practice"),
)


def assert_sealed(person, game):
    for method, path in WAYS_OUT:
        answer = person.request(method, f"games/{game}{path}", json={"seat": 0, "plays": None})
        assert (answer.status_code, answer.json().get("code")) == (409, "sealed"), path
    download = next(each for each in person.get("me/download")["games"] if each["id"] == game)
    assert download["record"] is None and download["sealed"]
    assert game not in {hand["game"] for hand in person.get("progress")}
    assert person.post("mistakes") == {"due": 0, "more": False}
    assert person.request("POST", f"mistakes/{game}/0/1", json={"card": "2C"}).status_code == 404


def is_unsealed(person, game):
    return person.request("GET", f"games/{game}/record").is_success


async def resign(page):
    await page.send(type="resign")
    await wait_for(page, lambda state: state["over"])


async def cause_of_refusal(page, **message):
    return (await refusal(page, **message)).get("cause")
