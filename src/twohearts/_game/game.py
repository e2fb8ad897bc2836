"""A whole game: hand after hand until somebody wins."""

from collections.abc import Sequence

from twohearts._game.deal import Cards, Deal, IllegalMove
from twohearts._game.rules import Rules


class Game:
    """The deals of a game in order. Only the last can be unfinished."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.deals: list[Deal] = []

    @property
    def finished_deals(self) -> list[Deal]:
        return [deal for deal in self.deals if deal.is_over]

    @property
    def totals(self) -> tuple[int, ...]:
        """The scores of all finished hands."""
        if not self.deals:
            return (0,) * self.rules.players
        last = self.deals[-1]
        if not last.is_over:
            return last.totals
        return tuple(map(sum, zip(last.totals, last.scores(), strict=True)))

    @property
    def winner(self) -> int | None:
        return self.rules.winner(self.totals)

    def deal(self, hands: Sequence[Cards]) -> Deal:
        """Start the next hand."""
        if self.deals and not self.deals[-1].is_over:
            raise IllegalMove("This hand is not over yet")
        if self.winner is not None:
            raise IllegalMove("The game is over")
        self.deals.append(Deal(self.rules, hands, len(self.deals), self.totals))
        return self.deals[-1]
