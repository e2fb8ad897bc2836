"""The games that may need a player. Every open page asks again and again: no log is read."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._store.play import history
from twohearts._store.play.history import games_by_link
from twohearts._web.api.requests import Json, players_of
from twohearts._web.describe import game_json
from twohearts._web.site import site_of
from twohearts._web.wire.games import PendingJson

_DAY = 24 * 60 * 60
_MOST_LISTED = 200
_OFFER_SECONDS = 14 * _DAY


async def pending(request: Request) -> Response:
    return Json(await site_of(request).store.read(_lists, await players_of(request), time.time()))


async def mark_result_seen(request: Request) -> Response:
    own, game = await players_of(request), request.path_params["game"]
    await site_of(request).store.write(history.mark_result_seen, own, game)
    return Response(status_code=204)


def _lists(connection: Connection, players: Sequence[str], now: float) -> PendingJson:
    playing = games_by_link(connection, players, "playing", _MOST_LISTED)
    offered = games_by_link(connection, players, "offered", _MOST_LISTED, now - _OFFER_SECONDS)
    return {
        "yourTurn": [game_json(game) for game in playing if game.is_awaited],
        "offers": [game_json(game) for game in offered if game.is_awaited],
        "waiting": [game_json(game) for game in (*playing, *offered) if not game.is_awaited],
        "finished": list(
            map(game_json, history.games_with_news(connection, players, _MOST_LISTED))
        ),
    }


ROUTES = [
    Route("/pending", pending),
    Route("/games/{game}/result-seen", mark_result_seen, methods=["PUT"]),
]
