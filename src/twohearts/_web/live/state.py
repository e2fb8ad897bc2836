"""A table as one page sees it. Every card in here comes from that seat's view."""

import weakref
from collections.abc import Collection, Mapping
from typing import NamedTuple

from twohearts._game.cards import mask_of
from twohearts._game.deal import Deal
from twohearts._game.rules import scoring_mask
from twohearts._game.scoring import moon_shooter, score_parts
from twohearts._game.view import View
from twohearts._game.wording import queen_switch_would_allow
from twohearts._table import Table
from twohearts._web.describe import seat_json
from twohearts._web.live.client import Client

Json = dict[str, object]

_sheet_rows: weakref.WeakKeyDictionary[Deal, Json] = weakref.WeakKeyDictionary()


class Company(NamedTuple):
    """What is true of the people at a table, and is not saved."""

    connected: Collection[int]
    want_stand_in: Mapping[int, Collection[int]]
    want_rematch: Collection[int]
    rematch_frees_queen: bool


def is_looking(table: Table, client: Client) -> bool:
    """A shared device shows a hand only to a player who asked for it in this deal, and is to move."""
    if len(client.seats) == 1:
        return True
    movers = [seat for seat in table.seats_to_move if seat in client.seats]
    if (movers and client.seat not in movers) or client.looking_at != len(table.game.deals):
        client.looking_at = None
    return client.looking_at is not None


def next_to_look(table: Table, client: Client) -> int | None:
    """On a shared device, the seat that it must be handed to before any hand is shown."""
    waiting = [seat for seat in table.seats_to_move if seat in client.seats]
    if not waiting or is_looking(table, client):
        return None
    return waiting[0]


def table_state(table: Table, client: Client, company: Company) -> Json:
    state: Json = {
        "type": "state",
        "version": table.version,
        "seat": client.seat,
        "seats": [
            {
                **seat_json(seat),
                "mine": number in client.seats,
                "connected": number in company.connected,
                "standIn": seat.stand_in,
                "standInAskedBy": sorted(company.want_stand_in.get(number, ())),
                "wantsRematch": number in company.want_rematch,
                "total": total,
            }
            for number, (seat, total) in enumerate(zip(table.seats, table.game.totals, strict=True))
        ],
        "sheet": [_sheet_row(deal) for deal in table.game.finished_deals],
        "over": table.is_over,
        "winner": table.winner,
        "resigned": table.resigned,
        "helped": table.helped,
        "rematch": table.rematch,
        "rematchFreesQueen": company.rematch_frees_queen,
        "handover": next_to_look(table, client),
        "deal": None,
        "own": None,
    }
    if table.game.deals:
        view = table.view(client.seat)
        state["deal"] = _public_part(view)
        if is_looking(table, client):
            state["own"] = _private_part(table, view)
    return state


def _public_part(view: View) -> Json:
    rules = view.rules
    scoring = scoring_mask(rules)
    return {
        "number": view.number,
        "passOffset": rules.pass_offset(view.number),
        "passers": view.passers,
        "turn": view.turn,
        "plays": view.plays,
        "winners": [trick.winner for trick in view.tricks],
        "heartsBroken": view.hearts_broken,
        "points": view.points,
        "taken": [[card for card in cards if card.bit & scoring] for cards in view.taken],
        "result": _result(view) if view.is_over else None,
    }


def _private_part(table: Table, view: View) -> Json:
    refused = [card for card in view.hand if card not in view.legal_cards]
    return {
        "hand": view.hand,
        "legal": view.legal_cards,
        "refusals": {card: view.refusal(card) for card in refused} if view.legal_cards else {},
        "queenSwitch": any(queen_switch_would_allow(view, card) for card in refused),
        "passed": view.passed,
        "received": view.received,
        "canUndo": table.can_undo(view.seat),
        "canFinish": table.can_finish(view),
    }


def _result(view: View) -> Json:
    taken = [mask_of(cards) for cards in view.taken]
    return {
        "dead": view.dead,
        "scores": view.scores,
        "parts": [parts._asdict() for parts in score_parts(view.rules, taken)],
        "shooter": moon_shooter(taken),
    }


def _sheet_row(deal: Deal) -> Json:
    if deal not in _sheet_rows:
        shooter = _result(deal.view(0))["shooter"]
        _sheet_rows[deal] = {"number": deal.number, "scores": deal.scores(), "shooter": shooter}
    return _sheet_rows[deal]
