"""Matchpoints, as in duplicate bridge: the percentage beaten of those who held the same cards."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Final

from twohearts._features.contests.contest import Result

AVERAGE: Final = 50.0
AVERAGE_PLUS: Final = 60.0
"""For a hand that the opponent forfeited."""


def settled_hands(results: Sequence[Result], hands: int) -> int:
    """How many of a round's hands no table has yet to play. Nothing is told of the others."""
    return min((len(result.scores) for result in results if result.ended is None), default=hands)


def matchpoints(results: Sequence[Result], hand: int) -> list[tuple[float, float]]:
    """For each table's two seats, in a hand that is settled."""
    margins = [result.margins(0)[hand:][:1] for result in results]
    field = sorted(margin for played in margins for margin in played)
    return [
        _against(field, *played) if played else (_awarded(result, 0), _awarded(result, 1))
        for played, result in zip(margins, results, strict=True)
    ]


def _against(field: Sequence[int], margin: int) -> tuple[float, float]:
    """A tie is half a win. The field includes this margin."""
    if len(field) == 1:
        return AVERAGE, AVERAGE
    beaten = (bisect_left(field, margin) + bisect_right(field, margin) - 1) / 2
    share = 100 * beaten / (len(field) - 1)
    return share, 100 - share


def _awarded(result: Result, seat: int) -> float:
    if seat in result.forfeited:
        return 0.0
    return AVERAGE_PLUS if result.forfeited else AVERAGE
