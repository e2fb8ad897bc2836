"""A player's own mistakes as puzzles, which the coach judges."""

import contextlib
import functools
import logging
import time
from collections.abc import Sequence

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._coach import better_line
from twohearts._game.cards import Card
from twohearts._game.deal import Deal
from twohearts._learning.mistakes import clear_mistakes
from twohearts._learning.positions import rewound
from twohearts._learning.verdicts import Verdict, on_play
from twohearts._store import ConflictError, DamagedGameError
from twohearts._store.learning import mistakes
from twohearts._store.learning.mistakes import Place
from twohearts._store.play.grades import PlayedHand
from twohearts._table import Table
from twohearts._web.api.learning.positions import puzzle_json, verdict_json
from twohearts._web.api.requests import Json, abandonable, read_json, visitor_of, while_wanted
from twohearts._web.identity import Visitor
from twohearts._web.site import Site, site_of
from twohearts._web.wire.learning import PuzzleCard, SearchJson

_log = logging.getLogger(__name__)

_LATEST_HANDS = 50
_SEARCHED_PER_REQUEST = 4


async def search(request: Request) -> Response:
    """Each call goes through a few more of the player's hands, the latest first."""
    site, visitor = site_of(request), await visitor_of(request)
    hands = await site.store.read(mistakes.unsearched, visitor.players, _LATEST_HANDS)
    for played in hands[-_SEARCHED_PER_REQUEST:]:
        await _search(site, visitor, played)
    due = await site.store.read(mistakes.due, visitor.players, time.time())
    return Json(SearchJson(due=len(due), more=len(hands) > _SEARCHED_PER_REQUEST))


async def show_next(request: Request) -> Response:
    site, visitor = site_of(request), await visitor_of(request)
    for place in await site.store.read(mistakes.due, visitor.players, time.time()):
        with contextlib.suppress(DamagedGameError):
            table = await _table(site, visitor, place.game)
            deal = rewound(table.open_deals[place.hand], place.play)
            path = "mistakes/{}/{}/{}".format(*place)
            return Json(puzzle_json(path, deal, table.names, tried=False))
    return Json(None)


async def attempt(request: Request) -> Response:
    site, visitor = site_of(request), await visitor_of(request)
    site.quotas.count_attempt(visitor)
    card, place = Card((await read_json(request, PuzzleCard)).card), Place(**request.path_params)
    before = (await site.store.read(mistakes.schedules, visitor.players)).get(place)
    if before is None:
        raise HTTPException(404, "You have no such mistake")
    table = await _table(site, visitor, place.game)
    hand = table.open_deals[place.hand]
    work = functools.partial(_judge, hand, place.play, card)
    verdict, line = await while_wanted(request, site.workers.grading.run(visitor.asker, work))
    now = time.time()
    schedule = before.after(solved=verdict.is_right, now=now)
    counts = await site.store.write(mistakes.reschedule, visitor.players, place, schedule, now)
    consequence = f"In the game you played the {hand.plays[place.play].card.label}. " + (
        schedule.in_words(now) if counts else "Only a first try counts."
    )
    deal = rewound(hand, place.play)
    answer = functools.partial(verdict_json, deal, table.names, verdict, line, consequence)
    return Json(await site.workers.replaying.run(visitor.asker, answer))


async def _search(site: Site, visitor: Visitor, played: PlayedHand) -> None:
    summary, hand, _ = played
    game, found = summary.setup.id, []
    try:
        table = await _table(site, visitor, game)
        plays = clear_mistakes(table.open_deals[hand], summary.seat, table.stand_ins[hand])
        found = await site.workers.grading.run(visitor.asker, lambda: list(plays))
    except DamagedGameError as error:
        _log.warning("%s", error)
    with contextlib.suppress(ConflictError):  # The game was deleted meanwhile.
        await site.store.write(mistakes.add, visitor.players[0], game, hand, found, time.time())


async def _table(site: Site, visitor: Visitor, game: str) -> Table:
    if (room := await site.own_room(visitor, game)) is None:
        raise HTTPException(404, "That game has been deleted")
    return room.table


def _judge(hand: Deal, play: int, card: Card) -> tuple[Verdict, Sequence[str]]:
    verdict = on_play(rewound(hand, play).view(hand.plays[play].seat), card)
    return verdict, [each["card"] for each in better_line(hand, play)["plays"]]


ROUTES = [
    Route("/mistakes", abandonable(search), methods=["POST"]),
    Route("/mistakes/next", show_next),
    Route("/mistakes/{game}/{hand:int}/{play:int}", attempt, methods=["POST"]),
]
