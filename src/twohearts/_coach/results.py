"""What the coach hands out. The dictionaries are ready for JSON."""

from typing import Literal, NamedTuple, TypedDict

from twohearts._game.cards import Card

Cause = Literal[
    "moon-allowed", "moon-missed", "queen", "jack", "lead", "duck", "take", "follow", "discard"
]


class Hint(NamedTuple):
    cards: tuple[Card, ...]
    """The one card to play, or the cards to pass."""
    reason: str
    estimate: bool


class PassGrade(TypedDict):
    seat: int
    cards: list[str]
    best: list[str]
    cost: float
    comment: str | None


class PlayGrade(TypedDict):
    seat: int
    card: str
    best: list[str]
    cost: float
    values: dict[str, float]
    """Each legal card's expected margin, from what the seat knew."""
    open_values: dict[str, int] | None
    """Each legal card's exact margin with all cards open; None for three or more players."""
    cause: Cause | None
    comment: str | None


class Split(TypedDict):
    """Signed margins for one seat. The last four add up to the first."""

    result: float
    deal: float
    own_mistakes: float
    others_mistakes: float
    luck: float


class HandReview(TypedDict):
    number: int
    """From 0."""
    scores: list[int] | None
    """None for an unfinished hand."""
    estimate: bool
    passes: list[PassGrade]
    plays: list[PlayGrade]
    course: list[list[float]]
    """Each seat's expected margin before each play, and after the last."""
    split: list[Split]


class Lesson(TypedDict):
    """The kind of mistake that cost a player most, and the worst case of it."""

    advice: str
    count: int
    cost: float
    hand: int
    """The worst case's hand, from 0."""
    trick: int | None
    """The worst case's trick, from 0; None for a pass."""
    comment: str


class Explanation(NamedTuple):
    cause: Cause
    sentence: str


class PlayVerdict(NamedTuple):
    values: dict[Card, float]
    best: tuple[Card, ...]
    cost: float
    why: Explanation | None


class PassVerdict(NamedTuple):
    best: tuple[Card, ...]
    best_value: float
    cost: float
    comment: str | None
