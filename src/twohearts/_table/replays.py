"""Tables made from games already played: a record to review, or a hand to try again."""

import secrets

from twohearts._game.deal import Deal
from twohearts._game.record import Record
from twohearts._table.moves import moves_of
from twohearts._table.setup import Kind, Seat, Setup, new_id
from twohearts._table.store import Store
from twohearts._table.table import Table

_LEVEL_IN_PLACE_OF_A_PERSON = "expert"


def import_record(store: Store, record: Record, player: str) -> Table:
    deals = record.game.deals
    if not deals:
        raise ValueError("This record has no hand to review")
    seats = [Seat(name, player=player) for name in record.names]
    moves = [move for deal in deals for move in moves_of(deal)]
    return Table.from_setup(store, _starting_at(deals[0], "record"), seats, moves)


def try_again(
    store: Store, source: Table, deal: Deal, seat: int, player: str, plays: int | None
) -> Table:
    """One hand against the computer, from after this many plays, or for None from the deal."""
    players = deal.rules.players
    if not 0 <= seat < players:
        raise ValueError("There is no such seat")
    if plays is not None and not 0 <= plays < len(deal.plays):
        raise ValueError("The hand has no such play")
    level = next((s.level for s in source.seats if s.level), _LEVEL_IN_PLACE_OF_A_PERSON)
    seats = {seat: Seat(source.names[seat], player=player)}
    for other in range(players):
        if other != seat:
            seats[other] = Seat(source.names[other], level=source.seats[other].level or level)
    moves = moves_of(deal)
    kept = 1 if plays is None else len(moves) - len(deal.plays) + plays
    with store.database.transaction():
        in_order = [seats[number] for number in range(players)]
        table = Table.from_setup(store, _starting_at(deal, "practice"), in_order, moves[:kept])
        table.note_help()
    return table


def _starting_at(deal: Deal, kind: Kind) -> Setup:
    return Setup(
        id=new_id(),
        kind=kind,
        rules=deal.rules,
        bot_seed=secrets.randbits(62),
        first_number=deal.number,
        opening_totals=deal.totals,
    )
