"""From one phase of an evening to the next. Each change takes its turn, so it is made once."""

from collections.abc import Sequence

from sqlalchemy import Connection, insert, update

from twohearts._features.contests import contest_games
from twohearts._features.contests.contest import Contest
from twohearts._features.evenings import evenings
from twohearts._features.evenings.evening import FEWEST_TO_GO_ON, FEWEST_TO_START, Entrant, Evening
from twohearts._features.evenings.refusals import refused
from twohearts._features.evenings.schema import evening_tables
from twohearts._features.evenings.schema import evenings as evening_rows
from twohearts._store.identity import players
from twohearts._store.play import games, short_clocks
from twohearts._table import Change
from twohearts._table.setup import tempo_of


def shift_breaks(connection: Connection, now: float) -> None:
    """After the system's time was set back: no break has more left than it lasts."""
    players.take_turn(connection)
    whole = evening_rows.c.break_seconds + now
    late = evening_rows.c.phase == "break", evening_rows.c.break_ends > whole
    connection.execute(
        update(evening_rows)
        .where(*late)
        .values(break_ends=whole, revision=evening_rows.c.revision + 1)
    )


def advance(connection: Connection, evening_id: str, now: float) -> list[Change]:
    """To the phase that is due, if another server has not. Returns the tables that it opens."""
    players.take_turn(connection)
    evening = evenings.load(connection, evening_id)
    if evening is None or (phase := evening.phase_due(now)) == evening.phase:
        return []
    if phase == "round":
        free = _free_to_play(connection, evening)
        return _begin_round(connection, evening, free, now) if len(free) >= FEWEST_TO_GO_ON else []
    contest_games.open_now(connection, evening.contest_id(len(evening.rounds)))
    _set(connection, evening, phase=phase, break_ends=now + evening.schedule.break_seconds)
    return []


def begin_now(connection: Connection, evening_id: str, number: int, now: float) -> list[Change]:
    """At the organiser's word. A round that has begun is left alone, as after a double press."""
    evening = evenings.take(connection, evening_id)
    if number <= len(evening.rounds):
        return []
    if evening.phase not in ("entries", "break") or number > len(evening.rounds) + 1:
        raise refused("round-not-next", number=number)
    free = _free_to_play(connection, evening)
    if len(free) < (fewest := FEWEST_TO_GO_ON if evening.rounds else FEWEST_TO_START):
        raise refused("too-few-entrants", fewest=fewest)
    return _begin_round(connection, evening, free, now)


def cut_short(connection: Connection, evening_id: str) -> None:
    """No more rounds begin. One that is in play is played out."""
    evening = evenings.take(connection, evening_id)
    if not evening.rounds:
        raise refused("evening-not-begun")
    phase = "round" if evening.phase == "round" else "over"
    _set(connection, evening, rounds=len(evening.rounds), phase=phase)


def _free_to_play(connection: Connection, evening: Evening) -> list[Entrant]:
    """Whoever is in another game with a short clock misses the round, and stays in."""
    if tempo_of(evening.schedule.clock) == "days":
        return evening.ready
    people = players.canonical(connection, [str(entrant.player) for entrant in evening.ready])
    busy = short_clocks.games_of(connection, people.values())
    return [each for each in evening.ready if people.get(str(each.player)) not in busy]


def _begin_round(
    connection: Connection, evening: Evening, free: Sequence[Entrant], now: float
) -> list[Change]:
    number = len(evening.rounds) + 1
    contest = Contest.new(evening.contest_id(number), evening.schedule.hands)
    contest = contest_games.keep_first(connection, contest)
    pairing = evening.next_pairing(contest, free)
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
    connection.execute(update(evening_rows).where(evening_rows.c.id == evening.id).values(values))
    evenings.mark_changed(connection, evening.id)
