"""A browser's past games."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from twohearts._coach import review_hand
from twohearts._game.wording import rules_title
from twohearts._table import History, Store, Table
from twohearts._table.history import GameSummary, PlayedHand
from twohearts._web.api.requests import offset_of, players_of
from twohearts._web.describe import seat_json
from twohearts._web.site import site_of

PAGE = 25
_PLOTTED_HANDS = 200
_GRADED_PER_REQUEST = 4


async def games(request: Request) -> Response:
    found = _history(request).games(
        limit=PAGE + 1,
        offset=offset_of(request),
        unfinished_only="unfinished" in request.query_params,
    )
    return JSONResponse({"items": list(map(_game_json, found[:PAGE])), "more": len(found) > PAGE})


async def results(request: Request) -> Response:
    return JSONResponse([level._asdict() for level in _history(request).results()])


async def progress(request: Request) -> Response:
    """Points given up in each recent hand. Each call grades a few more, the latest first."""
    site, history = site_of(request), _history(request)

    def grade_some() -> list[PlayedHand]:
        hands = history.latest_hands(_PLOTTED_HANDS)
        ungraded = [hand for hand in hands if hand.cost is None]
        for hand in ungraded[-_GRADED_PER_REQUEST:]:
            _grade(site.store, history, hand)
        return history.latest_hands(_PLOTTED_HANDS) if ungraded else hands

    return JSONResponse([hand._asdict() for hand in await site.workers.grade(grade_some)])


async def delete(request: Request) -> Response:
    game = request.path_params["game"]
    if _history(request).delete(game):
        site_of(request).lobby.close(game, "This game was deleted")
    return Response(status_code=204)


def _history(request: Request) -> History:
    return History(site_of(request).store, players_of(request))


def _grade(store: Store, history: History, hand: PlayedHand) -> None:
    if table := Table.load(store, hand.game):
        review = review_hand(table.game.deals[hand.hand], table.names)
        costs = [abs(split["own_mistakes"]) for split in review["split"]]
        history.save_costs(hand.game, hand.hand, costs)


def _game_json(game: GameSummary) -> dict[str, object]:
    return {
        "id": game.id,
        "kind": game.kind,
        "title": rules_title(game.rules),
        "seats": list(map(seat_json, game.seats)),
        "seat": game.seat,
        "updated": game.updated,
        "hands": game.hands,
        "totals": game.totals,
        "over": game.is_over,
        "winner": game.winner,
        "resigned": game.resigned,
        "helped": game.helped,
    }


ROUTES = [
    Route("/games", games),
    Route("/games/{game}", delete, methods=["DELETE"]),
    Route("/results", results),
    Route("/progress", progress),
]
