"""Shapes that several screens are sent."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from twohearts._contests.contest import ContestKind
from twohearts._game.outcome import Termination

SettingsJson = Mapping[str, bool | int | str]
Kind = Literal["computer", "device", "link", "practice", "record"]


class RulesJson(TypedDict):
    title: str
    sentences: Sequence[str]
    settings: SettingsJson
    handSize: int


class TermsJson(TypedDict):
    clock: int | None
    """Seconds for each move."""
    rated: bool
    public: bool
    """Whether it is for strangers."""


class SeatSummaryJson(TypedDict):
    name: str
    level: str | None
    open: bool


class OutcomeJson(TypedDict):
    reason: Termination
    ranking: Sequence[int]
    """Each seat's place, from 1."""


class ContestJson(TypedDict):
    kind: ContestKind
    subject: str
    """The day, or the evening's id."""
    hands: int


class CreatedJson(TypedDict):
    id: str


class FailureJson(TypedDict):
    error: str
    code: NotRequired[str]
    line: NotRequired[int]
    lines: NotRequired[Sequence[int]]
