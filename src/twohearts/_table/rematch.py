"""Deciding an offer of another game."""

from twohearts._game.names import free_name
from twohearts._table import commands, events
from twohearts._table.draft import Draft
from twohearts._table.opening import new_setup, open_table
from twohearts._table.refusals import Refused
from twohearts._table.setup import STAND_IN_LEVEL, Seat
from twohearts._table.table import Table


def offer(draft: Draft, command: commands.OfferRematch) -> None:
    """It starts once every person has asked, but for those whom the computer stands in for."""
    table, rules = draft.table, command.rules
    if not table.is_over or table.is_waiting or table.setup.origin != "played":
        raise Refused("rematch-too-soon")
    if not (asking := [seat for seat in command.seats if seat in table.people]):
        raise Refused("resigned")
    if any(table.seats[seat].is_gone for seat in table.people):
        raise Refused("player-gone")
    if rules.players != table.rules.players:
        raise Refused("rematch-players", players=table.rules.players)
    if table.rematch:
        return
    for seat in asking:
        if not (table.offer and table.offer.rules == rules and seat in table.offer.seats):
            draft.add("person", events.RematchOffered(seat, rules))
    assert table.offer
    if all(seat in table.offer.seats or table.seats[seat].stand_in for seat in table.people):
        seats = _seats_again(table)
        setup = new_setup(rules, seats, tempo=table.setup.tempo, chance=draft.chance)
        draft.rematch = open_table(setup, seats, draft.now, draft.chance)
        draft.add("table", events.RematchStarted(setup.id))


def _seats_again(table: Table) -> list[Seat]:
    """A computer takes the place of somebody who walked out."""
    seats = {
        number: Seat(seat.name, seat.level, seat.player)
        for number, seat in enumerate(table.seats)
        if seat.level or number in table.people
    }
    for number in range(len(table.seats)):
        if number not in seats:
            name = free_name(len(table.seats), number, [seat.name for seat in seats.values()])
            seats[number] = Seat(name, level=STAND_IN_LEVEL)
    return [seats[number] for number in sorted(seats)]
