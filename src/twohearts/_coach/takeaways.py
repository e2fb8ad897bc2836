"""The one thing that a player should do better."""

from collections.abc import Iterable, Iterator, Sequence

from twohearts._coach.results import HandReview, Idea, Mistake, Takeaway
from twohearts._coach.wording import ADVICE

TAKEAWAY_HANDS = 15
"""At a table, the takeaway comes from at most this many of the latest hands, to keep it quick."""


def takeaway(reviews: Sequence[HandReview], seat: int) -> Takeaway | None:
    """The kind of mistake that cost a seat most over these hands; None if it made none."""
    if (worst_of_all := costliest(reviews, seat)) is None:
        return None
    kinds: dict[str, list[Mistake]] = {}
    for review in reviews:
        for mistake in mistakes(review, seat):
            kinds.setdefault(mistake["cause"], []).append(mistake)
    cases = max(kinds.values(), key=_total)
    worst = max(cases, key=_cost)
    return {
        **worst,
        "advice": ADVICE[worst["cause"]],
        "count": len(cases),
        "cost": _total(cases),
        "costliest": worst_of_all,
    }


def costliest(reviews: Iterable[HandReview], seat: int) -> Mistake | None:
    made = (mistake for review in reviews for mistake in mistakes(review, seat))
    return max(made, key=_cost, default=None)


def mistakes(review: HandReview, seat: int) -> Iterator[Mistake]:
    """Each pass and play of a seat's own that cost enough to matter, in order."""
    hand, players = review["number"], len(review["split"])
    for passed in review["passes"]:
        if passed["seat"] == seat and passed["mistake"] and (comment := passed["comment"]):
            cost = passed["cost"]
            yield Mistake(
                cost=cost, hand=hand, trick=None, cause="pass", idea=None, comment=comment
            )
    for index, play in enumerate(review["plays"]):
        cost, cause, comment = play["cost"], play["cause"], play["comment"]
        if play["seat"] == seat and play["mistake"] and cause and comment:
            trick, idea = index // players, play["idea"]
            yield Mistake(
                cost=cost, hand=hand, trick=trick, cause=cause, idea=idea, comment=comment
            )


def missed_ideas(review: HandReview, seat: int) -> list[tuple[Idea, float, int]]:
    """The idea, the cost and the trick of each of a seat's mistakes that has an idea."""
    return [
        (each["idea"], each["cost"], each["trick"])
        for each in mistakes(review, seat)
        if each["idea"] and each["trick"] is not None
    ]


def _cost(mistake: Mistake) -> float:
    return mistake["cost"]


def _total(cases: Iterable[Mistake]) -> float:
    return sum(map(_cost, cases))
