"""A player's partners: how their games have gone, and starting another."""

import time
from collections.abc import Sequence

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._coach import GRADING_VERSION
from twohearts._store import ConflictError
from twohearts._store.identity import players
from twohearts._store.play import partners
from twohearts._store.play.grades import PlayedHand
from twohearts._store.play.partners import Partner, Side
from twohearts._store.refusals import Denied
from twohearts._table import StaleMove
from twohearts._web.api.requests import Json, abandonable, players_of, visitor_of
from twohearts._web.errors import LimitError
from twohearts._web.grading import PLOTTED_HANDS, grade_some
from twohearts._web.identity import Visitor
from twohearts._web.push.news import news_of_opening
from twohearts._web.site import Site, site_of
from twohearts._web.wire.common import CreatedJson
from twohearts._web.wire.partners import (
    HandLeadJson,
    PartnerHandsJson,
    PartnerJson,
    PartnerSideJson,
)

_MOST_RACES = 3


async def everybody(request: Request) -> Response:
    found = await site_of(request).store.read(partners.all_of, await players_of(request))
    return Json(list(map(_partner_json, found)))


async def one(request: Request) -> Response:
    return Json(_partner_json(await _partner(request)))


async def hands(request: Request) -> Response:
    """Skill and luck in each recent hand. Each call grades a few more, the latest first."""
    site, visitor, partner = site_of(request), await visitor_of(request), await _partner(request)
    played = await site.store.read(
        partners.latest_hands, visitor.players, partner, GRADING_VERSION, PLOTTED_HANDS
    )
    played = await grade_some(site, visitor, played)
    their_seats = {game.id: game.theirs.seat for game in partner.games}
    leads = (_lead(hand, their_seats[hand.game.setup.id]) for hand in played)
    ungraded = sum(hand.grades is None for hand in played)
    return Json(PartnerHandsJson(hands=list(filter(None, leads)), ungraded=ungraded))


async def play_again(request: Request) -> Response:
    site, visitor, partner = site_of(request), await visitor_of(request), await _partner(request)
    if partner.going:
        return Json(CreatedJson(id=partner.going))
    await site.quotas.count_game(visitor)
    await _require_room_in_their_history(site, visitor, partner)
    for _ in range(_MOST_RACES):
        try:
            started = await site.store.write(
                partners.start_game, visitor.players, request.path_params["key"], time.time()
            )
        except ConflictError:  # Something has just happened at their last table.
            continue
        if isinstance(started, str):
            return Json(CreatedJson(id=started))
        site.notifier.send(news_of_opening(started.table, visitor.players))
        if last_room := site.rooms.get(partner.last.id):
            await last_room.catch_up()
        return Json(CreatedJson(id=started.table.id), 201)
    raise StaleMove


async def _require_room_in_their_history(site: Site, visitor: Visitor, partner: Partner) -> None:
    ids = await site.store.read(players.ids_of, partner.player)
    try:
        await site.quotas.require_room_for_a_game(Visitor(None, ids, visitor.address))
    except LimitError:
        raise LimitError(f"{partner.name} has no room for another game.") from None


async def _partner(request: Request) -> Partner:
    key, own = request.path_params["key"], await players_of(request)
    if (partner := await site_of(request).store.read(partners.find, own, key)) is None:
        raise HTTPException(404, str(Denied("no-partner")))
    return partner


def _partner_json(partner: Partner) -> PartnerJson:
    games = partner.games
    return {
        "key": games[-1].key,
        "name": partner.name,
        "updated": max(game.updated for game in games),
        "finished": sum(game.ending not in (None, "called-off", "closed") for game in games),
        "hands": sum(game.hands for game in games),
        "own": _side_json([(game.own, game.winner) for game in games]),
        "theirs": _side_json([(game.theirs, game.winner) for game in games]),
        "going": partner.going,
    }


def _side_json(games: Sequence[tuple[Side, int | None]]) -> PartnerSideJson:
    won = [side for side, winner in games if side.seat == winner]
    return {
        "wins": sum(not side.stand_in_moves for side in won),
        "standInWins": sum(side.stand_in_moves > 0 for side in won),
        "moons": sum(side.moons for side, _ in games),
        "queens": sum(side.queens for side, _ in games),
        "timeouts": sum(side.timed_out and winner is not None for side, winner in games),
    }


def _lead(hand: PlayedHand, their_seat: int) -> HandLeadJson | None:
    """The two parts add up to their score less the player's. None if a stand-in had a part."""
    grades = [grade for grade in hand.grades or () if grade]
    if len(grades) < (seats := len(hand.game.seats)):
        return None
    own, theirs = grades[hand.game.seat], grades[their_seat]
    # A margin is against the others' mean, so two margins differ by more than their scores do.
    luck = (own.luck - theirs.luck) * (seats - 1) / seats
    return {"updated": hand.game.updated, "skill": theirs.cost - own.cost, "luck": luck}


ROUTES = [
    Route("/partners", everybody),
    Route("/partners/{key}", one),
    Route("/partners/{key}/hands", abandonable(hands)),
    Route("/partners/{key}/games", play_again, methods=["POST"]),
]
