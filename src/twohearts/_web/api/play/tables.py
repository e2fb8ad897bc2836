"""Starting a game, and inviting people to it."""

import io
import time

import segno
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._bots.levels import DEFAULT_LEVEL
from twohearts._game.errors import InvalidInput
from twohearts._game.names import LONGEST_NAME, table_names
from twohearts._game.record import LARGEST_RECORD
from twohearts._game.rules import PRESETS, RANGES, Rules
from twohearts._store.club import blocks
from twohearts._store.play import games
from twohearts._table import Seat, new_setup, open_table
from twohearts._table.commands import TakeSeat
from twohearts._web.api.reach import link_origin
from twohearts._web.api.requests import (
    Json,
    created,
    enrolled_players,
    own_table,
    players_of,
    read_json,
    visitor_of,
)
from twohearts._web.describe import rules_json, seat_json, terms_json
from twohearts._web.errors import NO_SEAT
from twohearts._web.live.room import Room
from twohearts._web.live.state import public_part
from twohearts._web.site import site_of
from twohearts._web.wire.common import CreatedJson
from twohearts._web.wire.games import (
    ChoicesJson,
    InvitationJson,
    InvitationLinkJson,
    Joining,
    NewTable,
)


async def choices(request: Request) -> Response:
    """What can be chosen for a game. The decks hold for any deal, so they give nothing away."""
    decks = {players: Rules(players=players).deck for players in RANGES["players"]}
    answer: ChoicesJson = {
        "levels": site_of(request).workers.levels,
        "defaultLevel": DEFAULT_LEVEL,
        "presets": {name: rules_json(Rules.preset(name)) for name in PRESETS},
        "ranges": {name: (values[0], values[-1]) for name, values in RANGES.items()},
        "ranksBySuit": {players: _ranks_by_suit(deck) for players, deck in decks.items()},
        "longestName": LONGEST_NAME,
        "largestRecord": LARGEST_RECORD,
    }
    return Json(answer)


async def create(request: Request) -> Response:
    site, visitor = site_of(request), await visitor_of(request)
    wanted = await read_json(request, NewTable)
    rules, whos = wanted.rules(), [seat.who for seat in wanted.seats]
    if len(whos) != rules.players or "here" not in whos:
        raise InvalidInput(f"These rules need {rules.players} seats, one of them yours")
    typed = [seat.name for seat in wanted.seats]
    if visitor.fixed_name:  # Nor may they name the other seats.
        typed = [visitor.fixed_name if at == whos.index("here") else "" for at in range(len(whos))]
    names = table_names(typed)
    if unknown := [who for who in whos if who not in ("here", "invited", *site.workers.levels)]:
        raise InvalidInput(f"There is no level called {unknown[0]!r}")
    if wanted.clock is not None:
        site.limits.require_clock(wanted.clock)
        if "invited" not in whos:
            raise InvalidInput("A clock is for a game with somebody at another device")
    await site.quotas.count_game(visitor)
    player = (await enrolled_players(request))[0]
    seats = [
        Seat(name, who if who in site.workers.levels else None, player if who == "here" else None)
        for who, name in zip(whos, names, strict=True)
    ]
    setup = new_setup(rules, seats, tempo=wanted.tempo, clock=wanted.clock, rated=wanted.rated)
    return await created(request, open_table(setup, seats, time.time()))


async def probe(request: Request) -> Response:
    """Whether the table's socket would let this browser in."""
    game, players = request.path_params["game"], await players_of(request)
    if not await site_of(request).store.read(games.has_seat, game, players):
        raise HTTPException(404, NO_SEAT)
    return Response(status_code=204)


async def finished_hand(request: Request) -> Response:
    """As the table saw it end, for somebody who was not there."""
    deals, hand = (await own_table(request)).finished_deals, request.path_params["hand"]
    if hand >= len(deals):
        raise HTTPException(404, "This game has no such finished hand")
    return Json(public_part(deals[hand].view(0)))


async def invitation_link(request: Request) -> Response:
    addresses = site_of(request).addresses
    answer: InvitationLinkJson = {
        "link": await _link(request),
        "reachable": addresses.friends_origin() is not None,
        "shared": addresses.share or addresses.home_address is not None,
    }
    return Json(answer)


async def invitation_qr_code(request: Request) -> Response:
    image = io.BytesIO()
    segno.make_qr(await _link(request)).save(image, kind="svg", light="#fff", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


async def invitation(request: Request) -> Response:
    table = (await _inviting_room(request)).table
    answer: InvitationJson = {
        "rules": rules_json(table.rules),
        "tempo": table.setup.tempo,
        "terms": terms_json(table.setup),
        "seats": list(map(seat_json, table.seats)),
        "open": table.is_waiting and not table.is_over,
        "table": table.id if table.seats_of(await players_of(request)) else None,
    }
    return Json(answer)


async def take_seat(request: Request) -> Response:
    visitor, typed = await visitor_of(request), (await read_json(request, Joining)).name
    room = await _inviting_room(request)
    if not room.table.seats_of(visitor.players):
        await site_of(request).quotas.require_room_for_a_game(visitor)
        own = await enrolled_players(request)
        avoided = await site_of(request).store.read(blocks.avoided_by, own)
        await room.submit(TakeSeat(own, visitor.fixed_name or typed, avoided))
    return Json(CreatedJson(id=room.table.id))


def _ranks_by_suit(deck: tuple[str, ...]) -> dict[str, str]:
    return {suit: "".join(card[0] for card in deck if card[1] == suit) for suit in "CDHS"}


async def _link(request: Request) -> str:
    code = (await own_table(request)).setup.invitation
    if code is None:
        raise HTTPException(404, "This game has no invitation")
    return f"{link_origin(request)}/join/{code}"


async def _inviting_room(request: Request) -> Room:
    site, visitor = site_of(request), await visitor_of(request)
    game = await site.store.read(games.invited_to, request.path_params["code"])
    room = await site.rooms.open(game, visitor.asker) if game else None
    if room is None:
        raise HTTPException(404, "This invitation leads to no table. Ask for a new link.")
    return room


ROUTES = [
    Route("/choices", choices),
    Route("/games", create, methods=["POST"]),
    Route("/games/{game}/probe", probe),
    Route("/games/{game}/hands/{hand:int}/result", finished_hand),
    Route("/games/{game}/invitation", invitation_link),
    Route("/games/{game}/invitation.svg", invitation_qr_code),
    Route("/invitations/{code}", invitation),
    Route("/invitations/{code}", take_seat, methods=["POST"]),
]
