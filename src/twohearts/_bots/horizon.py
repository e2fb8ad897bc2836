"""The steps between the levels: a player who thinks harder once the hand's end is in sight."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Final, NamedTuple

from twohearts._bots.protocol import Bot
from twohearts._game.view import View


class Horizon(NamedTuple):
    early: str
    """Who plays while the end is out of sight."""
    late: str
    nearest: float
    farthest: float
    """The share of a hand that is in sight lies between these, and varies from hand to hand."""


# `novice` and `forgetful` are no levels. Each family of games has its own.
HORIZONS: Final[Mapping[str, Horizon]] = {
    "gentle": Horizon("novice", "forgetful", 0.15, 0.52),
    "casual": Horizon("novice", "forgetful", 0.3, 0.85),
    "fair": Horizon("novice", "medium", 0.4, 1.0),
    "firm": Horizon("medium", "hard", 0.1, 0.75),
    "tricky": Horizon("medium", "hard", 0.3, 1.0),
    "tough": Horizon("medium", "hard", 0.6, 1.2),
}
# With three to six, `hard` gains little in a hand's first tricks. With the sight that `tough` has
# for two, there would be next to nothing between them.
_AT_LARGER_TABLES: Final[Mapping[str, Horizon]] = {
    "firm": Horizon("medium", "hard", 0.1, 0.7),
    "tricky": Horizon("medium", "hard", 0.25, 0.9),
    "tough": Horizon("medium", "hard", 0.45, 1.05),
}
_WITH_THREE: Final[Mapping[str, Horizon]] = {"tough": Horizon("medium", "hard", 0.4, 0.95)}
_SIGHT_FOR_A_PASS = 0.7


def horizons_for(players: int) -> Mapping[str, Horizon]:
    if players == 2:
        return HORIZONS
    return {**HORIZONS, **_AT_LARGER_TABLES, **(_WITH_THREE if players == 3 else {})}


class ShortSighted:
    def __init__(self, horizon: Horizon, make: Callable[[str, int], Bot], seed: int) -> None:
        self._horizon, self._seed = horizon, seed
        self._early, self._late = make(horizon.early, seed), make(horizon.late, seed)

    def choose_card(self, view: View) -> str:
        sees_end = len(view.hand) <= self._sight(view) * view.rules.hand_size
        return (self._late if sees_end else self._early).choose_card(view)

    def choose_pass(self, view: View) -> Sequence[str]:
        plans = self._sight(view) >= _SIGHT_FOR_A_PASS
        return (self._late if plans else self._early).choose_pass(view)

    def _sight(self, view: View) -> float:
        rng = random.Random(f"{self._seed} {view.seat} {view.number}")
        return rng.uniform(self._horizon.nearest, self._horizon.farthest)
