"""Opening an evening, and running it. Only its own organiser may, or the server's owner."""

import time

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._bots.levels import DEFAULT_LEVEL, LEVELS
from twohearts._contests.contest import MOST_HANDS, TITLES
from twohearts._contests.evening import Evening, Schedule
from twohearts._game.errors import InvalidInput
from twohearts._game.names import can_be_seen
from twohearts._store.contests import entries, evenings
from twohearts._table.talking import plain_line
from twohearts._web.api.contests.evenings import evening_of, may_run
from twohearts._web.api.requests import Json, read_json, require_organiser, visitor_of
from twohearts._web.limits import Limits
from twohearts._web.site import site_of
from twohearts._web.wire.common import CreatedJson
from twohearts._web.wire.evenings import Admission, EveningListJson, NewEvening

_LONGEST_TITLE = 60
_LONGEST_BREAK = 7 * 24 * 60 * 60
_MOST_LISTED = 100


async def latest(request: Request) -> Response:
    site, visitor = site_of(request), await visitor_of(request)
    found = await site.store.read(evenings.latest, visitor.players, _MOST_LISTED)
    answer: EveningListJson = {
        "items": [
            {"id": each.id, "title": each.title, "created": each.created, "phase": each.phase}
            for each in found
        ],
        "mayOrganise": visitor.is_organiser,
        "mostRounds": site.limits.rounds_per_evening,
        "mostHands": _most_hands(site.limits),
        "longestTitle": _LONGEST_TITLE,
    }
    return Json(answer)


async def create(request: Request) -> Response:
    site, visitor = site_of(request), await require_organiser(request)
    wanted = await read_json(request, NewEvening)
    title, schedule = _title(wanted.title), _schedule(wanted, site.limits)
    await site.quotas.count_game(visitor)
    organiser, most = visitor.players[0], site.limits.evenings_per_organiser
    evening = await site.store.write(evenings.create, organiser, title, schedule, time.time(), most)
    return Json(CreatedJson(id=evening), 201)


async def rule_on_entrant(request: Request) -> Response:
    evening, number = await _own_evening(request), request.path_params["number"]
    admitted = (await read_json(request, Admission)).admitted
    await site_of(request).store.write(entries.rule_on, evening.id, number, admitted=admitted)
    return Response(status_code=204)


async def begin_round(request: Request) -> Response:
    site, evening = site_of(request), await _own_evening(request)
    number = request.path_params["round"]
    await site.steward.set_going(
        await site.store.write(evenings.begin_now, evening.id, number, time.time())
    )
    return Response(status_code=204)


async def close_round(request: Request) -> Response:
    """It names the round, so that a late press cannot close the next one."""
    evening = await _own_evening(request)
    if evening.phase == "round" and request.path_params["round"] == len(evening.rounds):
        await site_of(request).steward.close_round(evening)
    return Response(status_code=204)


async def cut_short(request: Request) -> Response:
    await site_of(request).store.write(evenings.cut_short, (await _own_evening(request)).id)
    return Response(status_code=204)


async def remove(request: Request) -> Response:
    await site_of(request).store.write(evenings.remove, (await _own_evening(request)).id)
    return Response(status_code=204)


async def _own_evening(request: Request) -> Evening:
    visitor, evening = await require_organiser(request), await evening_of(request)
    if not may_run(visitor, evening):
        raise HTTPException(403, "Only this evening's own organiser can do that.")
    return evening


def _title(typed: str) -> str:
    if len(title := plain_line(typed)) > _LONGEST_TITLE:
        raise InvalidInput(f"A title can have at most {_LONGEST_TITLE} characters")
    return title if can_be_seen(title) else TITLES["evening"]


def _schedule(wanted: NewEvening, limits: Limits) -> Schedule:
    limits.require_clock(wanted.clock)
    for count, least, most, things in (
        (wanted.rounds, 1, limits.rounds_per_evening, "rounds"),
        (wanted.hands, 1, _most_hands(limits), "hands a round"),
        (wanted.breakSeconds, 0, _LONGEST_BREAK, "seconds between rounds"),
    ):
        if not least <= count <= most:
            raise InvalidInput(f"An evening has from {least} to {most:,} {things}")
    if (level := wanted.level or DEFAULT_LEVEL) not in LEVELS:
        raise InvalidInput(f"There is no level called {level!r}")
    return Schedule(wanted.rounds, wanted.hands, wanted.clock, wanted.breakSeconds, level)


def _most_hands(limits: Limits) -> int:
    return min(limits.hands_per_round, MOST_HANDS)


ROUTES = [
    Route("/evenings", latest),
    Route("/evenings", create, methods=["POST"]),
    Route("/evenings/{evening}", remove, methods=["DELETE"]),
    Route("/evenings/{evening}/entrants/{number:int}", rule_on_entrant, methods=["PUT"]),
    Route("/evenings/{evening}/rounds/{round:int}", begin_round, methods=["PUT"]),
    Route("/evenings/{evening}/rounds/{round:int}/close", close_round, methods=["POST"]),
    Route("/evenings/{evening}/end", cut_short, methods=["POST"]),
]
