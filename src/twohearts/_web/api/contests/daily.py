"""The daily deal: one attempt, its score against par, and the day's standings."""

import time
from collections.abc import Sequence
from datetime import date

from sqlalchemy import Connection
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._contests.daily import HANDS, Attempt, day_at, end_of, streak
from twohearts._contests.places import places
from twohearts._game.names import clean_name
from twohearts._store.contests import daily
from twohearts._store.identity import players
from twohearts._store.moderation import roster
from twohearts._web.api.requests import Json, enrolled_players, players_of, read_json, visitor_of
from twohearts._web.site import site_of
from twohearts._web.wire.common import CreatedJson
from twohearts._web.wire.daily import DailyAttemptJson, DailyJson, DailyListing, DailyPlaceJson

_PLACES_SHOWN, _DAYS_SHOWN = 50, 30


async def show(request: Request) -> Response:
    site, now = site_of(request), time.time()
    day = _day_asked_for(request, day_at(now))
    answer = await site.store.read(_daily_json, await players_of(request), day, now)
    attempt = answer["attempt"]
    if answer["standings"] is None or (attempt and attempt["over"] and not attempt["par"]):
        site.par.work_out(day)  # The server that began it may have stopped.
    return Json(answer)


async def begin(request: Request) -> Response:
    site, now = site_of(request), time.time()
    await site.quotas.count_game(await visitor_of(request))
    game = await site.store.write(daily.begin, (await enrolled_players(request))[0], now)
    site.par.work_out(day_at(now))
    return Json(CreatedJson(id=game), 201)


async def set_listing(request: Request) -> Response:
    site, wanted = site_of(request), await read_json(request, DailyListing)
    name = clean_name(wanted.name) if wanted.listed else None
    player = (await enrolled_players(request))[0]
    if name:
        await site.store.write(players.rename, player, name, site.limits.preferences_bytes)
    await site.store.write(daily.set_listed, player, on=wanted.listed)
    return Response(status_code=204)


def own_daily_data(connection: Connection, ids: Sequence[str]) -> dict[str, object]:
    """For the download of a player's data."""
    attempts = _attempts_json(connection, daily.attempts_of(connection, ids))
    return {"listed": daily.is_listed(connection, ids), "attempts": attempts}


def _day_asked_for(request: Request, today: date) -> date:
    try:
        day = date.fromisoformat(request.path_params.get("day", str(today)))
    except ValueError:
        raise HTTPException(404, f"There is no such day. Today is {today}.") from None
    if day > today:
        raise HTTPException(404, "That day has not begun.")
    return day


def _daily_json(connection: Connection, ids: Sequence[str], day: date, now: float) -> DailyJson:
    today, attempts = day_at(now), daily.attempts_of(connection, ids)
    own = _attempts_json(connection, [each for each in attempts if each.day == day])
    others = [each for each in attempts if each.day != day][:_DAYS_SHOWN]
    return {
        "day": str(day),
        "today": str(today),
        "turnsIn": end_of(today) - now,
        "hands": HANDS,
        "streak": streak(attempts, now),
        "listed": daily.is_listed(connection, ids),
        "attempt": own[0] if own else None,
        "standings": _standings(connection, ids, day),
        "otherDays": _attempts_json(connection, others),
    }


def _attempts_json(connection: Connection, attempts: Sequence[Attempt]) -> list[DailyAttemptJson]:
    """Par says how good the cards are, so it waits for the end of the game."""
    pars = daily.pars(connection, [attempt.day for attempt in attempts if attempt.is_over])
    return [
        {
            "day": str(attempt.day),
            "game": attempt.game,
            "over": attempt.is_over,
            "void": attempt.is_void,
            "sealed": attempt.is_sealed,
            "inTime": attempt.is_in_time,
            "played": len(attempt.result.scores),
            "margins": attempt.margins if attempt.is_over else (),
            "par": (par := pars.get(attempt.day)),
            "score": attempt.against(par) if par and not attempt.is_void else None,
        }
        for attempt in attempts
    ]


def _standings(
    connection: Connection, ids: Sequence[str], day: date
) -> list[DailyPlaceJson] | None:
    attempts = daily.listed_attempts(connection, day)
    banned = roster.banned_among(connection, [attempt.player for attempt in attempts])
    if not (attempts := [attempt for attempt in attempts if attempt.player not in banned]):
        return []
    if (par := daily.pars(connection, [day]).get(day)) is None:
        return None
    attempts.sort(key=lambda attempt: -attempt.against(par))
    ranked = zip(places([attempt.against(par) for attempt in attempts]), attempts, strict=True)
    shown = [row for at, row in enumerate(ranked) if at < _PLACES_SHOWN or row[1].player in ids]
    names = roster.names_of(connection, [attempt.player for _, attempt in shown])
    return [
        {
            "place": place,
            "name": names[attempt.player],
            "score": attempt.against(par),
            "mine": attempt.player in ids,
        }
        for place, attempt in shown
        if attempt.player in names
    ]


ROUTES = [
    Route("/daily", show),
    Route("/daily", begin, methods=["POST"]),
    Route("/daily/listing", set_listing, methods=["PUT"]),
    Route("/daily/{day}", show),
]
