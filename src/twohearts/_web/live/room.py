"""A table in memory: who is at it, telling them what happens, and running its computers."""

import asyncio
import dataclasses
import logging

from twohearts._game.deal import IllegalMove
from twohearts._table import StaleMove, StoreError, Table
from twohearts._web.live.client import Client
from twohearts._web.live.state import Company, table_state
from twohearts._web.workers import Workers

_log = logging.getLogger(__name__)
_RETRY_SECONDS = 2


class Room:
    def __init__(self, table: Table, workers: Workers) -> None:
        self.table, self.workers = table, workers
        self.clients: list[Client] = []
        self._want_rematch: set[int] = set()
        self._rematch_frees_queen = False
        self._want_stand_in: dict[int, set[int]] = {}
        self._computers: asyncio.Task[None] | None = None

    @property
    def connected(self) -> set[int]:
        return {seat for client in self.clients for seat in client.seats}

    def enter(self, client: Client) -> None:
        self.clients.append(client)
        for seat in client.seats:
            self._want_stand_in.pop(seat, None)
        self.announce()

    def leave(self, client: Client) -> None:
        if client in self.clients:
            self.clients.remove(client)
            self.announce()

    def close(self, reason: str) -> None:
        for client in self.clients:
            client.dismiss(reason)
        self.clients = []
        if self._computers:
            self._computers.cancel()

    def announce(self) -> None:
        """Tell every page the saved state, and let any computer whose turn it is think."""
        for client in self.clients:
            self.tell(client)
        if (self._computers is None or self._computers.done()) and self.table.is_computers_turn:
            self._computers = asyncio.create_task(self._run_computers())

    def tell(self, client: Client) -> None:
        company = Company(
            self.connected, self._want_stand_in, self._want_rematch, self._rematch_frees_queen
        )
        client.send(table_state(self.table, client, company))

    def ask_for_rematch(self, client: Client, *, queen_any_time: bool) -> None:
        """It starts once every person has asked, but for those whom the computer stands in for."""
        table = self.table
        if not table.is_over or table.is_waiting or table.setup.kind == "practice":
            raise IllegalMove("A rematch follows a finished game")
        if queen_any_time and not (self._rematch_frees_queen or table.rules.queen_any_time):
            # Other rules make it a new offer, which the rest have yet to accept.
            self._want_rematch, self._rematch_frees_queen = set(), True
        self._want_rematch.update(client.seats)
        if table.rematch is None and self._people_playing() <= self._want_rematch:
            queen_any_time = table.rules.queen_any_time or self._rematch_frees_queen
            table.start_rematch(dataclasses.replace(table.rules, queen_any_time=queen_any_time))

    def ask_for_stand_in(self, client: Client, absent: int) -> None:
        """The computer takes over once everybody present has asked."""
        if self.table.is_over or self.table.is_waiting:
            raise IllegalMove("The game is not in play")
        if absent not in self._people_playing() - self.connected:
            raise IllegalMove("The computer can only take over for somebody who is away")
        asking = self._want_stand_in.get(absent, set()) | set(client.seats)
        self._want_stand_in[absent] = asking
        if self.connected & self._people_playing() <= asking:
            self.set_stand_in(absent, True)
            del self._want_stand_in[absent]

    def set_stand_in(self, seat: int, stand_in: bool) -> None:
        self.table.change_seat(seat, dataclasses.replace(self.table.seats[seat], stand_in=stand_in))

    def others_are_playing(self, client: Client) -> bool:
        return bool(self._people_playing() - set(client.seats))

    def _people_playing(self) -> set[int]:
        return {n for n, seat in enumerate(self.table.seats) if seat.player and not seat.stand_in}

    async def _run_computers(self) -> None:
        while turn := self.table.computer_turn(self.workers.make_bot):
            version = self.table.version
            try:
                move = await self.workers.think(turn)
                if self.table.seats[move.seat].is_computer and not self.table.is_over:
                    self.table.submit(move, version)
            except StaleMove:
                pass  # An undo came first: think again.
            except StoreError as error:
                _log.error("%s", error)
                self._report("The computer's move could not be saved. Trying again…")
                if not self.clients:
                    return
                await asyncio.sleep(_RETRY_SECONDS)
            except Exception as error:  # noqa: BLE001 - somebody's own bot may raise anything
                _log.exception("A bot failed at table %s", self.table.id)
                self._report(f"The computer could not move ({type(error).__name__}: {error})")
                return
            self.announce()

    def _report(self, reason: str) -> None:
        for client in self.clients:
            client.refuse(reason, "failed")
