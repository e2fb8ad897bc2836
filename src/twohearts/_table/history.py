"""One person's past and unfinished games, read from their summaries without any replay."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from twohearts._game.rules import Rules
from twohearts._table.setup import Kind, Seat
from twohearts._table.store import Store, read_rules

# The first seat that the person holds in each of their games.
_MINE = """(SELECT game AS id, min(seat) AS seat FROM seats
    WHERE listed = 1 AND player IN (SELECT value FROM json_each(?)) GROUP BY game)
    JOIN games USING (id)"""


class GameSummary(NamedTuple):
    id: str
    kind: Kind
    rules: Rules
    seats: tuple[Seat, ...]
    seat: int
    deal_seed: int | None
    updated: float
    hands: int
    totals: tuple[int, ...]
    is_over: bool
    winner: int | None
    resigned: int | None
    helped: bool


class LevelResults(NamedTuple):
    level: str
    games: int
    wins: int
    helped_wins: int


class PlayedHand(NamedTuple):
    game: str
    hand: int
    """Its place among the game's deals."""
    players: int
    updated: float
    cost: float | None
    """The points that the person gave up; None until the hand is graded."""


class History:
    def __init__(self, store: Store, players: Sequence[str]) -> None:
        """`players` are all the identities that the person goes by."""
        self._store, self._database = store, store.database
        self._players = json.dumps(list(players))

    def games(
        self, *, limit: int = 25, offset: int = 0, unfinished_only: bool = False
    ) -> list[GameSummary]:
        """The latest played first."""
        which = "NOT is_over AND kind NOT IN ('record', 'practice')" if unfinished_only else "1"
        rows = self._database.query(
            f"SELECT * FROM {_MINE} WHERE {which} ORDER BY updated DESC, id LIMIT ? OFFSET ?",
            self._players,
            limit,
            offset,
        )
        return [
            GameSummary(
                id=row["id"],
                kind=row["kind"],
                rules=read_rules(row["rules"]),
                seats=self._store.seats(row["id"]),
                seat=row["seat"],
                deal_seed=None if row["deal_seed"] is None else int(row["deal_seed"]),
                updated=row["updated"],
                hands=row["hands"],
                totals=tuple(json.loads(row["totals"])),
                is_over=bool(row["is_over"]),
                winner=row["winner"],
                resigned=row["resigned"],
                helped=bool(row["helped"]),
            )
            for row in rows
        ]

    def results(self) -> list[LevelResults]:
        """Finished games against the computer. One against several levels counts for each."""
        rows = self._database.query(
            "SELECT level, count(*), sum(won), sum(won AND helped) FROM ("
            " SELECT DISTINCT id, level, helped, winner IS mine.seat AS won"
            f" FROM (SELECT * FROM {_MINE}) AS mine JOIN seats ON game = id"
            " WHERE is_over AND kind = 'computer' AND level IS NOT NULL) GROUP BY level",
            self._players,
        )
        return [LevelResults(*row) for row in rows]

    def latest_hands(self, limit: int) -> list[PlayedHand]:
        """The last hands that the person played alone at their screen, oldest first."""
        games = self._database.query(
            f"SELECT id, seat, hands, updated, json_extract(rules, '$.players') FROM {_MINE}"
            " WHERE hands > 0 AND kind IN ('computer', 'link') ORDER BY updated DESC LIMIT ?",
            self._players,
            limit,
        )
        played: list[PlayedHand] = []
        for game, seat, hands, updated, players in games:
            graded = self._database.query("SELECT hand, costs FROM costs WHERE game = ?", game)
            costs = {hand: json.loads(each)[seat] for hand, each in graded}
            played += (
                PlayedHand(game, hand, players, updated, costs.get(hand))
                for hand in reversed(range(hands))
            )
            if len(played) >= limit:
                break
        return played[:limit][::-1]

    def save_costs(self, game: str, hand: int, costs: Sequence[float]) -> None:
        """Keep what each seat gave up in a hand, unless the game was deleted meanwhile."""
        self._database.query(
            "INSERT OR REPLACE INTO costs SELECT id, ?, ? FROM games WHERE id = ?",
            hand,
            json.dumps(list(costs)),
            game,
        )

    def delete(self, game: str) -> bool:
        """Take a game off this person's list. True if nobody else lists it, so that it is gone."""
        with self._database.transaction() as connection:
            connection.execute(
                "UPDATE seats SET listed = 0"
                " WHERE game = ? AND player IN (SELECT value FROM json_each(?))",
                (game, self._players),
            )
            deleted = connection.execute(
                "DELETE FROM games WHERE id = ? AND NOT EXISTS"
                " (SELECT 1 FROM seats WHERE game = id AND listed AND player IS NOT NULL)",
                (game,),
            )
            return bool(deleted.rowcount)
