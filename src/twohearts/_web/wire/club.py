"""The lobby, blocks and ratings."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from twohearts._table.skill import Pool
from twohearts._web.wire.common import RulesJson, TermsJson
from twohearts._web.wire.games import WithRules


class NewOpenTable(WithRules):
    clock: int
    """Seconds for each move."""
    rated: bool = False


class RatingJson(TypedDict):
    rating: int
    games: int
    isNew: bool


class OpenSeatJson(TypedDict):
    """Somebody who waits at an open table."""

    seat: int
    name: str
    rating: RatingJson | None


class OpenTableJson(TypedDict):
    id: str
    rules: RulesJson
    terms: TermsJson
    seated: Sequence[OpenSeatJson]
    mine: bool
    hidden: bool
    """For one's own: others do not see it until somebody has it open."""


class LobbyJson(TypedDict):
    name: str | None
    """What the club calls this visitor; None before they are a player."""
    quickClock: int
    """Of a game that "Find an opponent" deals."""
    tables: Sequence[OpenTableJson]


class BlockJson(TypedDict):
    key: str
    name: str
    created: float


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
