"""Scripted players at an evening, and an independent count. A benchmark uses this too."""

import asyncio
import csv
import itertools
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import httpx
from websockets.exceptions import WebSocketException

from tests.harness.loopback import Json, Person, Server

_POLL_SECONDS = 0.5
_COMPUTER = "Computer"
# The last is a closed HTTP client's, or a refusal.
_LOST = (httpx.TransportError, WebSocketException, OSError, RuntimeError)


class Report(NamedTuple):
    tables: int
    interrupted: int
    """Players whose table was open at the server when it was killed."""
    repeats: int
    """Pairs that met twice, the computer included."""
    widest_sides: int
    """The most that anybody sat on one side more than on the other."""
    other_deals: int
    """Hands in which the tables of a round did not all have the same dead cards."""
    disagreements: int
    """Players whose place or score, on the page or in the CSV, is not the independent count's."""


class Player:
    """Plays at random, and remembers only what its own tables showed."""

    def __init__(self, name: str, servers: Sequence[Server], evening: str, seed: int) -> None:
        self.name, self._path, self._rng = name, f"evenings/{evening}", random.Random(seed)
        self._person, self._other_server = Person(servers[0]), servers[1]
        self.endings: dict[int, Json] = {}
        """The last state of its game in each round."""
        self.dead: set[tuple[int, int, str]] = set()
        self.resigns_in: int | None = None
        self.moves_in: Counter[int] = Counter()
        self.was_interrupted = False

    async def enter(self) -> None:
        await self._ask("PUT", f"{self._path}/entry", json={"name": self.name})

    async def play(self) -> None:
        while (evening := (await self._ask("GET", self._path)).json())["phase"] != "over":
            if game := evening["own"]["table"]:
                await self._play_out(game, evening["round"])
            else:
                await asyncio.sleep(_POLL_SECONDS)

    async def _ask(self, method: str, path: str, **options: Any) -> httpx.Response:
        try:
            answer = await asyncio.to_thread(self._person.request, method, path, **options)
        except _LOST:
            self._person = self._person.at(self._other_server)
            answer = await asyncio.to_thread(self._person.request, method, path, **options)
        return answer.raise_for_status()

    async def _play_out(self, game: str, number: int) -> None:
        try:
            await self._sit(game, number)
        except _LOST:
            self._person, self.was_interrupted = self._person.at(self._other_server), True
            await self._sit(game, number)

    async def _sit(self, game: str, number: int) -> None:
        page, answered = await self._person.sit(game), None
        while True:
            state = page.state
            if result := state["deal"]["result"]:
                self.dead.add((number, state["deal"]["number"], " ".join(result["dead"])))
            if state["over"]:
                break
            deals = state["seat"] == 0 or state["seats"][0]["level"]  # One of the two is enough.
            move = page.any_move(self._rng) if state["version"] != answered else None
            if move and (deals or move["type"] == "play"):
                gives_up = self.resigns_in == number and self.moves_in[number] == 5
                await page.send(**({"type": "resign"} if gives_up else move))
                answered = state["version"]
                self.moves_in[number] += 1
            try:
                await page.receive("state")
            except RuntimeError as error:  # A server that was stopping may have saved that move.
                if "moved on" not in str(error):
                    raise
        self.endings[number] = state
        await page.socket.close()


def count(rounds: Sequence[Sequence[Json]], hands: int) -> dict[str, Fraction]:
    """Each name's score, from the tables' last states, comparing two tables at a time."""
    earned: dict[str, Fraction] = defaultdict(Fraction)
    for tables, hand, seat in itertools.product(rounds, range(hands), (0, 1)):
        sheets = [table["sheet"][hand]["scores"] for table in tables if hand < len(table["sheet"])]
        for table in tables:
            own = table["seats"][seat]
            if hand >= len(table["sheet"]):
                earned[own["name"]] += 0 if own["resigned"] else 60
                continue
            others, scores = list(sheets), table["sheet"][hand]["scores"]
            others.remove(scores)
            gaps = [(s[seat] - s[1 - seat]) - (scores[seat] - scores[1 - seat]) for s in others]
            halves = sum(2 * (gap > 0) + (gap == 0) for gap in gaps)
            earned[own["name"]] += Fraction(50 * halves, len(others)) if others else 50
    earned.pop(_COMPUTER, None)
    return {name: total / (len(rounds) * hands) for name, total in earned.items()}


async def play_evening(
    survivor: Server, victim: Server, entrants: int, rounds: int, hands: int
) -> Report:
    """One entrant comes late, and one resigns in the last round. The kill is in the second."""
    organiser = Person(survivor)
    organiser.show_key(survivor.owner_key)
    schedule = {"rounds": rounds, "hands": hands, "clock": 120, "breakSeconds": 1}
    evening = organiser.post("evenings", **schedule, level="medium")["id"]
    path, orders = f"evenings/{evening}", ([survivor, survivor], [victim, survivor])
    players = [Player(f"Player {n + 1}", orders[n % 2], evening, n) for n in range(entrants)]
    players[0].resigns_in = rounds
    for number, player in enumerate(players, 1):
        if player is players[-1]:
            organiser.request("PUT", f"{path}/rounds/1").raise_for_status()
        await player.enter()
        ruling = organiser.request("PUT", f"{path}/entrants/{number}", json={"admitted": True})
        ruling.raise_for_status()
    async with asyncio.TaskGroup() as playing:
        for player in players:
            playing.create_task(player.play())
        while not any(player.moves_in[2] > 2 for player in players[1::2]):
            await asyncio.sleep(0.005)
        await asyncio.to_thread(victim.kill)
    text = organiser.request("GET", f"{path}/standings.csv").content.decode("utf-8-sig")
    shown = [*organiser.get(path)["standings"], *csv.DictReader(text.splitlines())]
    return _report(players, shown, rounds, hands)


def _report(players: Sequence[Player], shown: Sequence[Json], rounds: int, hands: int) -> Report:
    seen: list[dict[tuple[str, ...], Json]] = [{} for _ in range(rounds)]
    for number, state in (each for player in players for each in player.endings.items()):
        seen[number - 1][tuple(seat["name"] for seat in state["seats"])] = state
    scores = count([list(tables.values()) for tables in seen], hands)
    agreeing = Counter(
        row["name"]
        for row in shown
        if abs(float(row["score"]) - scores[row["name"]]) < 0.006
        and int(row["place"]) == 1 + sum(other > scores[row["name"]] for other in scores.values())
    )
    pairs = [names for tables in seen for names in tables]
    sides = Counter(first for first, _ in pairs)
    sides.subtract(second for _, second in pairs)
    dead = {each for player in players for each in player.dead}
    return Report(
        tables=len(pairs),
        interrupted=sum(player.was_interrupted for player in players),
        repeats=len(pairs) - len(set(map(frozenset, pairs))),
        widest_sides=max(abs(sides[player.name]) for player in players),
        other_deals=len(dead) - len({each[:2] for each in dead}),
        disagreements=sum(agreeing[player.name] != 2 for player in players),
    )
