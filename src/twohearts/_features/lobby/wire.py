"""The open tables, blocks, and what a page is sent while it looks for an opponent."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from twohearts._features.ratings.wire import RatingJson
from twohearts._server.wire.common import RulesJson, TermsJson
from twohearts._server.wire.incoming import WithRules


class NewOpenTable(WithRules):
    clock: int
    """Seconds for each move."""
    rated: bool = False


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


class StillWaitingJson(TypedDict):
    """A page that stops answering these, with anything, is not paired until it does again."""

    type: Literal["waiting"]


class PairedJson(TypedDict):
    type: Literal["paired"]
    game: str
    opponents: Sequence[str]
