"""Ratings, as pages are told them."""

from collections.abc import Mapping, Sequence

from typing_extensions import TypedDict

from twohearts._features.ratings.skill import Pool


class RatingJson(TypedDict):
    rating: int
    games: int
    isNew: bool


class RatedPlayerJson(RatingJson):
    key: str
    name: str
    pool: Pool
    mine: bool


class RatingTablesJson(TypedDict):
    pools: Mapping[Pool, Sequence[RatedPlayerJson]]
    settlingGames: int
    """A player with fewer is new."""


class RatingChangeJson(TypedDict):
    time: float
    before: int
    after: int


class RatingHistoryJson(RatedPlayerJson):
    changes: Sequence[RatingChangeJson]
