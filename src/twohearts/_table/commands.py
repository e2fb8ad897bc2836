"""What can be asked of a table. A `version`, if given, is the state that the command answers."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from twohearts._game.cards import Card
from twohearts._game.rules import Rules


@dataclass(frozen=True)
class Play:
    seat: int
    card: Card
    version: int | None = None
    by_computer: bool = False


@dataclass(frozen=True)
class Pass:
    seat: int
    cards: tuple[Card, ...]
    version: int | None = None
    by_computer: bool = False


@dataclass(frozen=True)
class Finish:
    """Have this seat's remaining cards played, once they can no longer change the score."""

    seat: int
    version: int | None = None


@dataclass(frozen=True)
class PlayLastCard:
    """Have this seat's last card of each hand played, or no longer."""

    seat: int
    on: bool


@dataclass(frozen=True)
class Undo:
    """Take back this seat's last move of the hand, and whatever followed it."""

    seat: int
    version: int | None = None


@dataclass(frozen=True)
class NextHand:
    seat: int
    version: int | None = None


@dataclass(frozen=True)
class TakeHelp:
    """Mark the game as played with help, before giving any."""

    seat: int


@dataclass(frozen=True)
class TakeSeat:
    players: tuple[str, ...]
    """All that the person goes by. The seat goes to the first."""
    name: str
    present: Collection[int] | None = None
    """The seats that somebody is at, where that is known."""


@dataclass(frozen=True)
class NotePresence:
    """Do whatever follows from who is at the table. Only the server asks."""

    present: Collection[int]
    allows_return: bool = False
    """Whether those who are away may only be loading the page again."""


@dataclass(frozen=True)
class GiveSeatBack:
    seat: int


@dataclass(frozen=True)
class Rename:
    seat: int
    name: str


@dataclass(frozen=True)
class AskForStandIn:
    seats: tuple[int, ...]
    """The seats of whoever asks."""
    absent: int
    present: Collection[int]
    """The seats that somebody is at. All of them must ask."""


@dataclass(frozen=True)
class TakeOverFromStandIn:
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Resign:
    seat: int


@dataclass(frozen=True)
class Leave:
    """Give these seats back where that is allowed, and else resign them."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Close:
    """The server's owner ends the game, with no result."""


@dataclass(frozen=True)
class CheckClock:
    """Do whatever the clock has fallen due for. Only the server asks."""

    up_to: float
    """The time up to which all outages are known."""
    outages: tuple[tuple[float, float], ...] = ()
    """When each began and ended."""


@dataclass(frozen=True)
class ShiftClock:
    """The system's time was set back. Only the server asks."""

    seconds: float
    """Below 0; or 0 if it is not known by how much."""
    since: float
    """The earliest that the new time can have read."""


@dataclass(frozen=True)
class OfferRematch:
    """Make an offer, or accept the one that stands under these rules."""

    seats: tuple[int, ...]
    rules: Rules
    present: Collection[int] | None = None
    """The seats that somebody is at, where that is known."""
    without_the_absent: bool = False
    """Start now, with computers for those who have gone away without an answer."""
    names: Mapping[str, str] = field(default_factory=dict)
    """What each player has chosen to be called by now."""


@dataclass(frozen=True)
class TurnDownRematch:
    """Withdraw from an offer that these seats stand by, or else decline it."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Unseal:
    """Let a contest's game be reviewed and exported, if it is over."""


@dataclass(frozen=True)
class Say:
    seat: int
    text: str


@dataclass(frozen=True)
class Mute:
    seat: int
    other: int
    on: bool


@dataclass(frozen=True)
class MarkRead:
    seat: int
    up_to: int


Talk = Say | Mute | MarkRead

Command = (
    Play
    | Pass
    | Finish
    | PlayLastCard
    | Undo
    | NextHand
    | TakeHelp
    | TakeSeat
    | GiveSeatBack
    | Rename
    | AskForStandIn
    | TakeOverFromStandIn
    | Resign
    | Leave
    | Close
    | CheckClock
    | ShiftClock
    | NotePresence
    | OfferRematch
    | TurnDownRematch
    | Unseal
    | Talk
)
