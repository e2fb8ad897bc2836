"""Reasons for preferring one move to another, as codes with parameters."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, cast, get_args

from twohearts._coach.evidence import evidence_for
from twohearts._coach.results import Cause, Code, Event, Reason
from twohearts._game.cards import QUEEN_OF_SPADES, Card
from twohearts._game.tricks import Play, winning_play
from twohearts._game.view import View

SMALLEST_SHARE: Final = 0.05
"""An event is named only if its chances after two cards differ by this much."""


def comparing(code: Code, worse: Card, better: Card) -> Reason:
    return {"code": code, "worse": [str(worse)], "better": [str(better)]}


def why_not(view: View, worse: Card, better: Card, gap: float) -> tuple[Cause, list[Reason]]:
    """How two cards differ in this trick, if they do, and then in the rest of the hand."""
    kind, now = _kind_of_choice(view, worse, better)
    later = evidence_for(view.rules).why_worse(view, worse, better, gap)
    cause = cast(Event, later["code"]) if later["code"] in get_args(Event) else kind
    return cause, [comparing(now, worse, better), later] if now else [later]


def why_not_pass(
    view: View, made: Sequence[Card], best: Sequence[Card], gap: float
) -> list[Reason]:
    swap: Reason = {
        "code": "better-pass",
        "worse": names_of(card for card in made if card not in best),
        "better": names_of(card for card in best if card not in made),
        "amount": gap,
    }
    suits = sorted(_emptied(view, best) - _emptied(view, made))
    return [swap, {"code": "empties", "suits": suits}] if suits else [swap]


def why_pass(view: View, cards: Sequence[Card], value: float) -> Iterator[Reason]:
    yield {"code": "best-pass", "amount": value}
    if QUEEN_OF_SPADES in cards:
        yield {"code": "sheds-queen"}
    if suits := sorted(_emptied(view, cards)):
        yield {"code": "empties", "suits": suits}


def names_of(cards: Iterable[Card]) -> list[str]:
    return list(map(str, cards))


def _kind_of_choice(view: View, worse: Card, better: Card) -> tuple[Cause, Code | None]:
    if not view.trick:
        return "lead", None
    last = len(view.trick) == view.rules.players - 1
    worse_wins, better_wins = _is_winning(view, worse), _is_winning(view, better)
    if worse_wins and not better_wins:
        return "duck", "takes-trick" if last else "goes-on-top"
    if better_wins and not worse_wins:
        return "take", "leaves-trick" if last else "stays-under"
    led = view.trick[0].card.suit
    return "follow" if worse_wins or led in (worse.suit, better.suit) else "discard", None


def _emptied(view: View, passed: Sequence[Card]) -> set[int]:
    """The suits of which a pass leaves nothing."""
    return {card.suit for card in passed} - {card.suit for card in view.hand if card not in passed}


def _is_winning(view: View, card: Card) -> bool:
    return winning_play(view.rules, (*view.trick, Play(view.seat, card))).seat == view.seat
