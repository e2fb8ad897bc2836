"""Starting a game, and inviting people to it."""

import dataclasses
import io

import segno
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from twohearts._bots.levels import DEFAULT_LEVEL
from twohearts._game.names import LONGEST_NAME, distinct_name, free_name, table_names
from twohearts._game.record import LARGEST_RECORD
from twohearts._game.rules import PRESETS, RANGES, Rules
from twohearts._table import Seat, Table
from twohearts._web.api.requests import (
    WithRules,
    count_new_table,
    own_table,
    players_of,
    read_json,
)
from twohearts._web.describe import rules_json, seat_json
from twohearts._web.live.room import Room
from twohearts._web.site import site_of
from twohearts._web.wire import Incoming


class WantedSeat(Incoming):
    who: str
    """`here`, `invited`, or a level."""
    name: str = ""


class NewTable(WithRules):
    seats: list[WantedSeat]


class Joining(Incoming):
    name: str = ""


async def choices(request: Request) -> Response:
    """What can be chosen for a game. The decks hold for any deal, so they give nothing away."""
    decks = {players: Rules(players=players).deck for players in RANGES["players"]}
    return JSONResponse(
        {
            "levels": site_of(request).workers.levels,
            "defaultLevel": DEFAULT_LEVEL,
            "presets": {name: rules_json(Rules.preset(name)) for name in PRESETS},
            "ranges": {name: [values[0], values[-1]] for name, values in RANGES.items()},
            "ranksBySuit": {players: _ranks_by_suit(deck) for players, deck in decks.items()},
            "longestName": LONGEST_NAME,
            "largestRecord": LARGEST_RECORD,
        }
    )


async def create(request: Request) -> Response:
    site, player = site_of(request), players_of(request)[0]
    wanted = await read_json(request, NewTable)
    rules, whos = wanted.rules(), [seat.who for seat in wanted.seats]
    if len(whos) != rules.players or "here" not in whos:
        raise ValueError(f"These rules need {rules.players} seats, one of them yours")
    seats = []
    for who, name in zip(whos, table_names([seat.name for seat in wanted.seats]), strict=True):
        if who in site.workers.levels:
            seats.append(Seat(name, level=who))
        elif who in ("here", "invited"):
            seats.append(Seat(name, player=player if who == "here" else None))
        else:
            raise ValueError(f"There is no level called {who!r}")
    count_new_table(request)
    return JSONResponse({"id": Table.create(site.store, rules, seats).id}, 201)


async def probe(request: Request) -> Response:
    """Whether the table's socket would let this browser in."""
    if not site_of(request).store.has_seat(request.path_params["game"], players_of(request)):
        raise HTTPException(404, "This browser has no seat at that table, or the game was deleted")
    return Response(status_code=204)


async def invitation_link(request: Request) -> Response:
    addresses = site_of(request).addresses
    return JSONResponse(
        {
            "link": _link(request),
            "reachable": addresses.friends_origin() is not None,
            "shared": addresses.share,
        }
    )


async def invitation_qr_code(request: Request) -> Response:
    image = io.BytesIO()
    segno.make_qr(_link(request)).save(image, kind="svg", light="#fff", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


async def invitation(request: Request) -> Response:
    table = _inviting_room(request).table
    return JSONResponse(
        {
            "rules": rules_json(table.rules),
            "seats": list(map(seat_json, table.seats)),
            "open": table.is_waiting and not table.is_over,
            "table": table.id if table.seats_of(players_of(request)) else None,
        }
    )


async def take_seat(request: Request) -> Response:
    players, typed = players_of(request), (await read_json(request, Joining)).name
    room = _inviting_room(request)
    table = room.table
    if not table.seats_of(players):
        if table.is_over or not table.is_waiting:
            raise HTTPException(409, "There is no free seat at this table")
        number = next(number for number, seat in enumerate(table.seats) if seat.is_open)
        others = [name for at, name in enumerate(table.names) if at != number]
        usual = free_name(table.rules.players, number, others)
        name = distinct_name(typed, others) if typed.strip() else usual
        seat = dataclasses.replace(table.seats[number], name=name, player=players[0])
        table.change_seat(number, seat)
        room.announce()
    return JSONResponse({"id": table.id})


def _ranks_by_suit(deck: tuple[str, ...]) -> dict[str, str]:
    return {suit: "".join(card[0] for card in deck if card[1] == suit) for suit in "CDHS"}


def _link(request: Request) -> str:
    code = own_table(request).setup.invitation
    if code is None:
        raise HTTPException(404, "This game has no invitation")
    origin = site_of(request).addresses.friends_origin() or str(request.base_url).rstrip("/")
    return f"{origin}/join/{code}"


def _inviting_room(request: Request) -> Room:
    site = site_of(request)
    game = site.store.game_invited_to(request.path_params["code"])
    room = site.lobby.room(game) if game else None
    if room is None:
        raise HTTPException(404, "This invitation leads to no table. Ask for a new link.")
    return room


ROUTES = [
    Route("/choices", choices),
    Route("/games", create, methods=["POST"]),
    Route("/games/{game}/probe", probe),
    Route("/games/{game}/invitation", invitation_link),
    Route("/games/{game}/invitation.svg", invitation_qr_code),
    Route("/invitations/{code}", invitation),
    Route("/invitations/{code}", take_seat, methods=["POST"]),
]
