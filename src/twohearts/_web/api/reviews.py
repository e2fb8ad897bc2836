"""Looking back at a game: its record, its grades, and trying a hand again."""

import functools

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from twohearts._coach import LESSON_HANDS, lesson, review_hand
from twohearts._game.deal import Deal
from twohearts._game.record import LARGEST_RECORD, Record, read_record, write_record
from twohearts._table import Table
from twohearts._table.replays import import_record, try_again
from twohearts._web.api.requests import (
    count_new_table,
    own_table,
    players_of,
    read_bytes,
    read_json,
)
from twohearts._web.describe import rules_json
from twohearts._web.site import site_of
from twohearts._web.wire import Incoming


class Practice(Incoming):
    seat: int
    plays: int | None = None


async def overview(request: Request) -> Response:
    table = own_table(request)
    hands = [
        {"number": deal.number, "scores": deal.scores() if deal.is_over else None}
        for deal in table.open_game.deals
    ]
    return JSONResponse(
        {
            "kind": table.setup.kind,
            "rules": rules_json(table.rules),
            "names": table.names,
            "seat": table.seats_of(players_of(request))[0],
            "hands": hands,
            "over": table.is_over,
            "helped": table.helped,
        }
    )


async def hand_review(request: Request) -> Response:
    table = own_table(request)
    deal = _open_deal(request, table)
    grades = await site_of(request).workers.grade(lambda: review_hand(deal, table.names))
    return JSONResponse(
        {
            **grades,
            "dealt": deal.dealt,
            "dead": deal.dead,
            "passOffset": deal.rules.pass_offset(deal.number),
            "winners": [trick.winner for trick in deal.tricks],
        }
    )


async def game_lesson(request: Request) -> Response:
    table, seat = own_table(request), request.path_params["seat"]
    # A hand at a time, so that other people's reviews get a turn in between.
    reviews = [
        await site_of(request).workers.grade(functools.partial(review_hand, deal, table.names))
        for deal in table.open_game.deals[-LESSON_HANDS:]
    ]
    if (found := lesson(reviews, seat)) is None:
        return JSONResponse(None)
    estimate = reviews[0]["estimate"] or found["trick"] is None
    at = found["hand"] - table.setup.first_number
    return JSONResponse({**found, "at": at, "estimate": estimate})


async def practise(request: Request) -> Response:
    table, players = own_table(request), players_of(request)
    deal, wanted = _open_deal(request, table), await read_json(request, Practice)
    count_new_table(request)
    practice = try_again(site_of(request).store, table, deal, wanted.seat, players[0], wanted.plays)
    return JSONResponse({"id": practice.id}, 201)


async def download(request: Request) -> Response:
    table = own_table(request)
    headers = {"Content-Disposition": f'attachment; filename="twohearts-{table.id[:8]}.txt"'}
    return PlainTextResponse(write_record(Record(table.names, table.open_game)), headers=headers)


async def upload(request: Request) -> Response:
    site, player = site_of(request), players_of(request)[0]
    text = await read_bytes(request, LARGEST_RECORD)
    count_new_table(request)
    table = await site.workers.grade(lambda: import_record(site.store, read_record(text), player))
    return JSONResponse({"id": table.id}, 201)


def _open_deal(request: Request, table: Table) -> Deal:
    deals, at = table.open_game.deals, int(request.path_params["hand"])
    if at >= len(deals):
        raise HTTPException(404, "The review of a hand opens when it is over")
    return deals[at]


ROUTES = [
    Route("/games/{game}", overview),
    Route("/games/{game}/record", download),
    Route("/games/{game}/hands/{hand:int}", hand_review),
    Route("/games/{game}/hands/{hand:int}/practice", practise, methods=["POST"]),
    Route("/games/{game}/lessons/{seat:int}", game_lesson),
    Route("/records", upload, methods=["POST"]),
]
