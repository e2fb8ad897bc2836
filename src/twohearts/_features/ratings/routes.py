"""The club's table, each player's graph, and what one game changed."""

from collections.abc import Collection
from typing import Annotated, get_args

from fastapi import Depends, HTTPException
from sqlalchemy import Connection

from twohearts._features.ratings import ratings
from twohearts._features.ratings.ratings import Rated, RatingChange
from twohearts._features.ratings.skill import SETTLING_GAMES, Pool, Skill, rating_of
from twohearts._features.ratings.wire import (
    RatedPlayerJson,
    RatingChangeJson,
    RatingHistoryJson,
    RatingJson,
    RatingTablesJson,
)
from twohearts._server.dependencies import OwnTableDep, StoreDep, VisitorDep
from twohearts._server.routing import api_router

router = api_router()


async def _rated(key: str, store: StoreDep) -> Rated:
    if (rated := await store.read(ratings.find, key)) is None:
        raise HTTPException(404, "The club's table has no such player")
    return rated


RatedDep = Annotated[Rated, Depends(_rated)]


@router.get("/ratings")
async def tables(visitor: VisitorDep, store: StoreDep) -> RatingTablesJson:
    return await store.read(_tables, visitor.players)


@router.get("/ratings/{key}")
async def graph(rated: RatedDep, visitor: VisitorDep, store: StoreDep) -> RatingHistoryJson:
    return await store.read(_history, rated, visitor.players)


@router.get("/games/{game}/ratings")
async def of_game(table: OwnTableDep, store: StoreDep) -> list[RatingChangeJson | None]:
    """For each seat; None where nothing changed, or the player has been deleted."""
    changes = {
        row.seat: _change_json(row) for row in await store.read(ratings.changes_in, table.id)
    }
    return [changes.get(seat) for seat in range(len(table.seats))]


def rating_json(skill: Skill) -> RatingJson:
    return {"rating": rating_of(skill.mu), "games": skill.games, "isNew": skill.is_new}


def download(connection: Connection, own: Collection[str]) -> list[RatingHistoryJson]:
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
