"""What is settled when a game is made: its rules, its seats and its kind."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from twohearts._game.rules import Rules

OWNER: Final = "owner"
"""The player who runs the program: at the terminal, or in a browser that has the server's key."""

Kind = Literal["computer", "device", "link", "practice", "record"]


@dataclass(frozen=True)
class Seat:
    name: str
    level: str | None = None
    """The computer's level; None for a person."""
    player: str | None = None
    """Whose seat it is. One player holds several when people share a device."""
    stand_in: bool = False
    """Whether the computer is playing for this person."""

    @property
    def is_computer(self) -> bool:
        return self.level is not None or self.stand_in

    @property
    def is_open(self) -> bool:
        return self.level is None and self.player is None


@dataclass(frozen=True)
class Setup:
    id: str
    kind: Kind
    rules: Rules
    bot_seed: int
    deal_seed: int | None = None
    """None for deals that nobody can predict."""
    invitation: str | None = None
    first_number: int = 0
    opening_totals: tuple[int, ...] | None = None


def kind_of(seats: Sequence[Seat]) -> Kind:
    people = [seat for seat in seats if seat.level is None]
    if any(seat.is_open for seat in people) or len({seat.player for seat in people}) > 1:
        return "link"
    return "device" if len(people) > 1 else "computer"


def new_id() -> str:
    return secrets.token_hex(8)
