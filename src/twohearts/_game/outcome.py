"""How a game ended, and who came where."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Termination = Literal[
    "target", "resignation", "timeout", "practice", "called-off", "closed", "hand-limit"
]
"""`practice` is the end of a game of one hand; `called-off`, of one that never got going;
`closed`, of one that the server's owner stopped."""


class Outcome(NamedTuple):
    reason: Termination
    ranking: tuple[int, ...]
    """Each seat's place, from 1. Seats that tie share the better place."""

    @classmethod
    def of(
        cls, reason: Termination, totals: Sequence[int], resigned: Sequence[int] = ()
    ) -> "Outcome":
        """The lowest total leads. `resigned` is in order, and the first to go ranks last."""
        keys = [
            (len(resigned) - resigned.index(seat), 0) if seat in resigned else (0, total)
            for seat, total in enumerate(totals)
        ]
        return cls(reason, tuple(1 + sum(other < key for other in keys) for key in keys))

    @property
    def winner(self) -> int | None:
        """The seat that is first alone, in a game that can be won."""
        if self.reason in ("practice", "called-off", "closed") or self.ranking.count(1) > 1:
            return None
        return self.ranking.index(1)
