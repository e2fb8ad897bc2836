"""How long a move takes to reach the other seat, with many tables each moving every two seconds.

The clients are real WebSockets in this process, so their own delays count too.
"""

import argparse
import asyncio
import contextlib
import gc
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import psutil
import uvloop

from tests.harness.loopback import Page, Server, move_once, seat_two_friends
from tests.harness.postgres import PostgresServer

_SECONDS_A_MOVE = 2
_ENDLESS = 1000
_LIMIT = ("--limit", "tables_per_minute=100000")
_SETUPS = ("sqlite", "postgres", "postgres-2")


async def _play(pages: list[Page], seconds: int, rng: random.Random) -> list[float]:
    start, delays = time.perf_counter() + 1 + rng.uniform(0, _SECONDS_A_MOVE), []
    for due in range(0, seconds, _SECONDS_A_MOVE):
        await asyncio.sleep(start + due - time.perf_counter())
        sent = time.perf_counter()
        await move_once(pages, rng)
        delays.append(time.perf_counter() - sent)
    return delays


def _cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


async def _measure(servers: Sequence[Server], tables: int, seconds: int) -> str:
    """A line of figures. Two servers take a seat each."""
    rng, pairs = random.Random(tables), []
    for server in servers:
        server.wait_until_idle()
    for _ in range(tables):
        game, (host, friend) = seat_two_friends(servers[0], target=_ENDLESS)
        pairs.append([await host.sit(game), await friend.at(servers[-1]).sit(game)])
    gc.disable()
    processes = [psutil.Process(server.process.pid) for server in servers]
    cpu = -_cpu_seconds(processes)
    results = await asyncio.gather(*(_play(pages, seconds, rng) for pages in pairs))
    cpu += _cpu_seconds(processes)
    megabytes = max(process.memory_info().rss for process in processes) / 1e6
    for pages in pairs:
        for page in pages:
            page.socket.transport.abort()
    gc.enable()
    delays = [1000 * delay for result in results for delay in result]
    cuts = statistics.quantiles(delays, n=100)
    return (
        f"{len(delays):,} moves, median {cuts[49]:.1f} ms, 99% {cuts[98]:.1f} ms, slowest "
        f"{max(delays):.0f} ms; {1e6 * cpu / len(delays):.0f} µs of CPU a move, {megabytes:.0f} MB"
    )


@contextlib.contextmanager
def _servers(setup: str) -> Iterator[list[Server]]:
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        store: Path | str = folder / "data"
        if setup.startswith("postgres"):
            store = stack.enter_context(PostgresServer()).new_database()
        # So that the server finds its kernels and its table on disk.
        warm_up = "from twohearts._bots.levels import warm_up_for; warm_up_for(2)"
        subprocess.run([sys.executable, "-c", warm_up], check=True)
        count = 2 if setup == "postgres-2" else 1
        yield [stack.enter_context(Server(store, *_LIMIT)) for _ in range(count)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--on", nargs="+", choices=_SETUPS, default=_SETUPS)
    parser.add_argument("--tables", type=int, default=2000)
    parser.add_argument("--seconds", type=int, default=60, help="for each run")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    for setup in options.on:
        with _servers(setup) as servers:
            figures = uvloop.run(_measure(servers, options.tables, options.seconds))
        print(f"{setup}, {options.tables:,} tables: {figures}", flush=True)


if __name__ == "__main__":
    main()
