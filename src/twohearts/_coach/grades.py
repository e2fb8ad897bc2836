"""What one move cost, by the engine's analysis of the view that it was made from."""

from collections.abc import Sequence
from typing import Final

from twohearts._bots.analysis import ENGINE_VERSION, Analysis, analyse
from twohearts._coach.evidence import Pass, PassVerdict
from twohearts._coach.ideas import idea_of
from twohearts._coach.reasons import comparing, names_of, why_not, why_not_pass
from twohearts._coach.results import PassGrade, PlayGrade
from twohearts._coach.wording import in_words
from twohearts._game.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card
from twohearts._game.view import View

_METHOD_VERSION: Final = 2
GRADING_VERSION: Final = f"{ENGINE_VERSION}.{_METHOD_VERSION}"
"""Grades can be compared only if this is the same: the engine's version, and this module's."""

SMALLEST_MISTAKE: Final = 0.5
"""A smaller cost is counted, but not listed."""
# However sure the engine is, a gap that shows as 0.0 is none.
_SMALLEST_COST = 0.05


def choice_of(analysis: Analysis) -> Card:
    """Of the cards that the engine plays, the one worth most; then the likeliest."""
    played = [card for card, chance in analysis.policy.items() if chance]
    return max(played, key=lambda card: (analysis.values[card], analysis.policy[card]))


def costs_of(analysis: Analysis) -> dict[Card, float]:
    """What each card gives up; 0 if the engine plays it, or cannot tell it from its choice."""
    top = analysis.values[choice_of(analysis)]
    return {
        card: 0.0 if analysis.policy[card] else _beyond_error(top - value, analysis.error)
        for card, value in analysis.values.items()
    }


def grade_play(view: View, card: Card, names: Sequence[str], *, stand_in: bool) -> PlayGrade:
    """`open_values` are left for the caller, who has the deal."""
    analysis = analyse(view)
    choice, costs = choice_of(analysis), costs_of(analysis)
    cost = 0.0 if stand_in else costs[card]
    cause, reasons = why_not(view, card, choice, cost) if cost else (None, [])
    idea = idea_of(view, choice, [card]) if cost >= SMALLEST_MISTAKE else None
    if idea:
        reasons.insert(0, comparing(idea, card, choice))
    return PlayGrade(
        seat=view.seat,
        card=str(card),
        best=names_of(each for each in view.legal_cards if not costs[each]),
        cost=cost,
        mistake=cost >= SMALLEST_MISTAKE,
        stand_in=stand_in,
        choice=str(choice),
        values={str(each): value for each, value in analysis.values.items()},
        policy={str(each): chance for each, chance in analysis.policy.items()},
        error=analysis.error,
        odds={
            str(each): [round(chance, 4) for chance in chances]
            for each, chances in analysis.odds.items()
            if _matters(view, each)
        },
        open_values=None,
        cause=cause,
        idea=idea,
        reasons=reasons,
        comment=in_words(reasons, view, names) or None,
    )


def grade_pass(
    view: View, cards: Pass, verdict: PassVerdict, names: Sequence[str], *, stand_in: bool
) -> PassGrade:
    gap = _beyond_error(verdict.gap, max(verdict.error, SMALLEST_MISTAKE))
    cost = 0.0 if stand_in else gap
    reasons = why_not_pass(view, cards, verdict.best, cost) if cost else []
    return PassGrade(
        seat=view.seat,
        cards=names_of(cards),
        best=names_of(verdict.best if gap else cards),
        cost=cost,
        mistake=cost > 0,
        stand_in=stand_in,
        reasons=reasons,
        comment=in_words(reasons, view, names) or None,
    )


def _beyond_error(gap: float, error: float) -> float:
    return gap if gap > max(error, _SMALLEST_COST) else 0.0


def _matters(view: View, card: Card) -> bool:
    """Any card that may be dead, and otherwise the Q♠, a J♦ that counts, and trumps."""
    rules = view.rules
    return (
        rules.players == 2
        or card == QUEEN_OF_SPADES
        or (card == JACK_OF_DIAMONDS and rules.jack_bonus > 0)
        or (card.suit == HEARTS and rules.hearts_trump)
    )
