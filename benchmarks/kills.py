"""Kill a busy server, or its database, at random moments, and look for every move it had shown."""

import argparse
import asyncio
import contextlib
import tempfile
from pathlib import Path

from tests.harness.kills import kill_under_load
from tests.harness.loopback import UNLIMITED, Server
from tests.harness.postgres import PostgresServer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("victim", choices=["sqlite-server", "postgres-server", "postgres"])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with contextlib.ExitStack() as stack:
        store: Path | str = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if options.victim != "sqlite-server":
            postgres = stack.enter_context(PostgresServer())
            store = postgres.new_database()
        server = stack.enter_context(Server(store, *UNLIMITED))
        victim = postgres if options.victim == "postgres" else server
        run = kill_under_load(server, victim, options.kills, options.tables, options.seed)
        damage = asyncio.run(run)
    print(
        f"{options.kills} kills of {options.victim} with {options.tables} tables playing flat out: "
        f"{damage.acknowledged:,} moves shown, {damage.tables_behind} tables lost any, "
        f"{damage.seats_doubled} seats doubled or lost"
    )
    raise SystemExit(bool(damage.tables_behind or damage.seats_doubled))


if __name__ == "__main__":
    main()
