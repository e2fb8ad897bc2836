"""The computer players for two. Only `hard` and `expert` load Numba."""

from twohearts._bots.analysis import Analysis
from twohearts._bots.protocol import Bot
from twohearts._bots.two_player.habits import Easy, Forgetful, Medium, Novice
from twohearts._game.cards import Card
from twohearts._game.view import View

_BY_HABIT: dict[str, type[Easy | Medium]] = {
    "easy": Easy,
    "novice": Novice,
    "forgetful": Forgetful,
    "medium": Medium,
}


def make(level: str, seed: int) -> Bot:
    if by_habit := _BY_HABIT.get(level):
        return by_habit(seed)
    if level == "hard":
        from twohearts._bots.two_player.hard import Hard

        return Hard(seed)
    from twohearts._bots.two_player.expert import Expert

    return Expert(seed)


def analyse(view: View) -> Analysis:
    from twohearts._bots.two_player.engine import opinion

    return opinion.analyse(view)


def deal_odds(view: View) -> dict[tuple[Card, ...], float]:
    """The chance of each hand that the opponent may hold now, as `analyse` reads the play."""
    from twohearts._bots.two_player.engine import opinion

    return opinion.deal_odds(view)


def warm_up() -> None:
    """Compile every kernel, and fetch the endgame table for the default rules."""
    import random
    import threading

    from twohearts import _solver
    from twohearts._bots.two_player.exploit.belief import HabitReader
    from twohearts._bots.two_player.exploit.planning import best_cards
    from twohearts._game.deal import Deal
    from twohearts._game.rules import Rules

    # What a first card and a hint need comes first, while the table is built on another core.
    rules = Rules()
    threading.Thread(target=_solver.fetch_table, args=[rules], daemon=True).start()
    deal = Deal.shuffled(rules, random.Random(0))
    while len(deal.plays) < 18:
        deal.play(deal.legal_cards()[0])
    view = deal.view(deal.turn or 0)
    with _solver.compiled_first():
        analyse(view)
        make("hard", 0).choose_card(view)
    deal_odds(view)
    _solver.solve(deal)
    make("hard", 0).choose_pass(Deal.shuffled(Rules(pass_cards=1), random.Random(0)).view(0))
    _solver.fetch_table(rules)
    view = Deal.shuffled(Rules(opening="left-of-dealer"), random.Random(0)).view(0)
    best_cards(HabitReader(), view, view.legal_cards)
