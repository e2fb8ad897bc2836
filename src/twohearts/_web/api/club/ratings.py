"""The club's table, each player's graph, and what one game changed."""

from collections.abc import Collection
from typing import get_args

from sqlalchemy import Connection
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._store.club import ratings
from twohearts._store.club.ratings import Rated, RatingChange
from twohearts._table.skill import SETTLING_GAMES, Pool, Skill, rating_of
from twohearts._web.api.requests import Json, own_table, players_of
from twohearts._web.site import site_of
from twohearts._web.wire.club import (
    RatedPlayerJson,
    RatingChangeJson,
    RatingHistoryJson,
    RatingJson,
    RatingTablesJson,
)


async def tables(request: Request) -> Response:
    return Json(await site_of(request).store.read(_tables, await players_of(request)))


async def graph(request: Request) -> Response:
    rated, own = await rated_player(request), await players_of(request)
    return Json(await site_of(request).store.read(_history, rated, own))


async def of_game(request: Request) -> Response:
    """For each seat; None where nothing changed, or the player has been deleted."""
    table = await own_table(request)
    rows = await site_of(request).store.read(ratings.changes_in, table.id)
    changes = {row.seat: _change_json(row) for row in rows}
    return Json([changes.get(seat) for seat in range(len(table.seats))])


async def rated_player(request: Request) -> Rated:
    rated = await site_of(request).store.read(ratings.find, request.path_params["key"])
    if rated is None:
        raise HTTPException(404, "The club's table has no such player")
    return rated


def rating_json(skill: Skill) -> RatingJson:
    return {"rating": rating_of(skill.mu), "games": skill.games, "isNew": skill.is_new}


def own_histories(connection: Connection, own: Collection[str]) -> list[RatingHistoryJson]:
    return [_history(connection, rated, own) for rated in ratings.of_players(connection, own)]


def _tables(connection: Connection, own: Collection[str]) -> RatingTablesJson:
    pools = {
        pool: [_player_json(rated, own) for rated in ratings.table_of(connection, pool)]
        for pool in get_args(Pool)
    }
    return {"pools": pools, "settlingGames": SETTLING_GAMES}


def _history(connection: Connection, rated: Rated, own: Collection[str]) -> RatingHistoryJson:
    changes = list(map(_change_json, ratings.changes_of(connection, rated)))
    return {**_player_json(rated, own), "changes": changes}


def _player_json(rated: Rated, own: Collection[str]) -> RatedPlayerJson:
    key, player, name, pool, skill = rated
    return {**rating_json(skill), "key": key, "name": name, "pool": pool, "mine": player in own}


def _change_json(row: RatingChange) -> RatingChangeJson:
    return {"time": row.time, "before": rating_of(row.mu_before), "after": rating_of(row.mu)}


ROUTES = [
    Route("/ratings", tables),
    Route("/ratings/{key}", graph),
    Route("/games/{game}/ratings", of_game),
]
