"""Killing a server or its database while tables play, and counting the damage."""

import asyncio
import contextlib
import random
from typing import NamedTuple

import httpx
from websockets.exceptions import ConnectionClosed

from tests.harness.loopback import (
    Json,
    Page,
    Person,
    Server,
    move_once,
    seat_two_friends,
)
from tests.harness.postgres import PostgresServer


class Damage(NamedTuple):
    acknowledged: int
    """Moves, over all tables and kills."""
    tables_behind: int
    """How often a table came back without something that a page had been told."""
    seats_doubled: int
    """How often two people who raced for one seat both came away with it, or lost one they had."""


def has_lost(told: Json, found: Json) -> bool:
    """Whether a state lacks part of one that was sent before it."""
    if found["version"] < told["version"] or found["sheet"][: len(told["sheet"])] != told["sheet"]:
        return True
    plays = told["deal"]["plays"]
    same_hand = found["deal"]["number"] == told["deal"]["number"]
    return bool(same_hand and found["deal"]["plays"][: len(plays)] != plays)


async def _play_flat_out(pages: list[Page], rng: random.Random) -> None:
    # A move is refused if the database stays away too long.
    with contextlib.suppress(ConnectionClosed, RuntimeError):
        while not pages[0].state["over"]:
            await move_once(pages, rng)


async def _hang_up(page: Page) -> None:
    """What was already on its way counts as shown too."""
    closing = asyncio.create_task(page.socket.close())
    with contextlib.suppress(ConnectionClosed, RuntimeError):
        while True:
            await page.receive("state")
    await closing


async def _take_seat(person: Person, invitation: str, delay: float) -> bool:
    await asyncio.sleep(delay)
    try:
        return (await asyncio.to_thread(person.request, "POST", invitation, json={})).is_success
    except httpx.TransportError:  # The kill came first.
        return False


async def kill_under_load(
    server: Server, victim: Server | PostgresServer, kills: int, tables: int, seed: int
) -> Damage:
    rng = random.Random(seed)
    games = [seat_two_friends(server, target=1000) for _ in range(tables)]
    rooms = [[await person.sit(game) for person in people] for game, people in games]
    acknowledged = behind = doubled = 0
    for _ in range(kills):
        host, takers, delay = (
            Person(server),
            [Person(server), Person(server)],
            rng.uniform(0.05, 0.5),
        )
        invitation, head_start = host.invitation(host.create("invited")), rng.uniform(0, 0.05)
        before = sum(pages[0].state["version"] for pages in rooms)
        await move_once(rooms[0], rng)  # So that there is a move to lose, however busy the machine.
        playing = [asyncio.create_task(_play_flat_out(pages, rng)) for pages in rooms]
        racing = asyncio.gather(*(_take_seat(t, invitation, delay - head_start) for t in takers))
        await asyncio.sleep(delay)
        victim.kill()
        await asyncio.to_thread(victim.start)
        for task in playing:
            task.cancel()
        await asyncio.wait(playing)
        await asyncio.gather(*(_hang_up(page) for pages in rooms for page in pages))
        promised = await racing
        seated = [taker.get(invitation)["table"] is not None for taker in takers]
        doubled += all(seated) or any(map(bool.__gt__, promised, seated))
        told = [max((page.state for page in pages), key=lambda s: s["version"]) for pages in rooms]
        acknowledged += sum(state["version"] for state in told) - before
        if victim is not server:  # Or its memory would answer for the database.
            server.kill()
            server.start()
        rooms = [[await person.sit(game) for person in people] for game, people in games]
        behind += sum(has_lost(was, pages[0].state) for was, pages in zip(told, rooms, strict=True))
        for at, pages in enumerate(rooms):
            if pages[0].state["over"]:
                game, people = games[at] = seat_two_friends(server, target=1000)
                rooms[at] = [await person.sit(game) for person in people]
    await asyncio.gather(*(page.socket.close() for pages in rooms for page in pages))
    return Damage(acknowledged, behind, doubled)
