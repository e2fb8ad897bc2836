"""Many people ask for an opponent at once, from one address and under the default limits."""

import asyncio
import contextlib
import tempfile
import time
from collections import Counter
from pathlib import Path

import click

from tests.harness.lobby import all_ask_at_once
from tests.harness.loopback import Person, Server
from tests.harness.postgres import PostgresServer


def _run(name: str, store: Path | str, server_count: int, people_count: int) -> None:
    with contextlib.ExitStack() as stack:
        servers = [stack.enter_context(Server(store)) for _ in range(server_count)]
        for server in servers:
            server.wait_until_idle()
        people = [Person(servers[number % server_count]) for number in range(people_count)]
        began = time.perf_counter()
        told = asyncio.run(all_ask_at_once(people))
        seconds = time.perf_counter() - began
        listed = [[game["id"] for game in person.get("games")["items"]] for person in people]
    pairs = sum(count == 2 for count in Counter(told).values())
    astray = sum(own != [game] for own, game in zip(listed, told, strict=True))
    print(
        f"{name}: {people_count} people, {len(set(told))} tables, {pairs} of them of two, "
        f"{astray} people with any other game; the last was told after {seconds:.1f} s"
    )


@click.command(help=__doc__)
@click.option("--people", type=click.IntRange(2), default=200, help="An even number.")
def main(people: int) -> None:
    if people % 2:
        raise click.BadParameter("the odd one would wait for ever")
    with tempfile.TemporaryDirectory() as folder, PostgresServer() as postgres:
        _run("SQLite", Path(folder), 1, people)
        _run("PostgreSQL, two servers", postgres.new_database(), 2, people)


if __name__ == "__main__":
    main()
