"""The daily deal. A day is written `2026-12-31`."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from twohearts._server.wire.incoming import Incoming


class DailyListing(Incoming):
    listed: bool
    name: str = ""


class DailyAttemptJson(TypedDict):
    day: str
    game: str | None
    """None once it is deleted."""
    over: bool
    void: bool
    """Whether the host closed it. Then it has no score, and leaves the streak as it was."""
    sealed: bool
    inTime: bool
    played: int
    """How many hands are finished."""
    margins: Sequence[int]
    """The opponent's score less the player's, for every hand. Empty until the game is over."""
    par: Sequence[float] | None
    """None until the game is over and par is worked out; so is the score."""
    score: float | None


class DailyPlaceJson(TypedDict):
    place: int
    name: str
    score: float
    mine: bool


class DailyJson(TypedDict):
    day: str
    today: str
    turnsIn: float
    """The seconds left of today."""
    hands: int
    streak: int
    listed: bool
    attempt: DailyAttemptJson | None
    standings: Sequence[DailyPlaceJson] | None
    """The first few, and the player's own. None while par is being worked out."""
    otherDays: Sequence[DailyAttemptJson]
    """The player's latest attempts besides."""
