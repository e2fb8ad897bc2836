"""Contests, their games' results, and which games are due to be unsealed."""

import json
from typing import Any, Final

from sqlalchemy import Connection, Row, select, update

from twohearts._contests.contest import Contest, Result
from twohearts._store.database import upsert
from twohearts._store.encoding import to_json
from twohearts._store.schema import contest_results, contests, games
from twohearts._table import Table

RESULTS: Final = contest_results.outerjoin(games, games.c.id == contest_results.c.game)
RESULT_COLUMNS: Final = (
    *contest_results.c["game", "begun", "scores", "ended", "forfeited"],
    games.c.sealed,  # None once the game is deleted.
)


def find(connection: Connection, contest: str) -> Contest | None:
    row = connection.execute(select(contests).where(contests.c.id == contest)).first()
    return None if row is None else Contest(row.id, int(row.seed), row.hands)


def keep_first(connection: Connection, contest: Contest, opens: float | None = None) -> Contest:
    """Returns the contest of this id that every server goes by."""
    row = upsert(connection, contests).values(
        id=contest.id, seed=str(contest.seed), hands=contest.hands, opens=opens
    )
    connection.execute(row.on_conflict_do_nothing())
    kept = find(connection, contest.id)
    assert kept
    return kept


def open_at(connection: Connection, contest: str, time: float) -> None:
    connection.execute(update(contests).where(contests.c.id == contest).values(opens=time))


def record(connection: Connection, table: Table) -> None:
    """In the transaction that starts a game, ends a hand or ends the game. Then it is final."""
    result = Result.of(table)
    values = {
        "ended": result.ended,
        "forfeited": to_json(result.forfeited),
        "scores": to_json(result.scores),
        "plays": to_json([deal.plays for deal in table.finished_deals]),
    }
    row = upsert(connection, contest_results).values(
        game=table.id, contest=table.setup.contest, begun=table.updated, **values
    )
    is_open = contest_results.c.ended.is_(None)
    connection.execute(
        row.on_conflict_do_update(index_elements=["game"], set_=values, where=is_open)
    )


def read_result(row: Row[Any]) -> Result:
    """Of `RESULT_COLUMNS`. A game that was deleted in play is forfeited by both seats."""
    scores = tuple(map(tuple, json.loads(row.scores)))
    if row.ended is None and row.sealed is None:
        return Result(scores, row.begun, (0, 1))
    return Result(scores, row.ended, tuple(json.loads(row.forfeited)))


def cards_played(connection: Connection, contest: str, hand: int) -> dict[str, list[str]]:
    """In order, for each game that finished the hand."""
    query = select(*contest_results.c["game", "plays"]).where(contest_results.c.contest == contest)
    return {
        row.game: [card for _, card in hands[hand]]
        for row in connection.execute(query)
        if hand < len(hands := json.loads(row.plays))
    }


def due_to_unseal(connection: Connection, now: float) -> list[str]:
    """The games that are over, of the contests that have opened."""
    sealed = select(games.c.id).join(contests, contests.c.id == games.c.contest)
    due = games.c.sealed, games.c.ending.is_not(None), contests.c.opens <= now
    return list(connection.scalars(sealed.where(*due)))
