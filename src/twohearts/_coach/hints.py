"""The best move, from one seat's view alone."""

import dataclasses
from collections.abc import Iterator
from typing import get_args

from twohearts._bots.analysis import Analysis, analyse
from twohearts._coach.evidence import evidence_for
from twohearts._coach.grades import SMALLEST_MISTAKE, choice_of, costs_of
from twohearts._coach.ideas import idea_of
from twohearts._coach.reasons import comparing, names_of, why_not, why_pass
from twohearts._coach.results import Event, Hint, Reason
from twohearts._coach.wording import in_words
from twohearts._game.view import View


def hint(view: View) -> Hint:
    """What to play or pass, and why. Following a hint never costs anything in the review."""
    if view.seat in view.passers:
        # As the review sees it: who happens to have passed already must not change the advice.
        at_once = dataclasses.replace(view, passers=tuple(range(view.rules.players)))
        best, value, *_ = evidence_for(view.rules).judge_pass(at_once, None)
        return Hint(best, in_words(why_pass(view, best, value), view), estimate=True)
    if not view.legal_cards:
        raise ValueError(f"seat {view.seat} has no move to make")
    if len(view.legal_cards) == 1:
        return Hint(view.legal_cards, in_words([{"code": "forced"}], view), estimate=False)
    analysis = analyse(view)
    reason = in_words(_reasons(view, analysis), view)
    return Hint((choice_of(analysis),), reason, estimate=view.rules.players > 2)


def _reasons(view: View, analysis: Analysis) -> Iterator[Reason]:
    """The choice against the nearest mistake, one that an idea explains if there is one."""
    rules, values = view.rules, analysis.values
    choice, costs = choice_of(analysis), costs_of(analysis)
    top = max(values, key=values.__getitem__)
    if values[top] - values[choice] > max(SMALLEST_MISTAKE, analysis.error):
        may_end = max(view.totals) + rules.moon_points >= rules.target
        yield comparing("for-the-game" if may_end else "overruled", top, choice)
        return
    worse = [card for card in costs if costs[card] >= SMALLEST_MISTAKE]
    if not worse:
        yield {"code": "close", "better": [str(choice)]}
        return
    ideas = {card: idea_of(view, choice, [card]) for card in worse}
    rival = min(worse, key=lambda card: (not ideas[card], costs[card]))
    _, reasons = why_not(view, rival, choice, costs[rival])
    if idea := ideas[rival]:
        # Beside an idea, only the queen's and the moon's figures are worth a player's reading.
        events = (reason for reason in reasons if reason["code"] in get_args(Event))
        reasons = [comparing(idea, rival, choice), *events]
    yield from reasons
    if reasons[-1]["code"] != "on-average":
        yield {**comparing("ahead", rival, choice), "amount": costs[rival]}
    if close := [card for card in costs if card != choice and card not in worse]:
        yield {"code": "about-as-good", "better": names_of(close)}
