"""The best move, from one seat's view alone."""

import dataclasses

from twohearts._coach.judge import judge_for
from twohearts._coach.results import Hint
from twohearts._game.view import View


def hint(view: View) -> Hint:
    """What to play or pass, and why. Following a hint never costs anything in the review."""
    if view.seat in view.passers:
        # As the review sees it: who happens to have passed already must not change the advice.
        at_once = dataclasses.replace(view, passers=tuple(range(view.rules.players)))
        return judge_for(view.rules).hint_pass(at_once)
    if not view.legal_cards:
        raise ValueError(f"seat {view.seat} has no move to make")
    if len(view.legal_cards) == 1:
        return Hint(view.legal_cards, "It is the only card that you can play.", estimate=False)
    return judge_for(view.rules).hint_play(view)
