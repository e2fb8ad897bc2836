"""What a record holds, and how reading one fails."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final, NamedTuple

from twohearts._game.deal import Deal, IllegalMove
from twohearts._game.game import Game
from twohearts._game.names import seat_names

VERSION: Final = 1
LARGEST_RECORD: Final = 1_000_000
"""In bytes."""

_LONGEST_SHOWN = 40


class Record(NamedTuple):
    """A game and its players' names, in seat order. Its first deal may have any number."""

    names: tuple[str, ...]
    game: Game

    @classmethod
    def of_deal(cls, deal: Deal, names: Sequence[str] | None = None) -> "Record":
        """The record of one hand alone, with its number and the totals before it."""
        game = Game(deal.rules, deal.number, deal.totals)
        game.deals.append(deal)
        return cls(tuple(names or seat_names(deal.rules.players)), game)


class RecordError(ValueError):
    """A text that is no valid record. The message gives the line's number and the cause."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(line, cause)
        self.line, self.cause = line, cause

    def __str__(self) -> str:
        return f"Line {self.line}: {self.cause}"


@contextmanager
def blaming(line: int, context: str = "") -> Iterator[None]:
    """Report a bad value or an illegal move as a fault of this line."""
    try:
        yield
    except RecordError:
        raise
    except (ValueError, IllegalMove) as error:
        raise RecordError(line, f"{context}{error}") from None


def shown(text: str) -> str:
    """A piece of the user's text for a message: short, quoted, and free of control codes."""
    return repr(text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…")


def spaced(values: Iterable[object]) -> str:
    return " ".join(map(str, values))
