"""A contest, the games that play its deals, and what is kept of each."""

import dataclasses
import secrets
from collections.abc import Sequence
from typing import Final, NamedTuple, Self

from twohearts._game.rules import RANGES, Rules
from twohearts._table import Seat, Setup, Table, new_setup

RULES: Final = Rules.preset("two-player", target=RANGES["target"][-1])
"""With a target that no contest reaches, so that every point counts the same in every hand."""
MOST_HANDS: Final = (RULES.target - 1) // RULES.moon_points


class Contest(NamedTuple):
    id: str
    """`daily/DAY`, or `evening/ID/ROUND`."""
    seed: int
    """Secret. The deals follow from it, and the computer's choices."""
    hands: int

    @classmethod
    def new(cls, name: str, hands: int) -> Self:
        return cls(name, secrets.randbits(128), hands)

    def setup_for(self, seats: Sequence[Seat]) -> Setup:
        setup = new_setup(RULES, seats, seed=self.seed)
        return dataclasses.replace(
            setup, allows_help=False, invitation=None, contest=self.id, hand_limit=self.hands
        )


class Result(NamedTuple):
    """How one game of a contest stands. It outlasts the game."""

    scores: tuple[tuple[int, ...], ...] = ()
    """Of each finished hand."""
    ended: float | None = None
    forfeited: tuple[int, ...] = ()
    """The seats to blame for the hands that were not played."""

    @classmethod
    def of(cls, table: Table) -> Self:
        scores = tuple(deal.scores() for deal in table.finished_deals)
        return cls(scores, table.updated if table.is_over else None, table.resigned)

    def margins(self, seat: int) -> list[int]:
        """For each finished hand, the opponent's score less this seat's."""
        return [hand[1 - seat] - hand[seat] for hand in self.scores]
