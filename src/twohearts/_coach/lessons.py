"""The one thing that a player should do better."""

from collections.abc import Iterator, Sequence

from twohearts._coach.results import HandReview, Lesson

LESSON_HANDS = 15
"""At a table, the lesson comes from at most this many of the latest hands, to keep it quick."""

_ADVICE = {
    "moon-allowed": "Guard against the moon: keep a way to take one point.",
    "moon-missed": "Look for the moon when your cards can take every point.",
    "queen": "Before each card, ask who will end up with the Q♠.",
    "jack": "Play for the J♦: it takes points off your score.",
    "lead": "Choose your leads with more care: think who must win the trick, and lead next.",
    "duck": "Duck more often: a trick that you take can cost points, now or by the lead it brings.",
    "take": "Take a trick while it is cheap, before your high cards have to take a dear one.",
    "follow": "When you follow, think which card you will need later, and play the other.",
    "discard": "When you cannot follow suit, throw the card that would hurt you most later.",
    "pass": "Pass with more care: think what the hand that you keep can do.",
}


def lesson(reviews: Sequence[HandReview], seat: int) -> Lesson | None:
    """The kind of mistake that cost a seat most over these hands; None if it made none."""
    kinds: dict[str, list[Lesson]] = {}
    for review in reviews:
        for mistake in mistakes(review, seat):
            kinds.setdefault(mistake["advice"], []).append(mistake)
    if not kinds:
        return None
    cases = max(kinds.values(), key=_cost)
    worst = max(cases, key=lambda case: case["cost"])
    return {**worst, "count": len(cases), "cost": _cost(cases)}


def mistakes(review: HandReview, seat: int) -> Iterator[Lesson]:
    """Each pass and play of a seat that cost something, in order."""
    players = len(review["split"])
    graded = [
        ("pass", None, grade["seat"], grade["cost"], grade["comment"]) for grade in review["passes"]
    ]
    moves = [
        (str(grade["cause"]), index // players, grade["seat"], grade["cost"], grade["comment"])
        for index, grade in enumerate(review["plays"])
    ]
    for kind, trick, mover, cost, comment in (*graded, *moves):
        if mover == seat and comment:
            yield Lesson(
                advice=_ADVICE[kind],
                count=1,
                cost=cost,
                hand=review["number"],
                trick=trick,
                comment=comment,
            )


def _cost(cases: Sequence[Lesson]) -> float:
    return sum(case["cost"] for case in cases)
