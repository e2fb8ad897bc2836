"""Places in a table of standings."""

from collections.abc import Sequence


def places(scores: Sequence[float]) -> list[int]:
    """From 1, for scores with the best first. Those that tie share the better place."""
    first_at: dict[float, int] = {}
    return [first_at.setdefault(score, place) for place, score in enumerate(scores, 1)]
