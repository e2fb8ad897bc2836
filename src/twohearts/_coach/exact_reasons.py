"""Why one card is worse than another with two players, read off the exact margins.

A margin shows more than a number. Only a moon is worth the moon's points, and otherwise the margin
and the dead cards give the points that each side took, which nearly always shows who took the Q♠.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from twohearts._coach.phrases import Voice, amount, kind_of_choice
from twohearts._coach.results import Cause, Explanation
from twohearts._game.cards import QUEEN_OF_SPADES, Card, mask_of
from twohearts._game.rules import deck_mask, points_in
from twohearts._game.view import View

Ending = Literal["shot at", "shoots", "queen", "no queen", "unclear"]


class Prospect(NamedTuple):
    """A card, and how the hand ends after it with best play, in each deal that fits."""

    card: Card
    margins: Sequence[int]
    endings: Sequence[Ending]


def prospect(
    view: View, card: Card, hands: Sequence[Sequence[Card]], margins: Sequence[int]
) -> Prospect:
    unseen = mask_of(view.unseen)
    deads = (unseen & ~mask_of(hand) for hand in hands)
    return Prospect(
        card, margins, [_ending(view, *each) for each in zip(deads, margins, strict=True)]
    )


def explain(view: View, worse: Prospect, better: Prospect, voice: Voice) -> Explanation:
    choice = kind_of_choice(view, worse.card, better.card)
    cause = _main_cause(worse, better)
    match cause:
        case "moon-allowed":
            outcome = _contrast(worse, better, "shot at", f"lets {voice.opponent} shoot the moon")
        case "moon-missed":
            outcome = _contrast(better, worse, "shoots", "shoots the moon")
        case "queen":
            outcome = _contrast(worse, better, "queen", f"leaves {voice.player} with the queen")
        case _:
            outcome = _plain_difference(worse, better, voice)
    sentence = f"{choice.sentence} With best play, {outcome}.".lstrip()
    return Explanation(cause or choice.cause, sentence)


def _ending(view: View, dead: int, margin: int) -> Ending:
    rules = view.rules
    if abs(margin) == rules.moon_points:
        return "shoots" if margin > 0 else "shot at"
    if dead & QUEEN_OF_SPADES.bit or QUEEN_OF_SPADES in view.taken[1 - view.seat]:
        return "no queen"
    in_play = points_in(rules, deck_mask(rules) & ~dead)
    mine = (in_play - margin) // 2
    if QUEEN_OF_SPADES in view.taken[view.seat] or in_play - mine < rules.queen_points:
        return "queen"
    return "no queen" if mine < rules.queen_points else "unclear"


def _main_cause(worse: Prospect, better: Prospect) -> Cause | None:
    """The big event that accounts for most of the loss, if one does and its count shows it."""
    losses: dict[Cause | None, int] = {}
    for bad, good, low, high in zip(
        worse.endings, better.endings, worse.margins, better.margins, strict=True
    ):
        cause = _cause_in_one_deal({bad, good})
        losses[cause] = losses.get(cause, 0) + high - low
    cause = max(losses, key=losses.__getitem__)

    def excess(ending: Ending) -> int:
        return worse.endings.count(ending) - better.endings.count(ending)

    shows = {
        "moon-allowed": excess("shot at") > 0,
        "moon-missed": excess("shoots") < 0,
        "queen": excess("queen") > 0 and "unclear" not in (*worse.endings, *better.endings),
    }
    return cause if cause and shows[cause] else None


def _cause_in_one_deal(endings: set[Ending]) -> Cause | None:
    if len(endings) == 1:
        return None
    if "shot at" in endings:
        return "moon-allowed"
    return "moon-missed" if "shoots" in endings else "queen"


def _contrast(more: Prospect, fewer: Prospect, ending: Ending, does: str) -> str:
    deals, count, other = len(more.endings), more.endings.count(ending), fewer.endings.count(ending)
    return (
        f"the {more.card.label} {does} in {_share(count, deals)}, "
        f"the {fewer.card.label} in {other or 'none'}"
    )


def _plain_difference(worse: Prospect, better: Prospect, voice: Voice) -> str:
    gains = [high - low for low, high in zip(worse.margins, better.margins, strict=True)]
    if worse.endings == better.endings and "unclear" not in worse.endings:
        # A heart that changes sides moves the margin by two.
        hearts = amount(sum(gains) / len(gains) / 2, "more heart")
        average = " on average" if len(set(gains)) > 1 else ""
        return (
            f"the {worse.card.label} gives {voice.player} {hearts}{average} "
            f"than the {better.card.label}"
        )
    ahead, behind = sum(gain > 0 for gain in gains), sum(gain < 0 for gain in gains)
    return (
        f"the {better.card.label} does better than the {worse.card.label} "
        f"in {_share(ahead, len(gains))}" + (f", and worse in {behind}" if behind else "")
    )


def _share(count: int, deals: int) -> str:
    if count < deals:
        return f"{count} of the {deals} possible deals"
    return {1: "the only possible deal", 2: "both possible deals"}.get(
        deals, f"all {deals} possible deals"
    )
