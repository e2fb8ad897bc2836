"""What a record holds, and how reading one fails."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final, NamedTuple

from twohearts._game.deal import Deal
from twohearts._game.errors import InvalidInput
from twohearts._game.game import Game
from twohearts._game.names import seat_names
from twohearts._game.outcome import Outcome
from twohearts._game.stand_in import StandInMoves

NEWEST_VERSION: Final = 2
LARGEST_RECORD: Final = 1_000_000
"""In bytes."""
MOST_HANDS: Final = 300
"""In a new upload. This many hands are written within `LARGEST_RECORD`, whatever the names."""


class Resignation(NamedTuple):
    seat: int
    after: int
    """How many of the record's deals came before it."""


class Record(NamedTuple):
    """A game and its players' names, in seat order. Its first deal may have any number."""

    names: tuple[str, ...]
    game: Game
    stand_ins: tuple[StandInMoves, ...] = ()
    """One for each deal, or none at all."""
    resignations: tuple[Resignation, ...] = ()
    """In order. With more than two players a game may go on after one."""
    ended_early: bool = False
    """Whether the last resignation ended the game."""

    @property
    def outcome(self) -> Outcome | None:
        """None for an unfinished game."""
        if not self.ended_early and self.game.winner is None:
            return None
        resigned = [resignation.seat for resignation in self.resignations]
        return Outcome.of(
            "resignation" if self.ended_early else "target", self.game.totals, resigned
        )

    @classmethod
    def of_deal(cls, deal: Deal, names: Sequence[str] | None = None) -> "Record":
        """The record of one hand alone, with its number and the totals before it."""
        game = Game(deal.rules, deal.number, deal.totals)
        game.deals.append(deal)
        return cls(tuple(names or seat_names(deal.rules.players)), game)


class RecordError(InvalidInput):
    """A text that is no valid record. The message gives the line's number and the cause."""

    def __init__(self, line: int, cause: str, others: Iterable[int] = ()) -> None:
        super().__init__(line, cause)
        self.line, self.cause = line, cause
        self.lines = (line, *sorted(set(others) - {line}))
        """`line`, and then the other lines that the cause names."""

    def __str__(self) -> str:
        return f"Line {self.line}: {self.cause}"


@contextmanager
def blaming(line: int) -> Iterator[None]:
    """Report a bad value as a fault of this line."""
    try:
        yield
    except RecordError:
        raise
    except InvalidInput as error:
        raise RecordError(line, str(error)) from None


def spaced(values: Iterable[object]) -> str:
    return " ".join(map(str, values))
