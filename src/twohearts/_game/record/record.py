"""What a record holds."""

from collections.abc import Iterable, Sequence

from twohearts._game.arguments import checked_rules, listed
from twohearts._game.deal import Deal
from twohearts._game.errors import wrong_type
from twohearts._game.game import Game
from twohearts._game.names import seat_names
from twohearts._game.outcome import Outcome
from twohearts._game.record.deals import game_of
from twohearts._game.record.model import LARGEST_RECORD, MOST_HANDS, Resignation
from twohearts._game.record.players import distinct_names
from twohearts._game.rules import Rules
from twohearts._game.stand_in import StandInMoves


class Record:
    """A game and its players' names, in seat order. `str(record)` is its text.

    Its first deal may have any number and totals. A later one that was made without them is given
    those that follow. The deals are copied, so playing on does not change the record.

    Public are `rules`, `players`, `deals` and `read`. The other members may change.
    """

    game: Game
    stand_ins: tuple[StandInMoves, ...] = ()
    """One for each deal, or none at all."""
    resignations: tuple[Resignation, ...] = ()
    """In order. With more than two players a game may go on after one."""
    ended_early: bool = False
    """Whether the last resignation ended the game."""
    resigned_can_be_lowest: bool = False
    """Up to version 2, a game also ended when a seat that had resigned was lowest alone."""

    def __init__(self, rules: Rules, players: Iterable[str], deals: Iterable[Deal]) -> None:
        self._players = _checked_players(checked_rules(rules), players)
        self.game = game_of(rules, deals)
        if len(self.game.deals) > MOST_HANDS and len(str(self).encode()) > LARGEST_RECORD:
            raise ValueError("these deals are too many: a record can be at most 1 MB")

    @classmethod
    def read(cls, text: str | bytes, /) -> "Record":
        """Read a record and check every move. A `ValueError` gives the line and the cause."""
        from twohearts._game.record.reader import read_record

        if not isinstance(text, str | bytes | bytearray | memoryview):
            raise wrong_type("text", "a record's text or bytes, as from path.read_bytes()", text)
        return read_record(text if isinstance(text, str) else bytes(text))

    @classmethod
    def of_game(
        cls,
        players: Sequence[str],
        game: Game,
        stand_ins: tuple[StandInMoves, ...] = (),
        resignations: tuple[Resignation, ...] = (),
        ended_early: bool = False,
        *,
        resigned_can_be_lowest: bool = False,
    ) -> "Record":
        """Of a game that is known to be sound. Nothing is checked or copied."""
        record = object.__new__(cls)
        record._players, record.game, record.stand_ins = tuple(players), game, stand_ins
        record.resignations, record.ended_early = resignations, ended_early
        record.resigned_can_be_lowest = resigned_can_be_lowest
        return record

    @classmethod
    def of_deal(cls, deal: Deal, players: Sequence[str] | None = None) -> "Record":
        """The record of one hand alone, with its number and the totals before it."""
        return cls(deal.rules, players or seat_names(deal.rules.players), [deal])

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def players(self) -> tuple[str, ...]:
        return self._players

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Copies, which may be played on."""
        return tuple(deal.copy() for deal in self.game.deals)

    @property
    def outcome(self) -> Outcome | None:
        """None for an unfinished game."""
        game, resigned = self.game, [resignation.seat for resignation in self.resignations]
        if not self.ended_early:
            is_won = game.rules.winner(game.totals, resigned) is not None or (
                self.resigned_can_be_lowest and game.winner is not None
            )
            is_over = is_won and all(deal.is_over for deal in game.deals[-1:])
            return Outcome.of("target", game.totals, resigned) if is_over else None
        timed_out = any(last.timed_out for last in self.resignations[-1:])
        return Outcome.of("timeout" if timed_out else "resignation", self.game.totals, resigned)

    def __str__(self) -> str:
        from twohearts._game.record.writer import write_record

        return write_record(self)

    def __repr__(self) -> str:
        hands, totals = len(self.game.deals), self.game.totals
        return f"<Record of {self.players}: {hands} hand{'s' * (hands != 1)}, totals {totals}>"

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Record) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))


def _checked_players(rules: Rules, players: Iterable[str]) -> tuple[str, ...]:
    expected = f"a list of {rules.players} names"
    names = listed(players, "players", expected)
    if not all(isinstance(name, str) for name in names):
        raise wrong_type("players", expected, players)
    if len(names) != rules.players:
        raise ValueError(f"players must be {expected}, not {len(names)}")
    try:
        return distinct_names(names)
    except ValueError as error:
        raise ValueError(f"players: {error}") from None
