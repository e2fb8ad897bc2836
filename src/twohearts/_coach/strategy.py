"""The strategy page's claims, as `python -m benchmarks.strategy --write` measured them."""

import functools
import json
from pathlib import Path
from typing import Final, TypedDict, cast

from twohearts._coach.results import Idea

FIGURES_FILE: Final = Path(__file__).with_suffix(".json")
TAUGHT: Final[tuple[Idea, ...]] = (
    "stop-moon",
    "keep-stopper",
    "dodge-queen",
    "count-trumps",
    "empty-suit",
    "keep-exit",
    "drive-queen",
    "guard-queen",
)


class Claim(TypedDict):
    positions: int
    better: float
    worse: float
    gain: float


class Figures(TypedDict):
    hands: int
    moons: float
    ideas: dict[Idea, Claim]


@functools.cache
def figures() -> Figures:
    return cast(Figures, json.loads(FIGURES_FILE.read_text("utf-8")))
