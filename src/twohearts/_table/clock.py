"""A table's clock: so many seconds for each move. The time itself comes in with each command."""

from collections.abc import Iterable
from typing import NamedTuple

from twohearts._table import commands, events, seating
from twohearts._table.draft import Draft
from twohearts._table.table import Table

_READING_SECONDS = 20
"""On top, to read the last result and sort a new hand."""
_RECONNECTING_SECONDS = 10
"""On top of an outage."""
_SHORTEST_WARNED_BY_PUSH = 600


class Countdown(NamedTuple):
    seats: tuple[int, ...]
    """Those that forfeit at the deadline. Between hands there are none: the table deals."""
    since: float
    """Any outage before this time has been made up for."""
    deadline: float
    warning: float | None
    """When a warning is to be sent, if one is still to be."""

    @property
    def alarm(self) -> float:
        """When the clock next has something to do."""
        return self.warning or self.deadline


def countdown(table: Table) -> Countdown | None:
    """None while no clock runs. A computer is never timed, nor dealt to with nobody playing."""
    clock = table.setup.clock
    if clock is None or not table.awaited:
        return None
    seats = tuple(seat for seat in table.seats_to_move if not table.seats[seat].is_computer)
    if table.seats_to_move and not seats:
        return None
    timing = table.timing
    deadline = timing.asked_at + clock + timing.given
    if not seats or any(table.last_move_of(seat) is None for seat in seats):
        deadline += min(clock, _READING_SECONDS)
    owes_a_warning = bool(seats) and clock >= _SHORTEST_WARNED_BY_PUSH and not timing.is_warned
    warning = deadline - clock / 4 if owes_a_warning else None
    return Countdown(seats, timing.settled_at, deadline, warning)


def shift(draft: Draft, command: commands.ShiftClock) -> None:
    """Not if the move was asked for under the new time, or another server has seen to it."""
    timing = draft.table.timing
    latest = timing.settled_at if timing.shifted_at is None else timing.shifted_at
    seconds = round(min(command.seconds, draft.now - timing.settled_at), 3)
    if seconds < 0 and countdown(draft.table) and not command.since <= latest <= draft.now:
        draft.add("table", events.TimeShifted(seconds))


def check(draft: Draft, command: commands.CheckClock) -> None:
    table = draft.table
    _make_up_for(draft, command.outages)
    running = countdown(table)
    if running is None or command.up_to < running.alarm:
        return
    if command.up_to < running.deadline:
        draft.add("table", events.TimeWarned())
    elif running.seats:
        _forfeit(draft, running.seats)
    else:
        draft.deal()


def _make_up_for(draft: Draft, outages: Iterable[tuple[float, float]]) -> None:
    if (running := countdown(draft.table)) is None:
        return
    since, clock = running.since, draft.table.setup.clock or 0
    if lost := sum(end - max(start, since) for start, end in outages if end > since):
        lost = min(lost, draft.now - since)  # Two servers may each tell of one outage.
        draft.add("table", events.TimeGiven(round(lost + min(clock, _RECONNECTING_SECONDS), 3)))


def _forfeit(draft: Draft, late: Iterable[int]) -> None:
    """Of several who owe a pass, the highest total ranks last. One contender always remains."""
    table = draft.table
    if table.setup.contest and table.setup.has_short_clock and _nobody_came(table):
        for seat in table.people:
            draft.add("table", events.TimedOut(seat))
        draft.end("called-off")
        return
    in_order = sorted(
        late, key=lambda seat: (-table.totals[seat], table.last_chose_at.get(seat, ()))
    )
    leaving = in_order[: len(table.seats) - len(table.resigned) - 1]
    for seat in leaving:
        draft.add("table", events.TimedOut(seat))
    seating.go_on_or_end(draft, leaving, "timeout")


def _nobody_came(table: Table) -> bool:
    is_between_people = len(table.people) == len(table.seats)
    return is_between_people and not (table.arrived or table.last_chose_at)
