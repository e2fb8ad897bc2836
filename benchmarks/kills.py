"""Kill a busy server at random moments, and look for every move that it had acknowledged."""

import argparse
import asyncio
import contextlib
import random
import tempfile
from pathlib import Path
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed

from benchmarks.loopback import UNLIMITED, Json, Page, Server, move_once, seat_two_friends


class Damage(NamedTuple):
    acknowledged: int
    """Moves, over all tables and kills."""
    tables_behind: int
    """How often a table came back without something that a page had been told."""


def has_lost(told: Json, found: Json) -> bool:
    """Whether a state lacks part of one that was sent before it."""
    if found["version"] < told["version"] or found["sheet"][: len(told["sheet"])] != told["sheet"]:
        return True
    plays = told["deal"]["plays"]
    same_hand = found["deal"]["number"] == told["deal"]["number"]
    return bool(same_hand and found["deal"]["plays"][: len(plays)] != plays)


async def _play_flat_out(pages: list[Page], rng: random.Random) -> None:
    with contextlib.suppress(ConnectionClosed):
        while not pages[0].state["over"]:
            await move_once(pages, rng)
    # What was already on its way counts as acknowledged too.
    for page in pages:
        with contextlib.suppress(ConnectionClosed):
            while True:
                await page.receive("state")


async def kill_under_load(server: Server, kills: int, tables: int, seed: int) -> Damage:
    rng = random.Random(seed)
    games = [seat_two_friends(server, target=1000) for _ in range(tables)]
    rooms = [[await person.sit(game) for person in people] for game, people in games]
    acknowledged = behind = 0
    for _ in range(kills):
        before = sum(pages[0].state["version"] for pages in rooms)
        playing = asyncio.gather(*(_play_flat_out(pages, rng) for pages in rooms))
        await asyncio.sleep(rng.uniform(0.05, 0.5))
        server.kill()
        await playing
        server.start()
        told = [max((page.state for page in pages), key=lambda s: s["version"]) for pages in rooms]
        acknowledged += sum(state["version"] for state in told) - before
        rooms = [[await person.sit(game) for person in people] for game, people in games]
        behind += sum(has_lost(was, pages[0].state) for was, pages in zip(told, rooms, strict=True))
        for at, pages in enumerate(rooms):
            if pages[0].state["over"]:
                game, people = games[at] = seat_two_friends(server, target=1000)
                rooms[at] = [await person.sit(game) for person in people]
    await asyncio.gather(*(page.socket.close() for pages in rooms for page in pages))
    return Damage(acknowledged, behind)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), *UNLIMITED) as server:
        damage = asyncio.run(kill_under_load(server, options.kills, options.tables, options.seed))
    print(
        f"{options.kills} kills with {options.tables} tables playing flat out: "
        f"{damage.acknowledged:,} moves acknowledged, {damage.tables_behind} tables lost any"
    )
    raise SystemExit(bool(damage.tables_behind))


if __name__ == "__main__":
    main()
