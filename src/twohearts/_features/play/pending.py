"""The games that may need a player. Every page asks for them: no log is read."""

from collections.abc import Sequence

from sqlalchemy import Connection

from twohearts._features.play.wire import PendingJson
from twohearts._server.dependencies import NowDep, StoreDep, VisitorDep
from twohearts._server.describe import game_json
from twohearts._server.routing import api_router
from twohearts._store.play import history
from twohearts._store.play.history import games_by_link

_DAY = 24 * 60 * 60
_MOST_LISTED = 200
_OFFER_SECONDS = 14 * _DAY


router = api_router()


@router.get("/pending")
async def pending(visitor: VisitorDep, store: StoreDep, now: NowDep) -> PendingJson:
    return await store.read(_lists, visitor.players, now)


@router.put("/games/{game}/result-seen", status_code=204)
async def mark_result_seen(game: str, visitor: VisitorDep, store: StoreDep) -> None:
    await store.write(history.mark_result_seen, visitor.players, game)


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
