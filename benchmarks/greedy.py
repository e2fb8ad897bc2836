"""What one greedy visitor can do to a server with the default limits. `stalls` runs each."""

import asyncio
import contextlib
import sqlite3
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.harness.games import save_game
from tests.harness.loopback import Person, Server
from twohearts import Rules
from twohearts._table import Seat

ADDRESS = "192.0.2.66"
DAY = 86_400

Visit = Callable[[Server, bytes], Awaitable[None]]
"""Of the server and a record of the greatest length."""


def fill_with_games(folder: Path, count: int) -> None:
    """Copies of one game between two other players."""
    game = save_game(folder, Rules(), [Seat("South", player="a"), Seat("North", player="b")]).id
    with contextlib.closing(sqlite3.connect(folder / "twohearts.db")) as database, database:
        for table, key in (("games", "id"), ("seats", "game"), ("logs", "game")):
            names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            copied = ({key: ":copy", "invitation": "NULL"}.get(name, name) for name in names)
            database.executemany(
                f"INSERT INTO {table} SELECT {', '.join(copied)} FROM {table} WHERE {key} = :game",
                ({"copy": f"{number:016x}", "game": game} for number in range(count)),
            )


def new_evening(server: Server, rounds: int = 2, hands: int = 2) -> tuple[Person, str]:
    owner = Person(server)
    owner.show_key(server.owner_key)
    made = owner.post("evenings", rounds=rounds, hands=hands, clock=600, breakSeconds=600)
    return owner, f"evenings/{made['id']}"


async def ask_for_hints_and_leave(server: Server, _record: bytes) -> None:
    person = Person(server, ADDRESS)
    game = await asyncio.to_thread(person.create, "easy", "easy", "easy", preset="classic")
    for _ in range(400):
        page = await person.sit(game)
        await page.send(type="hint", version=page.state["version"])
        await page.socket.close()


async def upload_under_many_cookies(server: Server, record: bytes) -> None:
    await _from_new_players(server, 80, lambda new: new.request("POST", "records", content=record))


async def enter_an_evening_and_vanish(server: Server, _record: bytes) -> None:
    _, evening = await asyncio.to_thread(new_evening, server)

    def enter(new: Person) -> None:
        new.request("PUT", f"{evening}/entry", json={"name": "West"})
        new.request("DELETE", "me")
        new.request("GET", evening)

    await _from_new_players(server, 500, enter, at_once=1)


async def delete_empty_players(server: Server, _record: bytes) -> None:
    def vanish(new: Person) -> None:
        new.request("PUT", "me/name", json={"name": ""}).raise_for_status()
        new.request("DELETE", "me").raise_for_status()

    await _from_new_players(server, 20, vanish)


async def leave_tables_to_stand_ins(server: Server, _record: bytes) -> None:
    seats = [{"who": who} for who in ("here", "invited", "expert", "expert")]
    for _ in range(60):
        host, guest = Person(server, ADDRESS), Person(server, ADDRESS)
        made = await asyncio.to_thread(host.post, "games", seats=seats, preset="classic", clock=5)
        await asyncio.to_thread(guest.post, await asyncio.to_thread(host.invitation, made["id"]))
        for seat, person in enumerate((host, guest)):
            page = await person.sit(made["id"])
            await page.send(type="stand_in", seat=seat)
            while not page.state["seats"][seat]["standIn"]:
                await page.receive("state")
            await page.socket.close()


async def make_players_uploads_and_tables(server: Server, record: bytes) -> None:
    def make(new: Person) -> None:
        new.request("POST", "records", content=record)
        for _ in range(3):
            new.request("POST", "lobby/tables", json={"clock": DAY})

    await _from_new_players(server, 100, make, at_once=4)


async def _from_new_players(
    server: Server, count: int, act: Callable[[Person], object], at_once: int = 20
) -> None:
    left = iter(range(count))

    def keep_acting() -> None:
        for _ in left:
            act(Person(server, ADDRESS))

    loop = asyncio.get_running_loop()
    with ThreadPoolExecutor(at_once) as threads:
        await asyncio.gather(*(loop.run_in_executor(threads, keep_acting) for _ in range(at_once)))


VISITS: list[Visit] = [
    ask_for_hints_and_leave,
    upload_under_many_cookies,
    enter_an_evening_and_vanish,
    delete_empty_players,
    leave_tables_to_stand_ins,
    make_players_uploads_and_tables,
]
