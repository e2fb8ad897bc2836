"""What a player has not seen stays until they have."""

import time

import pytest

from tests.contests.steps import resign
from tests.harness.in_process import InProcessServer
from tests.harness.loopback import Person
from tests.web.tables import caught_up, two_pages

pytestmark = pytest.mark.anyio


async def said_to(page):
    await page.send(type="follow_chat")
    return [(each["text"], each["unread"]) for each in (await page.receive("chat"))["messages"]]


async def test_a_greeting_waits_for_the_friend(server, south):
    page, north = await south.sit(game := south.create("invited")), Person(server)
    await page.send(type="say", text="Welcome")
    await caught_up(page)
    north.post(south.invitation(game))
    assert await said_to(await north.sit(game)) == [("Welcome", True)]


async def test_a_result_or_a_late_message_stays_on_the_start_page_until_it_is_seen(
    tmp_path, monkeypatch
):
    def news(person):
        return [
            (each["resultUnseen"], each["unread"]) for each in person.get("pending")["finished"]
        ]

    with InProcessServer(tmp_path) as server:
        game, (loser, winner), pages = await two_pages(server)
        await resign(pages[0])
        await pages[1].send(type="say", text="Good game")
        await caught_up(pages[1])
        real = time.time
        monkeypatch.setattr(time, "time", lambda: real() + 30 * 86_400)
        assert (news(winner), news(loser)) == ([(True, 0)], [(False, 1)])
        winner.request("PUT", f"games/{game}/result-seen").raise_for_status()
        await pages[0].send(type="mark_read", up_to=999)
        await caught_up(pages[0])
        assert (news(winner), news(loser)) == ([], [])
