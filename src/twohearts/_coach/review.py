"""Grading a hand move by move, and splitting its result into skill and luck."""

import os
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from twohearts._coach.judge import judge_for
from twohearts._coach.phrases import Voice
from twohearts._coach.results import (
    HandReview,
    PassGrade,
    PassVerdict,
    PlayGrade,
    PlayVerdict,
    Split,
)
from twohearts._game.cards import Card
from twohearts._game.deal import Deal

Margins = list[float]
"""One for each seat."""


def review_hands(deals: Sequence[Deal], names: Sequence[str]) -> Iterator[HandReview]:
    """Each hand's review in turn. Sampling is slow enough to be worth every core."""
    # The first stays on this thread, where Ctrl-C can stop the kernels compiling.
    here = len(deals) if len(names) == 2 else 1
    yield from (review_hand(deal, names) for deal in deals[:here])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield from pool.map(lambda deal: review_hand(deal, names), deals[here:])


def review_hand(deal: Deal, names: Sequence[str]) -> HandReview:
    """Grade every pass and play of a hand, as far as it has gone."""
    judge, exact = judge_for(deal.rules), deal.rules.players == 2
    # Every pass is judged before any is made, since all are chosen at once.
    replay = _as_dealt(deal)
    pass_verdicts = {
        seat: judge.judge_pass(view := replay.view(seat), cards, Voice.of(view, names))
        for seat, cards in enumerate(deal.passes)
        if cards
    }
    for seat in pass_verdicts:
        replay.pass_cards(seat, deal.passes[seat])
    plays = []
    for seat, card in deal.plays:
        view = replay.view(seat)
        verdict = judge.judge_play(view, card, Voice.of(view, names))
        plays.append(_play_grade(seat, card, verdict, _solve(replay) if exact else None))
        replay.play(card)
    passes = [_pass_grade(seat, deal.passes[seat], each) for seat, each in pass_verdicts.items()]
    dealt, course = (_open_course if exact else _estimated_course)(deal, pass_verdicts, plays)
    return HandReview(
        number=deal.number,
        scores=list(deal.scores()) if deal.is_over else None,
        estimate=not exact,
        passes=passes,
        plays=plays,
        course=course,
        split=_split(dealt, course[-1], [*passes, *plays]),
    )


def _given_up(grades: Iterable[PassGrade | PlayGrade], players: int) -> Margins:
    """What each seat's mistakes cost it."""
    costs = [0.0] * players
    for grade in grades:
        costs[grade["seat"]] += grade["cost"]
    return costs


def _split(
    dealt: Margins, results: Margins, grades: Sequence[PassGrade | PlayGrade]
) -> list[Split]:
    costs, splits = _given_up(grades, len(results)), []
    for deal, result, cost in zip(dealt, results, costs, strict=True):
        # Margins add up to 0, so what one player gives up is shared by the others.
        gifts = (sum(costs) - cost) / (len(costs) - 1)
        luck = result - deal + cost - gifts
        splits.append(
            Split(
                result=result, deal=deal, own_mistakes=0.0 - cost, others_mistakes=gifts, luck=luck
            )
        )
    return splits


def _open_course(
    deal: Deal, passes: dict[int, PassVerdict], plays: Sequence[PlayGrade]
) -> tuple[Margins, list[Margins]]:
    """With open hands and best play: the worth of the deal, and of each position since."""
    well_passed, judge = _as_dealt(deal), judge_for(deal.rules)
    views = [well_passed.view(seat) for seat in well_passed.passers]
    for view in views:
        verdict = passes.get(view.seat)
        well_passed.pass_cards(view.seat, verdict.best if verdict else judge.hint_pass(view).cards)
    dealt = _open_margins(well_passed)
    course = [
        _for_both(play["seat"], max(values.values()))
        for play in plays
        if (values := play["open_values"])
    ]
    return dealt, [*course, dealt if deal.passers else _open_margins(deal)]


def _estimated_course(
    deal: Deal, passes: dict[int, PassVerdict], plays: Sequence[PlayGrade]
) -> tuple[Margins, list[Margins]]:
    """As each seat could judge it: the worth of its cards, and its latest estimate since."""
    outlooks = [(play["seat"], play["values"][play["card"]], play["cost"]) for play in plays]
    first = {seat: value + cost for seat, value, cost in reversed(outlooks)}
    worth = first | {seat: verdict.best_value for seat, verdict in passes.items()}
    dealt = [worth.get(seat, 0.0) for seat in range(deal.rules.players)]
    latest = [first.get(seat, value) for seat, value in enumerate(dealt)]
    course = []
    for seat, value, cost in outlooks:
        latest[seat] = value + cost
        course.append(latest[:])
        latest[seat] = value
    return dealt, [*course, _final_margins(deal) if deal.is_over else latest]


def _open_margins(deal: Deal) -> Margins:
    if deal.turn is None:
        return _final_margins(deal)
    return _for_both(deal.turn, max(_solve(deal).values()))


def _for_both(seat: int, margin: int) -> Margins:
    return [float(margin if each == seat else -margin) for each in (0, 1)]


def _final_margins(deal: Deal) -> Margins:
    scores = deal.scores()
    return [(sum(scores) - score) / (len(scores) - 1) - score for score in scores]


def _as_dealt(deal: Deal) -> Deal:
    return Deal(deal.rules, deal.dealt, deal.number, deal.totals)


def _solve(deal: Deal) -> dict[str, int]:
    from twohearts._solver import solve  # late, as it loads Numba

    return {str(card): margin for card, margin in solve(deal).items()}


def _play_grade(
    seat: int, card: Card, verdict: PlayVerdict, open_values: dict[str, int] | None
) -> PlayGrade:
    return PlayGrade(
        seat=seat,
        card=str(card),
        best=list(map(str, verdict.best)),
        cost=verdict.cost,
        values={str(each): value for each, value in verdict.values.items()},
        open_values=open_values,
        cause=verdict.why.cause if verdict.why else None,
        comment=verdict.why.sentence if verdict.why else None,
    )


def _pass_grade(seat: int, cards: Sequence[Card], verdict: PassVerdict) -> PassGrade:
    return PassGrade(
        seat=seat,
        cards=list(map(str, cards)),
        best=list(map(str, verdict.best)),
        cost=verdict.cost,
        comment=verdict.comment,
    )
