"""Deciding commands about the cards."""

from twohearts._table import commands, events
from twohearts._table.draft import Draft
from twohearts._table.events import Actor
from twohearts._table.refusals import Refused, StaleMove
from twohearts._table.table import Table
from twohearts._table.table_state import nothing_left_to_play_for


def move(draft: Draft, command: commands.Play | commands.Pass) -> None:
    table, seat = draft.table, command.seat
    actor: Actor = "person"
    if not command.by_computer:
        _require_own_hands(table, seat)
    elif table.seats[seat].is_computer:
        actor = _computer_at(table, seat)
    else:
        raise StaleMove  # The person came back while it thought.
    if isinstance(command, commands.Play):
        _require_in_play(table, command.version)
        draft.add(actor, events.Played(seat, command.card))
    else:
        # Everybody passes at once, so one seat's pass does not outdate another's.
        _require_in_play(table, command.version, oldest=table.passing_since)
        draft.add(actor, events.Passed(seat, command.cards))


def next_hand(draft: Draft, command: commands.NextHand) -> None:
    table = draft.table
    _require_in_play(table, command.version)
    if command.seat in table.resigned:
        raise Refused("resigned")
    if not table.deal.is_over:
        raise Refused("hand-in-play")
    draft.deal()


def finish(draft: Draft, command: commands.Finish) -> None:
    table = draft.table
    _require_own_hands(table, command.seat)
    _require_in_play(table, command.version)
    if not nothing_left_to_play_for(table.view(command.seat)):
        raise Refused("points-left")
    draft.add("person", events.FinishAsked(command.seat))


def ask_for_last_card(draft: Draft, command: commands.PlayLastCard) -> None:
    table = draft.table
    if not table.is_over and command.on != (command.seat in table.last_card_seats):
        draft.add("person", events.LastCardAsked(command.seat, command.on))


def undo(draft: Draft, command: commands.Undo, most_undos: int) -> None:
    table = draft.table
    _require_in_play(table, command.version)
    _require_help_allowed(table)
    if table.undos >= most_undos:
        raise Refused("too-many-undos", limit=most_undos)
    draft.add("person", events.Undone(command.seat))


def take_help(draft: Draft, seat: int) -> None:
    table = draft.table
    _require_help_allowed(table)
    if not (table.helped or table.is_over):
        draft.add("person", events.Helped(seat))


def unseal(draft: Draft) -> None:
    if draft.table.is_sealed and draft.table.is_over:
        draft.add("table", events.Unsealed())


def play_out(draft: Draft) -> None:
    """Play the cards that people have asked to have played. Computers need not think for these."""
    table = draft.table
    while (table.finishing or table.last_card_seats) and table.seats_to_move:
        deal = table.deal
        if (seat := deal.turn) is None:
            return
        is_last = seat in table.last_card_seats and len(deal.hands[seat]) == 1
        actor: Actor
        if table.finishing and table.seats[seat].is_computer:
            actor = _computer_at(table, seat)
        elif seat in table.finishing or (is_last and not table.seats[seat].is_computer):
            actor = "table"
        else:
            return
        draft.add(actor, events.Played(seat, deal.legal_cards()[0]))


def _computer_at(table: Table, seat: int) -> Actor:
    return "stand-in" if table.seats[seat].stand_in else "computer"


def _require_in_play(table: Table, version: int | None, oldest: int | None = None) -> None:
    oldest = table.version if oldest is None else oldest
    if version is not None and not oldest <= version <= table.version:
        raise StaleMove
    if table.is_over:
        raise Refused("game-over")


def _require_own_hands(table: Table, seat: int) -> None:
    if table.seats[seat].stand_in:
        raise Refused("resigned" if seat in table.resigned else "stand-in-playing")


def _require_help_allowed(table: Table) -> None:
    if not table.setup.allows_help:
        raise Refused("contest" if table.setup.contest else "no-help")
