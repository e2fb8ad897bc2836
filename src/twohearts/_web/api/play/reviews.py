"""Looking back at a game: its record, its grades, and trying a hand again."""

import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from twohearts._coach import TAKEAWAY_HANDS, better_line, takeaway
from twohearts._game.deal import Deal
from twohearts._game.record import LARGEST_RECORD, MOST_HANDS, read_record, write_record
from twohearts._store.play import games
from twohearts._table import Table
from twohearts._table.replays import import_record, try_again
from twohearts._web import grading
from twohearts._web.api.requests import (
    Json,
    abandonable,
    created,
    enrolled_players,
    own_table,
    read_bytes,
    read_json,
    visitor_of,
    while_wanted,
)
from twohearts._web.describe import kind_of, outcome_json, rules_json
from twohearts._web.identity import Visitor
from twohearts._web.site import site_of
from twohearts._web.wire.common import CreatedJson
from twohearts._web.wire.reviews import (
    HandReviewJson,
    LineJson,
    OverviewJson,
    Practice,
    TakeawayJson,
)

Result = TypeVar("Result")

_STORED_PER_BYTE = 6
"""A log is about this much longer than its record."""


class Subject(NamedTuple):
    """A game, as far as the visitor may review it."""

    table: Table
    deals: tuple[Deal, ...]
    seat: int
    """The one to show first."""
    visitor: Visitor


Finder = Callable[[Request], Awaitable[Subject]]
Reader = Callable[[Request, Subject], Awaitable[Response]]


async def overview(_: Request, subject: Subject) -> Response:
    table = subject.table
    answer: OverviewJson = {
        "kind": kind_of(table.setup),
        "rules": rules_json(table.rules),
        "names": table.names,
        "seat": subject.seat,
        "hands": [
            {"number": deal.number, "scores": deal.scores() if deal.is_over else None}
            for deal in subject.deals
        ],
        "over": table.is_over,
        "outcome": outcome_json(table.outcome),
        "resignedSeats": table.resigned,
        "timedOutSeats": table.timed_out,
        "helped": table.helped,
    }
    return Json(answer)


async def hand_review(request: Request, subject: Subject) -> Response:
    deal = subject.deals[hand := _open_hand(request, subject)]
    answer: HandReviewJson = {
        **await grading.review(site_of(request), subject.visitor, subject.table, hand),
        "dealt": deal.dealt,
        "dead": deal.dead,
        "passOffset": deal.rules.pass_offset(deal.number),
        "winners": [trick.winner for trick in deal.tricks],
    }
    return Json(answer)


async def game_takeaway(request: Request, subject: Subject) -> Response:
    site, visitor, table = site_of(request), subject.visitor, subject.table
    # A hand at a time, so that other people's reviews get a turn in between.
    hands = range(len(subject.deals))[-TAKEAWAY_HANDS:]
    reviews = [await grading.review(site, visitor, table, hand) for hand in hands]
    if (found := takeaway(reviews, request.path_params["seat"])) is None:
        return Json(None)
    first, costliest = table.setup.first_number, found["costliest"]
    answer: TakeawayJson = {
        **found,
        "at": found["hand"] - first,
        "estimate": reviews[0]["estimate"] or found["trick"] is None,
        "costliest": {**costliest, "at": costliest["hand"] - first},
    }
    return Json(answer)


async def line(request: Request, subject: Subject) -> Response:
    deal, play = subject.deals[_open_hand(request, subject)], request.path_params["play"]
    if play >= len(deal.plays):
        raise HTTPException(404, "The hand has no such play")
    coach = site_of(request).workers.grading
    answer: LineJson = await coach.run(subject.visitor.asker, lambda: better_line(deal, play))
    return Json(answer)


async def practise(request: Request) -> Response:
    table, deals, _, visitor = subject = await _own_game(request)
    deal, wanted = deals[_open_hand(request, subject)], await read_json(request, Practice)
    await site_of(request).quotas.count_game(visitor)
    opening = try_again(table, deal, wanted.seat, visitor.players[0], wanted.plays, time.time())
    return await created(request, opening)


async def download(request: Request) -> Response:
    table = await own_table(request)
    text = await _off_the_loop(request, lambda: write_record(table.record()))
    headers = {"Content-Disposition": f'attachment; filename="twohearts-{table.id[:8]}.txt"'}
    return PlainTextResponse(text, headers=headers)


async def upload(request: Request) -> Response:
    site, visitor = site_of(request), await visitor_of(request)
    text = await read_bytes(request, LARGEST_RECORD)
    await site.quotas.count_game(visitor, uploaded=True)
    site.quotas.count_bytes(visitor, len(text) * _STORED_PER_BYTE, uploaded=True)
    player = (await enrolled_players(request))[0]

    def imported() -> str:
        opening = import_record(read_record(text, most_hands=MOST_HANDS), player, time.time())
        site.store.database.write(games.save, [opening])  # Not among the moves, which would wait.
        return opening.table.id

    return Json(CreatedJson(id=await while_wanted(request, _off_the_loop(request, imported))), 201)


def reading_routes(prefix: str, find: Finder) -> list[Route]:
    """All that the review screen reads, of whatever game `find` allows."""

    def route(path: str, read: Reader) -> Route:
        async def handle(request: Request) -> Response:
            return await read(request, await find(request))

        return Route(prefix + path, abandonable(handle))

    return [
        route("", overview),
        route("/hands/{hand:int}", hand_review),
        route("/hands/{hand:int}/lines/{play:int}", line),
        route("/lessons/{seat:int}", game_takeaway),
    ]


async def _own_game(request: Request) -> Subject:
    table, visitor = await own_table(request), await visitor_of(request)
    return Subject(table, table.open_deals, table.seats_of(visitor.players)[0], visitor)


async def _off_the_loop(request: Request, work: Callable[[], Result]) -> Result:
    return await site_of(request).workers.replaying.run((await visitor_of(request)).asker, work)


def _open_hand(request: Request, subject: Subject) -> int:
    hand: int = request.path_params["hand"]
    if hand >= len(subject.deals):
        raise HTTPException(404, "The review of a hand opens when it is over")
    return hand


ROUTES = [
    *reading_routes("/games/{game}", _own_game),
    Route("/games/{game}/record", abandonable(download)),
    Route("/games/{game}/hands/{hand:int}/practice", practise, methods=["POST"]),
    Route("/records", upload, methods=["POST"]),
]
