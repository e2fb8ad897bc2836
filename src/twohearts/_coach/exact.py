"""The judge for two players: every deal that fits the view is solved, and all count alike."""

import dataclasses

from twohearts._bots.protocol import chance_for
from twohearts._bots.two_player.analysis import deal_values, pass_values
from twohearts._bots.two_player.habits import sound_card
from twohearts._coach.exact_reasons import explain, prospect
from twohearts._coach.phrases import Voice, amount, listed, pass_comment, pass_effect
from twohearts._coach.results import Explanation, Hint, PassVerdict, PlayVerdict
from twohearts._game.cards import Card, cards_of, mask_of
from twohearts._game.view import View

Pass = tuple[Card, ...]

# Passes are sifted on a few deals, and the finalists then compared on all of them.
_SIFTING_SEED, _FINAL_SEED = 1, 2
_SIFTING_DEALS = 10
_FINALISTS = 3
_SMALLEST_PASS_COST = 0.5


class _Choice:
    def __init__(self, view: View) -> None:
        self._view = view
        self._hands, cards, margins = deal_values(view)
        self._margins: dict[Card, list[int]] = dict(zip(cards, margins.T.tolist(), strict=True))
        # Whole numbers, so that equal cards tie exactly.
        self._sums = {card: sum(column) for card, column in self._margins.items()}
        top = max(self._sums.values())
        self.best = tuple(card for card in cards if self._sums[card] == top)

    def values(self) -> dict[Card, float]:
        return {card: total / len(self._hands) for card, total in self._sums.items()}

    def cost(self, card: Card) -> float:
        return (self._sums[self.best[0]] - self._sums[card]) / len(self._hands)

    def favourite(self) -> Card:
        """Of the best cards, the one that sound habits pick: it suits an opponent who errs."""
        among_best = dataclasses.replace(self._view, legal_cards=self.best)
        return sound_card(among_best, chance_for(0, self._view))

    def why_not(self, card: Card, better: Card, voice: Voice) -> Explanation:
        view, hands = self._view, self._hands
        bad, good = (prospect(view, each, hands, self._margins[each]) for each in (card, better))
        return explain(view, bad, good, voice)


def judge_play(view: View, card: Card, voice: Voice) -> PlayVerdict:
    choice = _Choice(view)
    cost = choice.cost(card)
    why = choice.why_not(card, choice.favourite(), voice) if cost else None
    return PlayVerdict(choice.values(), choice.best, cost, why)


def hint_play(view: View) -> Hint:
    choice = _Choice(view)
    card = choice.favourite()
    worse = [other for other in view.legal_cards if other not in choice.best]
    if not worse:
        return Hint((card,), "With best play, every card comes to the same.", estimate=False)
    rival = min(worse, key=choice.cost)
    reason = choice.why_not(rival, card, Voice.of(view)).sentence
    reason += f" That puts the {card.label} {amount(choice.cost(rival), 'point')} ahead."
    if equals := [other for other in choice.best if other != card]:
        reason += f" Just as good: {listed(equals, 'or')}."
    return Hint((card,), reason, estimate=False)


def judge_pass(view: View, cards: Pass, voice: Voice) -> PassVerdict:
    values = _final_values(view, [*_finalists(view), cards])
    best = max(values, key=values.__getitem__)
    cost = values[best] - values[cards]
    if cost < _SMALLEST_PASS_COST:
        return PassVerdict(cards, values[cards], 0.0, None)
    return PassVerdict(best, values[best], cost, pass_comment(view, cards, best, cost, voice))


def hint_pass(view: View) -> Hint:
    values = _final_values(view, _finalists(view))
    best = max(values, key=values.__getitem__)
    return Hint(best, pass_effect(view, best, values[best]), estimate=True)


def _finalists(view: View) -> list[Pass]:
    """The most promising passes, found by trying every card in each place of a pass in turn."""
    start = chosen = view.hand[-view.rules.pass_cards :]
    tried: dict[Pass, float] = {}
    for leaving in start:
        kept = mask_of(chosen) & ~leaving.bit
        options = [cards_of(kept | card.bit) for card in view.hand if not kept & card.bit]
        values = pass_values(view, options, _SIFTING_SEED, _SIFTING_DEALS).tolist()
        tried |= dict(zip(options, values, strict=True))
        chosen = max(options, key=tried.__getitem__)
    return sorted(tried, key=tried.__getitem__, reverse=True)[:_FINALISTS]


def _final_values(view: View, passes: list[Pass]) -> dict[Pass, float]:
    distinct = list(dict.fromkeys(passes))
    return dict(zip(distinct, pass_values(view, distinct, _FINAL_SEED).tolist(), strict=True))
