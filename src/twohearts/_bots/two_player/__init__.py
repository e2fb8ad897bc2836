"""The four levels for two players. Only `hard` and `expert` load Numba."""

from twohearts._bots.analysis import Analysis
from twohearts._bots.protocol import Bot, show_finished_hand
from twohearts._bots.two_player.habits import Easy, Medium
from twohearts._game.cards import Card
from twohearts._game.view import View


def make(level: str, seed: int) -> Bot:
    if level in ("easy", "medium"):
        return Easy(seed) if level == "easy" else Medium(seed)
    if level == "hard":
        from twohearts._bots.two_player.hard import Hard

        return Hard(seed)
    from twohearts._bots.two_player.expert.player import Expert

    return Expert(seed)


def analyse(view: View) -> Analysis:
    from twohearts._bots.two_player import engine

    return engine.analyse(view)


def deal_odds(view: View) -> dict[tuple[Card, ...], float]:
    """The chance of each hand that the opponent may hold now, as `analyse` reads the play."""
    from twohearts._bots.two_player import engine

    return engine.deal_odds(view)


def warm_up() -> None:
    """Compile every kernel, and fetch the endgame table for the default rules."""
    import random

    from twohearts import _solver
    from twohearts._game.deal import Deal
    from twohearts._game.rules import Rules

    # What a hint needs comes first. The expert comes last, as it thinks slowly without the table.
    hard, expert = make("hard", 0), make("expert", 0)
    deal = Deal.shuffled(Rules(pass_cards=1), random.Random(0))
    for seat in deal.passers:
        deal.pass_cards(seat, hard.choose_pass(deal.view(seat)))
    _solver.solve(deal)
    hard.choose_card(deal.view(deal.turn or 0))
    _solver.fetch_table(Rules())
    while deal.turn is not None:
        deal.play(expert.choose_card(deal.view(deal.turn)))
    show_finished_hand(expert, deal.view(0))
