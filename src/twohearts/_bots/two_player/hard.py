"""`hard`: the card with the best open-hand margin, averaged over every deal that fits."""

from twohearts._bots.protocol import chance_for
from twohearts._bots.two_player.analysis import pass_values, solve_all_deals
from twohearts._bots.two_player.habits import sound_pass
from twohearts._game.cards import Card
from twohearts._game.view import View

_PASS_SAMPLES = 16


class Hard:
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose_card(self, view: View) -> Card:
        _, margins = solve_all_deals(view)
        totals = margins.sum(axis=0).tolist()
        best = max(totals)
        ties = [card for card, total in zip(view.legal_cards, totals, strict=True) if total == best]
        return chance_for(self._seed, view).choice(ties)

    def choose_pass(self, view: View) -> list[Card]:
        return best_pass(view, self._seed, _PASS_SAMPLES)


def best_pass(view: View, seed: int, samples: int) -> list[Card]:
    """Start from the rule of thumb, and try every other card in each place in turn."""
    chosen = sound_pass(view.hand, view.rules.pass_cards, chance_for(seed, view))
    for place in reversed(range(len(chosen))):
        others = chosen[:place] + chosen[place + 1 :]
        options = [card for card in view.hand if card not in others]
        passes = [[*others, card] for card in options]
        chosen[place] = options[pass_values(view, passes, seed, samples).argmax()]
    return chosen
