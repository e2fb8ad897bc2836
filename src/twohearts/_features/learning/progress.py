"""A person's finished lessons and puzzle attempts. `ids` are all that they go by."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, select

from twohearts._features.learning.schema import finished_lessons, puzzle_attempts
from twohearts._learning.rating import Attempt, rating_after
from twohearts._store.database import upsert
from twohearts._store.errors import readable


class Rating(NamedTuple):
    now: int
    change: int | None
    """None after an attempt that was not the first at its puzzle."""


def lessons_finished(connection: Connection, ids: Sequence[str]) -> set[str]:
    query = select(finished_lessons.c.lesson).where(finished_lessons.c.player.in_(ids))
    return set(connection.scalars(query))


def finish_lesson(connection: Connection, player: str, lesson: str) -> None:
    row = upsert(connection, finished_lessons).values(player=player, lesson=lesson)
    connection.execute(row.on_conflict_do_nothing())


def attempts(connection: Connection, ids: Sequence[str]) -> list[Attempt]:
    """Oldest first. Of a puzzle that two merged players both tried, the earlier attempt."""
    columns = puzzle_attempts.c
    query = select(*(columns[name] for name in Attempt._fields)).where(columns.player.in_(ids))
    firsts: dict[str, Attempt] = {}
    rows = connection.execute(query.order_by(columns.time, columns.puzzle))
    for attempt in readable(rows, _read_attempt, "puzzle attempt"):
        firsts.setdefault(attempt.puzzle, attempt)
    return list(firsts.values())


def _read_attempt(row: Row[Any]) -> Attempt:
    return Attempt._make(row)._replace(difficulty=int(row.difficulty), time=float(row.time))


def rate(connection: Connection, ids: Sequence[str], attempt: Attempt) -> Rating:
    """Of two attempts that race, the table's key lets one in."""
    earlier = attempts(connection, ids)
    before = rating_after(earlier)
    if any(each.puzzle == attempt.puzzle for each in earlier):
        return Rating(before, None)
    row = upsert(connection, puzzle_attempts).values(player=ids[0], **attempt._asdict())
    is_first = connection.scalar(row.on_conflict_do_nothing().returning(puzzle_attempts.c.puzzle))
    now = rating_after(attempts(connection, ids))
    return Rating(now, now - before if is_first else None)
