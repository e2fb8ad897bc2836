"""Evenings and their rounds. Every change takes its turn, so a round begins and ends once."""

import itertools
import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from twohearts._contests.contest import TITLES, Contest
from twohearts._contests.evening import (
    COMPUTER_NAME,
    FEWEST_TO_GO_ON,
    FEWEST_TO_START,
    Entrant,
    Evening,
    EveningTable,
    Phase,
    Schedule,
)
from twohearts._game.names import FORMER_PLAYER, numbered_name
from twohearts._store.contests import contest_games
from twohearts._store.identity import players
from twohearts._store.moderation import roster
from twohearts._store.play import games
from twohearts._store.refusals import Denied
from twohearts._store.schema import contest_results, entrants, evening_tables, evenings
from twohearts._table import Change


class EveningSummary(NamedTuple):
    id: str
    title: str
    created: float
    phase: Phase


def create(
    connection: Connection, organiser: str, title: str, schedule: Schedule, now: float, most: int
) -> str:
    players.take_turn(connection)
    own = evenings.c.organiser.in_(players.ids_of(connection, organiser))
    if connection.execute(select(func.count()).where(own)).scalar_one() >= most:
        raise Denied("too-many-evenings", limit=most)
    evening = secrets.token_hex(12)
    row = {"id": evening, "organiser": organiser, "title": title, "created": now}
    connection.execute(
        insert(evenings), row | schedule._asdict() | {"phase": "entries", "round": 0}
    )
    return evening


def load(connection: Connection, evening: str) -> Evening | None:
    row = connection.execute(select(evenings).where(evenings.c.id == evening)).first()
    if row is None:
        return None
    rounds = _rounds(connection, row)
    return Evening(
        id=evening,
        organiser=row.organiser,
        title=row.title,
        schedule=Schedule(*(getattr(row, name) for name in Schedule._fields)),
        phase=row.phase,
        break_ends=row.break_ends,
        entrants=_entrants(connection, evening, rounds),
        rounds=rounds,
    )


def take(connection: Connection, evening: str) -> Evening:
    """For a change: nobody else makes one, or merges or deletes a player, until the commit."""
    players.take_turn(connection)
    if (found := load(connection, evening)) is None:
        raise Denied("no-evening")
    return found


def latest(connection: Connection, ids: Sequence[str], limit: int | None) -> list[EveningSummary]:
    """Those that this person has organised or entered."""
    entered = select(entrants.c.evening).where(entrants.c.player.in_(ids))
    query = select(*evenings.c[EveningSummary._fields]).order_by(evenings.c.created.desc())
    own = query.where(evenings.c.organiser.in_(ids) | evenings.c.id.in_(entered))
    return [EveningSummary(*row) for row in connection.execute(own.limit(limit))]


def under_way(connection: Connection) -> list[Evening]:
    ids = connection.scalars(select(evenings.c.id).where(evenings.c.phase.in_(["round", "break"])))
    return [evening for each in ids.all() if (evening := load(connection, each))]


def advance(connection: Connection, evening_id: str, now: float) -> list[Change]:
    """To the phase that is due, if another server has not. Returns the tables that it opens."""
    evening = take(connection, evening_id)
    if (phase := evening.phase_due(now)) == evening.phase:
        return []
    if phase == "round":
        return _begin_round(connection, evening, now)
    contest_games.open_at(connection, evening.contest_id(len(evening.rounds)), now)
    _set(connection, evening, phase=phase, break_ends=now + evening.schedule.break_seconds)
    return []


def begin_now(connection: Connection, evening_id: str, number: int, now: float) -> list[Change]:
    """At the organiser's word. A round that has begun is left alone, as after a double press."""
    evening = take(connection, evening_id)
    if number <= len(evening.rounds):
        return []
    if evening.phase not in ("entries", "break") or number > len(evening.rounds) + 1:
        raise Denied("round-not-next", number=number)
    if len(evening.ready) < (fewest := FEWEST_TO_GO_ON if evening.rounds else FEWEST_TO_START):
        raise Denied("too-few-entrants", fewest=fewest)
    return _begin_round(connection, evening, now)


def cut_short(connection: Connection, evening_id: str) -> None:
    """No more rounds begin. One that is in play is played out."""
    evening = take(connection, evening_id)
    if not evening.rounds:
        raise Denied("evening-not-begun")
    phase = "round" if evening.phase == "round" else "over"
    _set(connection, evening, rounds=len(evening.rounds), phase=phase)


def remove(connection: Connection, evening_id: str) -> None:
    """Its games stay in their players' histories."""
    if take(connection, evening_id).phase in ("round", "break"):
        raise Denied("evening-under-way")
    played = select(evening_tables.c.game).where(evening_tables.c.evening == evening_id)
    connection.execute(delete(contest_results).where(contest_results.c.game.in_(played)))
    connection.execute(delete(evenings).where(evenings.c.id == evening_id))


def erase(connection: Connection, ids: Sequence[str]) -> None:
    """An evening that has begun goes on without its organiser, and without their words."""
    own = evenings.c.organiser.in_(ids)
    connection.execute(delete(evenings).where(own, evenings.c.phase == "entries"))
    connection.execute(update(evenings).where(own).values(title=TITLES["evening"]))


def _begin_round(connection: Connection, evening: Evening, now: float) -> list[Change]:
    number = len(evening.rounds) + 1
    contest = Contest.new(evening.contest_id(number), evening.schedule.hands)
    contest = contest_games.keep_first(connection, contest)
    pairing = evening.next_pairing(contest)
    openings = [evening.open_table(contest, sides, now) for sides in pairing]
    games.save(connection, openings)
    rows = [
        {"number": at, "game": opening.table.id, "first": first, "second": second}
        for at, (opening, (first, second)) in enumerate(zip(openings, pairing, strict=True), 1)
    ]
    connection.execute(insert(evening_tables).values(evening=evening.id, round=number), rows)
    _set(connection, evening, phase="round", round=number, break_ends=None)
    return openings


def _set(connection: Connection, evening: Evening, **values: object) -> None:
    connection.execute(update(evenings).where(evenings.c.id == evening.id).values(values))


def _rounds(connection: Connection, evening: Row[Any]) -> list[list[EveningTable]]:
    query = (
        select(*evening_tables.c["round", "first", "second"], *contest_games.RESULT_COLUMNS)
        .select_from(contest_games.RESULTS)
        .join(evening_tables, evening_tables.c.game == contest_results.c.game)
        # Another round may have begun since the evening's row was read.
        .where(evening_tables.c.evening == evening.id, evening_tables.c.round <= evening.round)
        .order_by(evening_tables.c.round, evening_tables.c.number)
    )
    return [
        [
            EveningTable(
                (r.first, r.second), r.game, r.sealed is False, contest_games.read_result(r)
            )
            for r in rows
        ]
        for _, rows in itertools.groupby(connection.execute(query), lambda row: row.round)
    ]


def _entrants(
    connection: Connection, evening: str, rounds: Sequence[Sequence[EveningTable]]
) -> list[Entrant]:
    """Whoever forfeits sits out until they say that they are back, and so spoils no other table."""
    query = select(entrants).where(entrants.c.evening == evening).order_by(entrants.c.number)
    rows = connection.execute(query).all()
    ids = [row.player for row in rows if row.player]
    names, banned = roster.names_of(connection, ids), roster.banned_among(connection, ids)
    last_forfeit = {
        table.sides[seat]: number
        for number, tables in enumerate(rounds, 1)
        for table in tables
        for seat in table.result.forfeited
    }
    found, taken = [], [COMPUTER_NAME]
    for row in rows:
        status = row.status
        if row.player not in names or row.player in banned:
            status = "refused"
        elif status == "in" and last_forfeit.get(row.number, 0) > row.since_round:
            status = "away"
        taken.append(numbered_name(names.get(row.player, FORMER_PLAYER), taken))
        found.append(Entrant(row.number, row.player, taken[-1], status))
    return found
