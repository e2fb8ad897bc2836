"""What follows from who is at a table. Under a short clock, nobody is dealt in while away."""

from collections.abc import Collection

from twohearts._table import commands, events, seating
from twohearts._table.draft import Draft

_ARRIVING_SECONDS = 10
"""From taking a seat, for the table's page to open."""


def note(draft: Draft, command: commands.NotePresence) -> None:
    table = draft.table
    if table.setup.has_short_clock and table.setup.public and not table.is_over:
        for seat in table.people:
            if seat in command.present and seat not in {*table.arrived, *table.last_chose_at}:
                draft.add("table", events.Arrived(seat))
    if not command.allows_return:
        unseat_the_absent(draft, command.present)
        lapse_offers(draft, command.present)


def unseat_the_absent(draft: Draft, present: Collection[int]) -> None:
    """At an open table of the lobby. The last person stays, so that the table is somebody's."""
    table = draft.table
    if table.setup.has_short_clock and table.setup.public and table.is_waiting:
        for seat in sorted(table.people, key=table.seated_at.__getitem__, reverse=True):
            is_on_the_way = 0 <= draft.now - table.seated_at[seat] < _ARRIVING_SECONDS
            has_left = seat not in present and (seat in table.arrived or not is_on_the_way)
            if has_left and table.can_give_back(seat):
                seating.give_back(draft, seat)


def lapse_offers(draft: Draft, present: Collection[int]) -> None:
    table = draft.table
    if table.setup.has_short_clock and table.offer and not table.rematch:
        for seat in sorted(table.offer.seats.difference(present)):
            draft.add("table", events.RematchWithdrawn(seat))
