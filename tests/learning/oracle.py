"""A puzzle's soundness, from the public library alone. The benchmark uses it too."""

import contextlib
import itertools
from collections.abc import Iterator, Sequence

from twohearts import Card, Deal, IllegalMove, Rules, solve


def played(hands: Sequence[Sequence[str]], plays: Sequence[str]) -> Deal:
    deal = Deal(Rules(), hands)
    for card in plays:
        deal.play(card)
    return deal


def fitting_deals(deal: Deal) -> Iterator[Deal]:
    """Every choice of dead cards under which the same cards are legal and give the same view."""
    assert deal.turn is not None
    view, plays = deal.view(deal.turn), [play.card for play in deal.plays]
    rest = [card for card in deal.rules.deck if card not in deal.dealt[view.seat]]
    for dead in itertools.combinations(view.unseen, 2):
        hands = [[card for card in rest if card not in dead]] * 2
        hands[view.seat] = list(deal.dealt[view.seat])
        with contextlib.suppress(IllegalMove):
            if (other := played(hands, plays)).view(view.seat) == view:
                yield other


def mean_losses(deal: Deal) -> dict[Card, float]:
    """Against each deal's best card, so that 0 means best in every one."""
    solved = [solve(other) for other in fitting_deals(deal)]
    return {
        card: sum(max(margins.values()) - margins[card] for margins in solved) / len(solved)
        for card in deal.legal_cards()
    }


def is_sound(deal: Deal, answers: Sequence[str]) -> bool:
    losses = mean_losses(deal)
    wrong = [loss for card, loss in losses.items() if card not in answers]
    return bool(answers and wrong) and min(wrong) >= 2 and not any(losses[Card(a)] for a in answers)
