"""All that can happen at a table. A game is its setup and a log of these."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from twohearts._game.cards import Card
from twohearts._game.outcome import Termination
from twohearts._game.rules import Rules

Actor = Literal["person", "computer", "stand-in", "table"]
"""`table` is for what follows by itself: a deal, an ending, a card that was asked for earlier."""


@dataclass(frozen=True)
class SeatTaken:
    seat: int
    name: str
    level: str | None
    player: str | None


@dataclass(frozen=True)
class SeatOpened:
    """The seat waits for somebody. A hand that was dealt is void."""

    seat: int
    name: str


@dataclass(frozen=True)
class Arrived:
    """Under a short clock, the seat's player has opened the table for the first time."""

    seat: int


@dataclass(frozen=True)
class Renamed:
    seat: int
    name: str


@dataclass(frozen=True)
class Dealt:
    hands: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class Passed:
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Played:
    seat: int
    card: Card


@dataclass(frozen=True)
class FinishAsked:
    seat: int


@dataclass(frozen=True)
class LastCardAsked:
    seat: int
    on: bool


@dataclass(frozen=True)
class Undone:
    seat: int


@dataclass(frozen=True)
class Helped:
    seat: int


@dataclass(frozen=True)
class StandInAsked:
    seat: int
    absent: int


@dataclass(frozen=True)
class StandInSet:
    seat: int
    on: bool


@dataclass(frozen=True)
class Resigned:
    seat: int


@dataclass(frozen=True)
class TimeGiven:
    """For the move that is awaited, to make up for an outage."""

    seconds: float


@dataclass(frozen=True)
class TimeShifted:
    """The system's time was set back, and the clock's times go with it."""

    seconds: float


@dataclass(frozen=True)
class TimeWarned:
    """Those who are to move have little time left."""


@dataclass(frozen=True)
class TimedOut:
    """It counts as a resignation."""

    seat: int


@dataclass(frozen=True)
class Ended:
    reason: Termination
    ranking: tuple[int, ...]


@dataclass(frozen=True)
class Unsealed:
    """Nobody has yet to play this contest's deals."""


@dataclass(frozen=True)
class RematchOffered:
    """Other rules than the standing offer's make a new offer, which the rest have yet to accept."""

    seat: int
    rules: Rules


@dataclass(frozen=True)
class RematchWithdrawn:
    """The seat has yet to answer again. An offer that nobody stands by is gone."""

    seat: int


@dataclass(frozen=True)
class RematchDeclined:
    seat: int


@dataclass(frozen=True)
class RematchStarted:
    game: str


@dataclass(frozen=True)
class Said:
    seat: int
    text: str
    """Empty once it has been erased."""


@dataclass(frozen=True)
class Greeted:
    """Whoever has just taken the seat may read what was said while it stood open."""

    seat: int
    since: int


@dataclass(frozen=True)
class Muted:
    seat: int
    other: int
    on: bool


@dataclass(frozen=True)
class MessagesRead:
    seat: int
    up_to: int
    """The number of the last one."""


@dataclass(frozen=True)
class Erased:
    """The log up to here was rewritten, for a deletion or a new name: read any copy again."""


Talk = Said | Greeted | Muted | MessagesRead
"""These are no news of the game: they change only `Table.chat`."""

Fact = (
    SeatTaken
    | SeatOpened
    | Arrived
    | Renamed
    | Dealt
    | Passed
    | Played
    | FinishAsked
    | LastCardAsked
    | Undone
    | Helped
    | StandInAsked
    | StandInSet
    | Resigned
    | TimeGiven
    | TimeShifted
    | TimeWarned
    | TimedOut
    | Ended
    | Unsealed
    | RematchOffered
    | RematchWithdrawn
    | RematchDeclined
    | RematchStarted
    | Erased
    | Talk
)


class Event(NamedTuple):
    seq: int
    """Its number in the game's log, from 1."""
    time: float
    actor: Actor
    fact: Fact
