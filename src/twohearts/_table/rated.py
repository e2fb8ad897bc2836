"""Which games can be rated."""

from collections.abc import Sequence

from twohearts._game.rules import Rules, nearest_preset
from twohearts._table.refusals import Refused
from twohearts._table.setup import Seat


def require_fit_to_rate(rules: Rules, seats: Sequence[Seat], clock: int | None) -> None:
    """A seat that is still open can only go to somebody who has none."""
    players = [seat.player for seat in seats if seat.player]
    if any(seat.level for seat in seats) or len(set(players)) < len(players):
        raise Refused("rated-people")
    if clock is None:
        raise Refused("rated-clock")
    require_preset(rules)


def require_preset(rules: Rules) -> None:
    if nearest_preset(rules)[1].keys() - {"players"}:
        raise Refused("rated-rules")
