"""The judge for three to six: choices are played out on sampled deals, so all is an estimate."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from twohearts._bots.classic.analysis import DEALS, Estimate, card_estimates, pass_estimates
from twohearts._bots.levels import make_bot
from twohearts._coach.phrases import (
    Voice,
    amount,
    kind_of_choice,
    listed,
    pass_comment,
    pass_effect,
)
from twohearts._coach.results import Cause, Explanation, Hint, PassVerdict, PlayVerdict
from twohearts._game.cards import Card, cards_of, mask_of
from twohearts._game.view import View

Pass = tuple[Card, ...]
Move = TypeVar("Move", Card, Pass)

_FIRST_LOOK, _SECOND_LOOK = (1, DEALS), (2, 2 * DEALS)
"""The seed and the number of deals."""
_STANDARD_ERRORS = 2.5
_SMALLEST_COST = 0.5
_SMALLEST_SHARE = 0.05
_PASSING_LEVELS = ("hard", "medium")


def judge_play(view: View, card: Card, voice: Voice) -> PlayVerdict:
    estimates = _confirmed(card, lambda seed, deals: card_estimates(view, seed, deals))
    values = {each: estimate.margin for each, estimate in estimates.items()}
    best = tuple(each for each in estimates if not _clear_cost(estimates, each))
    cost = _clear_cost(estimates, card)
    why = _explain(view, estimates, card, _top(estimates), voice) if cost else None
    return PlayVerdict(values, best, cost, why)


def hint_play(view: View) -> Hint:
    estimates = card_estimates(view, *_FIRST_LOOK)
    card = _top(estimates)
    worse = {each: estimates[each] for each in estimates if _clear_cost(estimates, each)}
    if not worse:
        reason = (
            f"It is close, but the {card.label} did best on sampled deals. "
            f"It takes this trick in {estimates[card].takes_trick:.0%} of them."
        )
        return Hint((card,), reason, estimate=True)
    reason = _explain(view, estimates, _top(worse), card, Voice.of(view)).sentence
    if close := [each for each in estimates if each != card and each not in worse]:
        reason += f" About as good: {listed(close, 'or')}."
    return Hint((card,), reason, estimate=True)


def judge_pass(view: View, cards: Pass, voice: Voice) -> PassVerdict:
    rivals = _sound_passes(view)
    estimates = _confirmed(cards, lambda *look: _of_passes(view, [*rivals, cards], *look))
    if not (cost := _clear_cost(estimates, cards)):
        return PassVerdict(cards, estimates[cards].margin, 0.0, None)
    best = _top(estimates)
    return PassVerdict(
        best, estimates[best].margin, cost, pass_comment(view, cards, best, cost, voice)
    )


def hint_pass(view: View) -> Hint:
    estimates = _of_passes(view, _sound_passes(view), *_FIRST_LOOK)
    best = _top(estimates)
    return Hint(best, pass_effect(view, best, estimates[best].margin), estimate=True)


def _sound_passes(view: View) -> list[Pass]:
    return [cards_of(mask_of(make_bot(level, 0).choose_pass(view))) for level in _PASSING_LEVELS]


def _of_passes(view: View, passes: list[Pass], seed: int, deals: int) -> dict[Pass, Estimate]:
    distinct = list(dict.fromkeys(passes))
    return dict(zip(distinct, pass_estimates(view, distinct, seed, deals), strict=True))


def _confirmed(
    move: Move, look: Callable[[int, int], dict[Move, Estimate]]
) -> dict[Move, Estimate]:
    """Estimates, from fresh deals if the move looked bad: a mistake has to show twice."""
    first = look(*_FIRST_LOOK)
    return look(*_SECOND_LOOK) if _clear_cost(first, move) else first


def _top(estimates: Mapping[Move, Estimate]) -> Move:
    return max(estimates, key=lambda move: estimates[move].margin)


def _clear_cost(estimates: Mapping[Move, Estimate], move: Move) -> float:
    """How far a move falls short of the best, or 0 if that may be the luck of the sample."""
    gap = estimates[_top(estimates)].margin - estimates[move].margin
    return gap if gap >= max(_SMALLEST_COST, _STANDARD_ERRORS * estimates[move].error) else 0.0


def _explain(
    view: View, estimates: Mapping[Card, Estimate], worse: Card, better: Card, voice: Voice
) -> Explanation:
    rules, bad, good = view.rules, estimates[worse], estimates[better]
    gap, choice = good.margin - bad.margin, kind_of_choice(view, worse, better)
    # Each event: its cause, its rough worth, its shares after the two cards, and its words.
    events: list[tuple[Cause, float, float, float, str]] = [
        (
            "queen",
            -rules.queen_points,
            bad.takes_queen,
            good.takes_queen,
            f"leaves {voice.player} with the queen",
        ),
        ("jack", rules.jack_bonus, bad.takes_jack, good.takes_jack, "wins the jack of diamonds"),
        ("moon-missed", rules.moon_points, bad.shoots_moon, good.shoots_moon, "shoots the moon"),
        (
            "moon-allowed",
            -rules.moon_points / (rules.players - 1),
            bad.other_shoots_moon,
            good.other_shoots_moon,
            f"lets {voice.opponent} shoot the moon",
        ),
    ]
    cause, worth, before, after, does = max(events, key=lambda e: e[1] * (e[3] - e[2]))
    if worth * (after - before) >= gap / 2 and abs(after - before) >= _SMALLEST_SHARE:
        outcome = (
            f"The {worse.label} {does} in {before:.0%} of sampled deals, "
            f"the {better.label} in {after:.0%}."
        )
    else:
        cause = choice.cause
        outcome = (
            f"On sampled deals the {better.label} does about {amount(gap, 'point')} "
            f"better than the {worse.label}."
        )
    return Explanation(cause, f"{choice.sentence} {outcome}".lstrip())
