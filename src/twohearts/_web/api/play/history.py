"""A player's past games."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._coach import GRADING_VERSION
from twohearts._store.play import grades, history
from twohearts._store.play.summaries import STATUSES
from twohearts._web.api.requests import PAGE, Json, abandonable, offset_of, players_of, visitor_of
from twohearts._web.describe import game_json
from twohearts._web.grading import PLOTTED_HANDS, grade_some
from twohearts._web.live.leaving import leave_game
from twohearts._web.site import site_of
from twohearts._web.wire.games import GameListJson, LevelResultsJson, PlayedHandJson


async def games(request: Request) -> Response:
    found = await site_of(request).store.read(
        history.latest_games,
        await players_of(request),
        limit=PAGE + 1,
        offset=offset_of(request),
        statuses=["playing"] if "unfinished" in request.query_params else STATUSES,
    )
    return Json(GameListJson(items=list(map(game_json, found[:PAGE])), more=len(found) > PAGE))


async def results(request: Request) -> Response:
    found = await site_of(request).store.read(history.level_results, await players_of(request))
    return Json(
        [
            LevelResultsJson(level=level, games=games, wins=wins, helped_wins=helped_wins)
            for level, games, wins, helped_wins in found
        ]
    )


async def progress(request: Request) -> Response:
    """Points given up in each recent hand. Each call grades a few more, the latest first."""
    site, visitor = site_of(request), await visitor_of(request)
    hands = await site.store.read(
        grades.latest_hands, visitor.players, GRADING_VERSION, PLOTTED_HANDS
    )
    plotted = []
    for game, hand, seats in await grade_some(site, visitor, hands):
        own = seats and seats[game.seat]
        if own or seats is None:
            plotted.append(
                PlayedHandJson(
                    game=game.setup.id,
                    hand=hand,
                    players=game.setup.rules.players,
                    updated=game.updated,
                    cost=own.cost if own else None,
                )
            )
    return Json(plotted)


async def delete(request: Request) -> Response:
    site, game = site_of(request), request.path_params["game"]
    await leave_game(site, await visitor_of(request), game)
    is_gone = await site.store.write(history.forget_game, await players_of(request), game)
    if is_gone and (room := site.rooms.get(game)):
        room.close_as_deleted()
    return Response(status_code=204)


ROUTES = [
    Route("/games", games),
    Route("/games/{game}", delete, methods=["DELETE"]),
    Route("/results", results),
    Route("/progress", abandonable(progress)),
]
