"""The score pad."""

from collections.abc import Sequence
from typing import TypedDict

from twohearts._game.tally import Tally
from twohearts._web.wire.common import RulesJson
from twohearts._web.wire.games import WithRules
from twohearts._web.wire.incoming import Incoming


class NewPad(WithRules):
    names: list[str]


class PadEntry(Incoming):
    version: int
    tally: Tally | None


class PadNames(Incoming):
    version: int
    names: list[str]


class PadRowJson(TypedDict):
    tally: Tally
    scores: Sequence[int]
    shooter: int | None
    counted: bool


class PadJson(TypedDict):
    id: str
    version: int
    updated: float
    rules: RulesJson
    names: Sequence[str]
    hands: Sequence[PadRowJson]
    totals: Sequence[int]
    winner: int | None
    nextPassOffset: int


class PadListJson(TypedDict):
    items: Sequence[PadJson]
    more: bool
