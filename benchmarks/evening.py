"""Play an evening on two servers, kill one in mid-round, and count the standings independently."""

import argparse
import asyncio
import contextlib

from tests.harness.evening import play_evening
from tests.harness.loopback import UNLIMITED, Server
from tests.harness.postgres import PostgresServer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=31)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--hands", type=int, default=2)
    options = parser.parse_args()
    with contextlib.ExitStack() as stack:
        url = stack.enter_context(PostgresServer()).new_database()
        survivor, victim = stack.enter_context(Server(url, *UNLIMITED)), Server(url, *UNLIMITED)
        victim.start()
        stack.callback(victim.process.kill)
        playing = play_evening(survivor, victim, options.players, options.rounds, options.hands)
        report = asyncio.run(playing)
    print(
        f"{options.players} players, {options.rounds} rounds of {options.hands} hands, "
        f"{report.tables} tables; the kill interrupted {report.interrupted} players.\n"
        f"{report.disagreements} standings differ from the independent count, "
        f"{report.repeats} pairs met twice, {report.other_deals} deals differed between tables, "
        f"and nobody's sides differ by more than {report.widest_sides}."
    )
    raise SystemExit(bool(report.disagreements or report.repeats or report.other_deals))


if __name__ == "__main__":
    main()
