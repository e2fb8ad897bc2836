"""The games that may need a player. Every open page asks again and again: no log is read."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._store.play.history import GameSummary, games_by_link
from twohearts._web.api.requests import Json, players_of
from twohearts._web.describe import game_json
from twohearts._web.site import site_of
from twohearts._web.wire.games import PendingJson

_DAY = 24 * 60 * 60
_MOST_LISTED, _MOST_FINISHED = 200, 5
_OFFER_SECONDS, _FINISHED_SECONDS = 14 * _DAY, 3 * _DAY


async def pending(request: Request) -> Response:
    return Json(await site_of(request).store.read(_lists, await players_of(request), time.time()))


def _lists(connection: Connection, players: Sequence[str], now: float) -> PendingJson:
    playing = games_by_link(connection, players, "playing", _MOST_LISTED)
    offered = games_by_link(connection, players, "offered", _MOST_LISTED, now - _OFFER_SECONDS)
    closed = games_by_link(connection, players, "closed", _MOST_FINISHED, now - _FINISHED_SECONDS)
    return {
        "yourTurn": [game_json(game) for game in playing if game.is_awaited],
        "offers": [game_json(game) for game in offered if game.is_awaited],
        "waiting": [game_json(game) for game in (*playing, *offered) if not game.is_awaited],
        "finished": [game_json(game) for game in closed if not _chose_to_leave(game)],
    }


def _chose_to_leave(game: GameSummary) -> bool:
    return game.seat in game.resigned and game.seat not in game.timed_out


ROUTES = [Route("/pending", pending)]
