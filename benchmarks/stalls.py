"""The slowest ping at one table while something heavy happens elsewhere on the server."""

import asyncio
import contextlib
import random
import sqlite3
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path

from tests.harness.games import save_game
from tests.harness.loopback import UNLIMITED, Page, Person, Server, move_once, seat_two_friends
from twohearts import Deal, Rules
from twohearts._game.game import Game
from twohearts._game.record import MOST_HANDS, Record, write_record
from twohearts._table import OWNER, Seat
from twohearts._table.replays import moves_of

# With these bonuses the totals fall, so the game never ends.
_ENDLESS = Rules(players=6, jack_bonus=26, no_tricks_bonus=26, target=1000)
_NAMES = tuple("ABCDEF")
_HANDS_IN_A_MEGABYTE = 4400
"""As tightly as the first release read them. It stored such records, and they still open."""


def _long_game(hands: int) -> Game:
    rng, game = random.Random(0), Game(_ENDLESS)
    for _ in range(hands):
        deal = game.deal(Deal.shuffled(_ENDLESS, rng).dealt)
        while not deal.is_over:
            deal.play(rng.choice(deal.legal_cards()))
    return game


async def _report(what: str, page: Page, work: Awaitable[object]) -> None:
    working, started, slowest = asyncio.ensure_future(work), time.perf_counter(), 0.0
    while not working.done():
        sent = time.perf_counter()
        await page.send(type="ping")
        await page.receive("pong")
        slowest = max(slowest, time.perf_counter() - sent)
        await asyncio.sleep(0.005)
    await working
    print(f"{what}: {time.perf_counter() - started:.1f} s, slowest ping {1000 * slowest:.0f} ms")


async def _move_under_a_lock(folder: Path, pages: list[Page]) -> None:
    with contextlib.closing(sqlite3.connect(folder / "twohearts.db")) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        with contextlib.suppress(RuntimeError):  # The refusal.
            await move_once(
                sorted(pages, key=lambda p: not p.state["own"]["legal"]), random.Random(0)
            )


async def _measure(server: Server, folder: Path, stored: str) -> None:
    owner = Person(server)
    owner.show_key(server.owner_key)
    page, (game, people) = await owner.sit(owner.create("here")), seat_two_friends(server)
    server.wait_until_idle()

    def request(method: str, path: str, content: str | None = None) -> Awaitable[object]:
        return asyncio.to_thread(
            lambda: owner.request(method, path, content=content).raise_for_status()
        )

    record = write_record(Record.of_game(_NAMES, _long_game(MOST_HANDS)))
    await _report(f"Uploading {MOST_HANDS} hands", page, request("POST", "records", record))
    await _report(
        f"Opening {_HANDS_IN_A_MEGABYTE:,} hands", page, request("GET", f"games/{stored}")
    )
    await _report("Exporting them", page, request("GET", f"games/{stored}/record"))
    pages = [await person.sit(game) for person in people]
    await _report("A move while the database is locked", page, _move_under_a_lock(folder, pages))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        moves = [move for deal in _long_game(_HANDS_IN_A_MEGABYTE).deals for move in moves_of(deal)]
        seats = [Seat(name, player=OWNER) for name in _NAMES]
        stored = save_game(folder := Path(name), _ENDLESS, seats, moves).id
        del moves
        with Server(folder, *UNLIMITED) as server:
            asyncio.run(_measure(server, folder, stored))


if __name__ == "__main__":
    main()
