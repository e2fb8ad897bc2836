"""Looking for an opponent as the page does. A benchmark uses this too."""

import asyncio
import contextlib
import json
from collections.abc import Sequence

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from tests.harness.loopback import Json, Person


async def start_looking(person: Person) -> ClientConnection:
    url, headers = (
        f"ws://127.0.0.1:{person.server.port}/api/lobby/socket",
        {"Cookie": person.cookie},
    )
    return await connect(url, additional_headers=headers, proxy=None, open_timeout=120)


async def answer_of(socket: ClientConnection) -> Json:
    """The pairing, or the refusal."""
    while (message := json.loads(await socket.recv()))["type"] == "waiting":
        with contextlib.suppress(ConnectionClosed):  # The answer is on its way.
            await socket.send('{"type": "ping"}')
    return dict(message)


async def all_ask_at_once(people: Sequence[Person]) -> list[str]:
    """The game of each."""

    async def ask(person: Person) -> str:
        async with await start_looking(person) as socket:
            answer = await answer_of(socket)
        if answer["type"] != "paired":
            raise RuntimeError(f"refused: {answer['reason']}")
        return str(answer["game"])

    return await asyncio.gather(*map(ask, people))
