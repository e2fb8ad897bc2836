"""Making and withdrawing the link that shows anybody a game's review, and following one."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._game.deal import Deal
from twohearts._store import DamagedGameError
from twohearts._store.play import review_links
from twohearts._store.play.review_links import ReviewLink
from twohearts._table import Refused, Table
from twohearts._web.api.play.reviews import Subject, reading_routes
from twohearts._web.api.reach import link_origin
from twohearts._web.api.requests import Json, own_table, players_of
from twohearts._web.site import site_of
from twohearts._web.wire.reviews import ReviewLinkJson


async def own_link(request: Request) -> Response:
    game, players = (await own_table(request)).id, await players_of(request)
    return _answer(request, await site_of(request).store.read(review_links.code_of, players, game))


async def make(request: Request) -> Response:
    table, players = await own_table(request), await players_of(request)
    if not _shown(table):  # From then on, a seat cannot change hands.
        raise Refused("nothing-to-share")
    link = ReviewLink(table.id, table.seats_of(players)[0])
    return _answer(request, await site_of(request).store.write(review_links.make, players, link))


async def withdraw(request: Request) -> Response:
    game, players = (await own_table(request)).id, await players_of(request)
    await site_of(request).store.write(review_links.withdraw, players, game)
    return _answer(request, None)


async def _shared_game(request: Request) -> Subject:
    site = site_of(request)
    visitor = await site.identities.visitor(request)  # It may have no cookie.
    link = await site.store.read(review_links.follow, request.path_params["code"])
    try:
        room = link and await site.rooms.open(link.game, visitor.asker)
    except DamagedGameError as error:  # Its words name the game.
        site.explain(request, error)
        raise HTTPException(503, "The game behind this link is damaged.") from None
    if not (link and room):
        raise HTTPException(404, "This link was withdrawn, or its game was deleted.")
    return Subject(room.table, _shown(room.table), link.seat, visitor)


def _shown(table: Table) -> tuple[Deal, ...]:
    return tuple(deal for deal in table.open_deals if deal.is_over)


def _answer(request: Request, code: str | None) -> Response:
    link = code and f"{link_origin(request)}/shared/{code}"
    reachable = site_of(request).addresses.friends_origin() is not None
    return Json(ReviewLinkJson(link=link, reachable=reachable))


ROUTES = [
    Route("/games/{game}/review-link", own_link),
    Route("/games/{game}/review-link", make, methods=["PUT"]),
    Route("/games/{game}/review-link", withdraw, methods=["DELETE"]),
    *reading_routes("/shared/{code}", _shared_game),
]
