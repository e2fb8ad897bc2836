"""An evening for whoever has its link: entering it, its standings, and its deals afterwards."""

import asyncio
import csv
import io
import time
from collections.abc import Sequence

from sqlalchemy import Connection
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._contests.contest import RULES
from twohearts._contests.evening import COMPUTER, Entrant, Evening, EveningTable
from twohearts._contests.matchpoints import matchpoints
from twohearts._game.deal import Deal
from twohearts._game.names import clean_name
from twohearts._game.typed_text import as_cell
from twohearts._store import contests, entries, evenings
from twohearts._table import Refused
from twohearts._table.draft import seeded_hands
from twohearts._web.api.reach import link_origin, qr_rows
from twohearts._web.api.requests import Json, enrolled_players, players_of, read_json, visitor_of
from twohearts._web.identity import Visitor
from twohearts._web.site import site_of
from twohearts._web.wire.evenings import (
    DealAtTableJson,
    EveningDealJson,
    EveningJson,
    EveningLinkJson,
    EveningPlaceJson,
    OwnEntryJson,
    PairingJson,
)
from twohearts._web.wire.games import Joining


async def evening_of(request: Request) -> Evening:
    found = await site_of(request).store.read(evenings.load, request.path_params["evening"])
    if found is None:
        raise HTTPException(404, str(Refused("no-evening")))
    return found


def may_run(visitor: Visitor, evening: Evening) -> bool:
    return visitor.is_owner or (visitor.is_organiser and evening.organiser in visitor.players)


async def show(request: Request) -> Response:
    """Every open page asks again and again, which is what moves the evening on promptly."""
    site, visitor = site_of(request), await visitor_of(request)
    if await site.steward.advance(evening := await evening_of(request)):
        evening = await evening_of(request)
    return Json(await asyncio.to_thread(_evening_json, evening, visitor))


async def link(request: Request) -> Response:
    address = f"{link_origin(request)}/evening/{(await evening_of(request)).id}"
    rows = await asyncio.to_thread(qr_rows, address)
    return Json(EveningLinkJson(link=address, qrCode=rows))


async def enter(request: Request) -> Response:
    site, evening = site_of(request), await evening_of(request)
    visitor, typed = await visitor_of(request), (await read_json(request, Joining)).name
    own = evening.entrant_of(visitor.players)
    name = own.name if own else clean_name(typed)
    await site.quotas.count_game(visitor)
    player, limits = (await enrolled_players(request))[0], site.limits
    most, largest = limits.entrants_per_evening, limits.preferences_bytes
    await site.store.write(entries.enter, evening.id, player, name, most, largest)
    return Response(status_code=204)


async def leave(request: Request) -> Response:
    evening = await evening_of(request)
    await site_of(request).store.write(entries.leave, evening.id, await players_of(request))
    return Response(status_code=204)


async def standings_csv(request: Request) -> Response:
    evening = await evening_of(request)
    text = await asyncio.to_thread(_csv_of, evening)
    headers = {"Content-Disposition": 'attachment; filename="twohearts-standings.csv"'}
    # Without a byte-order mark, Excel misreads names that are not ASCII.
    return Response(text.encode("utf-8-sig"), headers=headers, media_type="text/csv")


async def deal(request: Request) -> Response:
    evening, ids = await evening_of(request), await players_of(request)
    number, hand = request.path_params["round"], request.path_params["hand"]
    if not (1 <= number <= len(evening.rounds) and hand < evening.schedule.hands):
        raise HTTPException(404, "The evening has no such deal")
    if number > evening.closed_rounds:
        raise Refused("sealed")
    return Json(await site_of(request).store.read(_deal_json, evening, number, hand, ids))


def own_evenings_data(connection: Connection, ids: Sequence[str]) -> list[dict[str, object]]:
    """For the download of a player's data."""
    found = (evenings.load(connection, each.id) for each in evenings.latest(connection, ids, None))
    return [
        {
            "title": evening.title,
            "organised": evening.organiser in ids,
            "status": (own := evening.entrant_of(ids)) and own.status,
            "standing": next((row for row in _standings(evening, own) if row["mine"]), None),
        }
        for evening in found
        if evening
    ]


def _evening_json(evening: Evening, visitor: Visitor) -> EveningJson:
    own, schedule = evening.entrant_of(visitor.players), evening.schedule
    break_left = max(0.0, (evening.break_ends or 0) - time.time())
    return {
        "id": evening.id,
        "title": evening.title,
        "rounds": schedule.rounds,
        "hands": schedule.hands,
        "clock": schedule.clock,
        "level": schedule.level,
        "phase": evening.phase,
        "round": len(evening.rounds),
        "closedRounds": evening.closed_rounds,
        "breakLeft": break_left if evening.phase == "break" else None,
        "ready": len(evening.ready),
        "own": _own_entry(evening, own) if own else None,
        "standings": _standings(evening, own),
        "tables": [
            {
                **_pairing(evening, table, own),
                "played": len(table.result.scores),
                "over": table.result.ended is not None,
            }
            for table in (evening.rounds[-1] if evening.phase == "round" else ())
        ],
        "entrants": [
            {"number": each.number, "name": each.name, "status": each.status}
            for each in evening.entrants
            if each.player
        ]
        if may_run(visitor, evening)
        else None,
    }


def _own_entry(evening: Evening, own: Entrant) -> OwnEntryJson:
    seated = [next((t for t in each if own.number in t.sides), None) for each in evening.rounds]
    return {
        "status": own.status,
        "table": next((t.game for t in seated if t and t.result.ended is None), None),
        "reviews": [t.game if t and t.is_reviewable and t.result.scores else None for t in seated],
    }


def _standings(evening: Evening, own: Entrant | None) -> list[EveningPlaceJson]:
    return [
        {
            "place": place,
            "name": entrant.name,
            "isOut": entrant.status != "in",
            "score": score,
            "rounds": rounds,
            "mine": entrant == own,
        }
        for place, entrant, score, rounds in evening.standings()
    ]


def _pairing(evening: Evening, table: EveningTable, own: Entrant | None) -> PairingJson:
    seat_of = {number: seat for seat, number in enumerate(table.sides)}
    return {
        "names": evening.names_at(table),
        "computer": seat_of.get(COMPUTER),
        "seat": seat_of.get(own.number) if own else None,
    }


def _csv_of(evening: Evening) -> str:
    writer = csv.writer(text := io.StringIO())
    rounds = (f"round {number}" for number in range(1, len(evening.rounds) + 1))
    writer.writerow(["place", "name", "score", *rounds])
    for place, entrant, score, each in evening.standings():
        figures = (None if figure is None else round(figure, 2) for figure in (score, *each))
        writer.writerow([place, as_cell(entrant.name), *figures])
    return text.getvalue()


def _deal_json(
    connection: Connection, evening: Evening, number: int, hand: int, ids: Sequence[str]
) -> EveningDealJson:
    contest = contests.find(connection, evening.contest_id(number))
    assert contest
    dealt = Deal(RULES, seeded_hands(RULES, contest.seed, hand), hand)
    tables, own = evening.rounds[number - 1], evening.entrant_of(ids)
    played = contests.cards_played(connection, contest.id, hand)
    rows: list[DealAtTableJson] = []
    for table, points in zip(tables, matchpoints([t.result for t in tables], hand), strict=True):
        there = dealt.copy()
        for card in played.get(table.game, ()):
            there.play(card)
        rows.append(
            {
                **_pairing(evening, table, own),
                "scores": there.scores() if there.is_over else None,
                "matchpoints": points,
                "plays": there.plays,
                "winners": [trick.winner for trick in there.tricks],
            }
        )
    rows.sort(key=lambda row: (row["scores"] is None, -row["matchpoints"][0]))
    return {"dealt": dealt.dealt, "dead": dealt.dead, "tables": rows}


ROUTES = [
    Route("/evenings/{evening}", show),
    Route("/evenings/{evening}/link", link),
    Route("/evenings/{evening}/entry", enter, methods=["PUT"]),
    Route("/evenings/{evening}/entry", leave, methods=["DELETE"]),
    Route("/evenings/{evening}/standings.csv", standings_csv),
    Route("/evenings/{evening}/rounds/{round:int}/hands/{hand:int}", deal),
]
