"""A table's messages, over its socket."""

import asyncio
import json
import random

import pytest

from tests.harness.in_process import InProcessServer
from tests.harness.loopback import move_once
from tests.web.tables import refusal, two_pages

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with InProcessServer(tmp_path_factory.mktemp("data")) as running:
        yield running


async def follow(page):
    await page.send(type="follow_chat")
    return await page.receive("chat")


async def kinds_until_quiet(page):
    await page.send(type="ping")
    kinds = set()
    while (kind := json.loads(await page.socket.recv())["type"]) != "pong":
        kinds.add(kind)
    return kinds


def lines(chat):
    return [(m["text"], m["mine"], m["unread"]) for m in chat["messages"]]


async def test_messages_go_only_to_pages_that_ask_and_only_when_they_change(server):
    _, _, (mover, other) = await two_pages(server)
    version = mover.state["version"]
    await follow(mover)
    await mover.send(type="say", text="good\u202e luck")
    assert lines(await mover.receive("chat")) == [("good luck", True, False)]
    assert mover.state["version"] == version and "good luck" not in str(mover.state)
    assert "chat" not in await kinds_until_quiet(other)
    await move_once([mover, other], random.Random(0))
    assert "chat" not in await kinds_until_quiet(mover)
    await mover.send(type="rename", name="West")
    assert (await mover.receive("chat"))["messages"][0]["name"] == "West"
    assert (await refusal(mover, type="say", text="x" * 201))["cause"] == "message-too-long"


async def test_a_muted_players_words_are_not_sent_to_any_of_the_muters_pages(server):
    game, people, (muter, talker) = await two_pages(server)
    for page in (muter, talker):
        await follow(page)
    await muter.send(type="mute", seat=talker.state["seat"], on=True)
    assert (await muter.receive("chat"))["muted"] == [talker.state["seat"]]
    await talker.send(type="say", text="unwelcome")
    assert (await talker.receive("chat"))["muted"] == []
    assert "chat" not in await kinds_until_quiet(muter)
    assert people[0].get("games")["items"][0]["unread"] == 0
    elsewhere = await follow(await people[0].sit(game))
    assert (elsewhere["messages"], elsewhere["muted"]) == ([], [talker.state["seat"]])


async def test_messages_outlive_a_restart_with_their_unread_marks(server):
    game, people, (talker, _) = await two_pages(server)
    await follow(talker)
    for text in ("one", "two"):
        await talker.send(type="say", text=text)
        first = (await talker.receive("chat"))["messages"][0]
    reader = await people[1].sit(game)
    await follow(reader)
    await reader.send(type="mark_read", up_to=first["seq"])
    await reader.receive("chat")
    await asyncio.to_thread(server.kill)  # The pages must be able to answer its goodbye.
    server.start()
    assert [person.get("games")["items"][0]["unread"] for person in people] == [0, 1]
    returned = await follow(await people[1].sit(game))
    assert lines(returned) == [("one", False, False), ("two", False, True)]


async def test_a_message_reaches_a_page_at_another_server(postgres):
    store = postgres.new_database()
    with InProcessServer(store) as first, InProcessServer(store) as second:
        game, people, (talker, _) = await two_pages(first)
        reader = await people[1].at(second).sit(game)
        await follow(reader)
        await talker.send(type="say", text="one")
        assert lines(await reader.receive("chat")) == [("one", False, True)]
