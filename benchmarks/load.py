"""How long a move takes to reach the other seat, with many tables each moving once a second.

The clients are real WebSockets in this process, so their own delays count too.
"""

import argparse
import asyncio
import gc
import random
import statistics
import tempfile
import time
from pathlib import Path

import psutil

import twohearts
from benchmarks.loopback import UNLIMITED, Page, Person, Server, move_once, seat_two_friends

_RUNS = ((50, 0), (500, 0), (500, 20))
"""Tables of two people, and tables against `expert` beside them."""
_ENDLESS = 1000
_IDLE_PERCENT = 5


async def _friends(pages: list[Page], seconds: int, rng: random.Random) -> list[float]:
    start, delays = time.perf_counter() + rng.random(), []
    for second in range(seconds):
        await asyncio.sleep(start + second - time.perf_counter())
        sent = time.perf_counter()
        await move_once(pages, rng)
        delays.append(time.perf_counter() - sent)
    return delays


async def _against_expert(page: Page, seconds: int, rng: random.Random) -> None:
    start = time.perf_counter() + rng.random()
    for second in range(seconds):
        await asyncio.sleep(start + second - time.perf_counter())
        while not page.any_move(rng):
            await page.receive("state")
        await move_once([page], rng)


async def _measure(server: Server, tables: int, experts: int, seconds: int) -> str:
    rng, process = random.Random(tables), psutil.Process(server.process.pid)
    pairs = []
    for _ in range(tables):
        game, people = seat_two_friends(server, target=_ENDLESS)
        pairs.append([await person.sit(game) for person in people])
    loners = [Person(server) for _ in range(experts)]
    lone_pages = [await person.sit(person.create("expert", target=_ENDLESS)) for person in loners]
    while process.cpu_percent(0.5) > _IDLE_PERCENT:
        await asyncio.sleep(0)  # The server is still loading its kernels.
    gc.freeze()
    process.cpu_percent()
    thinking = asyncio.gather(*(_against_expert(page, seconds, rng) for page in lone_pages))
    results = await asyncio.gather(*(_friends(pages, seconds, rng) for pages in pairs))
    load, megabytes = process.cpu_percent(), process.memory_info().rss / 1e6
    await thinking
    sockets = (page.socket for pages in (*pairs, lone_pages) for page in pages)
    await asyncio.gather(*(socket.close() for socket in sockets))
    delays = [1000 * delay for result in results for delay in result]
    cuts = statistics.quantiles(delays, n=100)
    return (
        f"{tables} tables and {experts} against expert, {len(delays):,} moves: "
        f"median {cuts[49]:.1f} ms, 99% {cuts[98]:.1f} ms, slowest {max(delays):.0f} ms; "
        f"server {load:.0f}% of a core, {megabytes:.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60, help="for each run")
    seconds = parser.parse_args().seconds
    twohearts.warm_up()  # So that the server finds its kernels and its table on disk.
    for tables, experts in _RUNS:
        with tempfile.TemporaryDirectory() as folder, Server(Path(folder), *UNLIMITED) as server:
            print(asyncio.run(_measure(server, tables, experts, seconds)), flush=True)


if __name__ == "__main__":
    main()
