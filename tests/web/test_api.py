"""Records, practice, history and the score pad, over HTTP."""

from pathlib import Path

import pytest

from tests.web.tables import finish_hand, my_turn

RECORD = (Path(__file__).parents[1] / "data/record-v1.txt").read_text(encoding="utf-8")


def upload(person, content):
    return person.request("POST", "records", content=content)


def test_an_uploaded_record_downloads_as_it_was(south):
    game = upload(south, RECORD.replace("\n", "\r\n").encode("utf-16")).json()["id"]
    assert south.request("GET", f"games/{game}/record").text == RECORD


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [
        (RECORD.replace("hand 1", "hand one two").encode(), 400, "ine 5"),
        (b"x" * 2_000_000, 413, "too large"),
        (b"\xff\x00\x01", 400, "not text"),
    ],
    ids=["wrong line", "too large", "not text"],
)
def test_a_bad_upload_is_explained_and_stores_nothing(south, content, status, words):
    answer = upload(south, content)
    assert answer.status_code == status and words in answer.json()["error"]
    assert south.get("games")["items"] == []


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"seats": [{"who": "here"}]}, "need 2 seats"),
        ({"seats": [{"who": "here"}, {"who": "open-hand"}]}, "no level"),
        ({"seats": [{"who": "here"}, {"who": "os:system"}]}, "no level"),
        ({"seats": [], "settings": {"target": 0}}, "target must be"),
        ({"seats": "two"}, "malformed"),
    ],
)
def test_a_bad_new_game_is_explained(south, body, words):
    assert words in south.request("POST", "games", json=body).json()["error"]


@pytest.mark.anyio
async def test_a_hand_can_be_tried_again_or_from_the_other_side(south):
    game = south.create("easy", target=1)
    await finish_hand([await south.sit(game)])
    review = south.get(f"games/{game}/hands/0")
    at = [at for at, play in enumerate(review["plays"]) if play["seat"] == 0][4]
    again = await south.sit(south.post(f"games/{game}/hands/0/practice", seat=0, plays=at)["id"])
    assert len(again.state["deal"]["plays"]) == at
    assert set(again.state["own"]["legal"]) == set(review["plays"][at]["values"])
    swapped = await south.sit(south.post(f"games/{game}/hands/0/practice", seat=1)["id"])
    assert (await my_turn(swapped))["own"]["hand"] == review["dealt"][1]
    assert (await finish_hand([swapped]))["over"]


@pytest.mark.anyio
async def test_history_counts_results_and_grades_hands(south):
    game = south.create("easy", target=1000)
    page = await south.sit(game)
    await finish_hand([page])
    await page.send(type="resign")
    await page.receive("state")
    assert south.get("results") == [{"level": "easy", "games": 1, "wins": 0, "helped_wins": 0}]
    plays = south.get(f"games/{game}/hands/0")["plays"]
    (hand,) = south.get("progress")
    assert hand["cost"] == pytest.approx(sum(play["cost"] for play in plays if play["seat"] == 0))
    south.request("DELETE", f"games/{game}")
    assert "deleted" in (await page.receive("refused"))["reason"]
    assert south.get("games")["items"] == south.get("progress") == []


def test_a_pad_refuses_a_stale_or_impossible_entry(south):
    pad = south.post("pads", names=["", ""])

    def enter(version, hearts):
        body = {"version": version, "tally": {"hearts": hearts, "queen": 0}}
        return south.request("PUT", f"pads/{pad['id']}/hands/0", json=body)

    assert "the deck has 7" in enter(0, [4, 4]).json()["error"]
    assert enter(0, [3, 4]).json()["totals"] == [16, 4]
    assert enter(0, [2, 5]).status_code == 409
    assert enter(1, [2, 5]).json()["totals"] == [15, 5]
