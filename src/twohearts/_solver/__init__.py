"""The exact open-hand solver for two players."""

from twohearts._game.cards import Card
from twohearts._game.deal import Deal
from twohearts._game.rules import Rules
from twohearts._solver.position import decode_cards
from twohearts._solver.search import solve_position
from twohearts._solver.tablebase_cache import TABLEBASES
from twohearts._solver.workspace import variant_of, workspace_for

__all__ = ["fetch_table", "solve"]


def fetch_table(rules: Rules) -> None:
    """Return once the endgame table for these rules is in memory, built first if need be."""
    TABLEBASES.fetch(variant_of(rules))


def solve(deal: Deal) -> dict[Card, int]:
    """Each legal card's exact final margin for the seat to play; empty once the hand is over."""
    memo, _table = workspace_for(deal.rules)
    # The deal's own masks are read directly: its tuples of cards take longer than the search.
    seat, hands, taken, trick = deal._turn, deal._hands, deal._taken, deal._trick
    if seat is None:
        if deal.passers:
            raise ValueError("a deal cannot be solved until both players have passed")
        return {}
    legal = solve_position(
        memo.rules,
        memo.address,
        hands[seat],
        hands[1 - seat],
        taken[seat],
        taken[1 - seat],
        trick[0].card.bit if trick else 0,
        deal._broken_after is not None,
    )
    return dict(zip(decode_cards(legal), memo.margins, strict=False))
