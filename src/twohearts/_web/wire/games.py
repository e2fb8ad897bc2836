"""Starting a game, joining one, and the list of one's games."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from twohearts._game.outcome import Termination
from twohearts._game.rules import Rules
from twohearts._table.setup import Tempo
from twohearts._web.wire.common import ContestJson, Kind, RulesJson, SeatSummaryJson, TermsJson
from twohearts._web.wire.incoming import Incoming, SettingChanges


class WithRules(Incoming):
    preset: str = "two-player"
    settings: SettingChanges = {}  # noqa: RUF012 - pydantic copies it

    def rules(self) -> Rules:
        return Rules.preset(self.preset, **self.settings)


class WantedSeat(Incoming):
    who: str
    """`here`, `invited`, or a level."""
    name: str = ""


class NewTable(WithRules):
    seats: list[WantedSeat]
    tempo: Tempo = "sitting"
    clock: int | None = None
    """Seconds for each move."""
    rated: bool = False


class Joining(Incoming):
    name: str = ""


class ChoicesJson(TypedDict):
    levels: Mapping[str, str]
    defaultLevel: str
    presets: Mapping[str, RulesJson]
    ranges: Mapping[str, tuple[int, int]]
    ranksBySuit: Mapping[int, Mapping[str, str]]
    longestName: int
    largestRecord: int


class InvitationLinkJson(TypedDict):
    link: str
    reachable: bool
    shared: bool


class InvitationJson(TypedDict):
    rules: RulesJson
    tempo: Tempo
    terms: TermsJson
    seats: Sequence[SeatSummaryJson]
    open: bool
    table: str | None
    """The game, for somebody who has a seat in it."""


class GameSummaryJson(TypedDict):
    id: str
    kind: Kind
    title: str
    seats: Sequence[SeatSummaryJson]
    seat: int
    updated: float
    hands: int
    totals: Sequence[int]
    over: bool
    winner: int | None
    resigned: int | None
    """The seat whose resignation ended the game."""
    resignedSeats: Sequence[int]
    timedOutSeats: Sequence[int]
    """Those of `resignedSeats` that ran out of time."""
    ending: Termination | None
    terms: TermsJson
    contest: ContestJson | None
    standInMoves: Sequence[int]
    """How many passes and cards the computer chose for each seat."""
    helped: bool
    sealed: bool
    """Whether review and export must wait, since others have yet to play its cards."""
    awaited: Sequence[int]
    """The seats that are to move, or to answer the offer of a rematch."""
    waitsForYou: bool
    rematchOffered: bool
    unread: int
    resultUnseen: bool


class PendingJson(TypedDict):
    """A player's games with other people that may need them, the latest played first."""

    yourTurn: Sequence[GameSummaryJson]
    offers: Sequence[GameSummaryJson]
    """Of a rematch, for this player to answer."""
    waiting: Sequence[GameSummaryJson]
    """For somebody else to join, move or answer."""
    finished: Sequence[GameSummaryJson]
    """With a result or a message that this player has not seen."""


class GameListJson(TypedDict):
    items: Sequence[GameSummaryJson]
    more: bool


class LevelResultsJson(TypedDict):
    level: str
    games: int
    wins: int
    helped_wins: int


class PlayedHandJson(TypedDict):
    game: str
    hand: int
    players: int
    updated: float
    cost: float | None
    """The points that the person gave up; None until the hand is graded."""
