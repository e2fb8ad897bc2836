"""Score pads: games played with real cards."""

import dataclasses
import json
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from twohearts._game.rules import Rules
from twohearts._game.scoring import hand_scores, moon_shooter
from twohearts._game.tally import Tally, taken_cards
from twohearts._table.setup import new_id
from twohearts._table.store import StaleMove, Store, read_rules, write_rules

MOST_HANDS = 1000

_MINE = "player IN (SELECT value FROM json_each(?))"


class PadRow(NamedTuple):
    scores: tuple[int, ...]
    shooter: int | None
    counted: bool
    """False for a hand that a correction has left after the end of the game."""


class Standing(NamedTuple):
    rows: list[PadRow]
    totals: tuple[int, ...]
    winner: int | None


@dataclass(frozen=True)
class Pad:
    id: str
    rules: Rules
    names: tuple[str, ...]
    hands: tuple[Tally, ...]
    version: int
    updated: float

    def standing(self) -> Standing:
        rows, totals, winner = [], (0,) * self.rules.players, None
        for tally in self.hands:
            taken = taken_cards(self.rules, tally)
            rows.append(PadRow(hand_scores(self.rules, taken), moon_shooter(taken), winner is None))
            if winner is None:
                totals = tuple(map(sum, zip(totals, rows[-1].scores, strict=True)))
                winner = self.rules.winner(totals)
        return Standing(rows, totals, winner)

    def with_hand(self, at: int, tally: Tally | None) -> "Pad":
        """The pad with a hand added, corrected or (for None) struck out."""
        adding = at == len(self.hands) and tally is not None
        if not (adding or 0 <= at < len(self.hands)):
            raise ValueError(f"There is no hand {at + 1} on this pad")
        if adding and self.standing().winner is not None:
            raise ValueError("The game is over")
        if adding and at == MOST_HANDS:
            raise ValueError(f"A pad holds at most {MOST_HANDS} hands")
        if tally is not None:
            taken_cards(self.rules, tally)
        hands = (*self.hands[:at], *([tally] if tally else []), *self.hands[at + 1 :])
        return dataclasses.replace(self, hands=hands, version=self.version + 1, updated=time.time())


class Pads:
    """One person's pads."""

    def __init__(self, store: Store, players: Sequence[str]) -> None:
        self._database = store.database
        self._player, self._players = players[0], json.dumps(list(players))

    def create(self, rules: Rules, names: Sequence[str]) -> Pad:
        pad = Pad(new_id(), rules, tuple(names), (), 0, time.time())
        self._database.query(
            "INSERT INTO pads VALUES (?, ?, 0, ?, ?, '[]', ?)",
            pad.id,
            self._player,
            write_rules(rules),
            json.dumps(pad.names),
            pad.updated,
        )
        return pad

    def load(self, pad: str) -> Pad | None:
        sql = f"SELECT * FROM pads WHERE id = ? AND {_MINE}"
        rows = self._database.query(sql, pad, self._players)
        return _read_pad(rows[0]) if rows else None

    def latest(self, limit: int, offset: int = 0) -> list[Pad]:
        sql = f"SELECT * FROM pads WHERE {_MINE} ORDER BY updated DESC LIMIT ? OFFSET ?"
        return [_read_pad(row) for row in self._database.query(sql, self._players, limit, offset)]

    def save(self, pad: Pad) -> None:
        """Store a pad that is one change on from the stored one."""
        hands = json.dumps([dataclasses.asdict(tally) for tally in pad.hands])
        with self._database.transaction() as connection:
            changed = connection.execute(
                "UPDATE pads SET names = ?, hands = ?, version = ?, updated = ?"
                " WHERE id = ? AND version = ?",
                (json.dumps(pad.names), hands, pad.version, pad.updated, pad.id, pad.version - 1),
            )
            if not changed.rowcount:
                raise StaleMove

    def delete(self, pad: str) -> None:
        self._database.query(f"DELETE FROM pads WHERE id = ? AND {_MINE}", pad, self._players)


def _read_pad(row: sqlite3.Row) -> Pad:
    hands = tuple(
        Tally(tuple(hand["hearts"]), hand["queen"], hand["jack"], tuple(hand["no_tricks"]))
        for hand in json.loads(row["hands"])
    )
    rules, names = read_rules(row["rules"]), tuple(json.loads(row["names"]))
    return Pad(row["id"], rules, names, hands, row["version"], row["updated"])
