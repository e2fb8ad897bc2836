"""Ways of playing to measure the two-player bots against, as `benchmarks.opponents:NAME`.

The expert has a model of something like `Beginner`, and of none of the others.
"""

import random

from twohearts import Card, View
from twohearts._bots.two_player.analysis import deal_values
from twohearts._game.cards import HEARTS, QUEEN_OF_SPADES
from twohearts._game.tricks import Play, winning_play


class _Habit:
    """Plays the card with the greatest `appeal`, and passes its highest."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def appeal(self, view: View, card: Card) -> tuple[int, ...]:
        raise NotImplementedError

    def choose_card(self, view: View) -> Card:
        return max(view.legal_cards, key=lambda card: (self.appeal(view, card), self._rng.random()))

    def choose_pass(self, view: View) -> list[Card]:
        return sorted(view.hand, key=lambda card: -card.rank)[: view.rules.pass_cards]


def _wins(view: View, card: Card) -> bool:
    return winning_play(view.rules, (*view.trick, Play(view.seat, card))).card == card


def _length(view: View, card: Card) -> int:
    return sum(other.suit == card.suit for other in view.hand)


class Beginner(_Habit):
    """Leads low, ducks as high as it can, and gets rid of the queen."""

    def appeal(self, view: View, card: Card) -> tuple[int, ...]:
        if not view.trick:
            return (card != QUEEN_OF_SPADES, -card.rank)
        loses = not _wins(view, card)
        return (loses, (card == QUEEN_OF_SPADES) == loses, card.rank)


class Grabber(_Habit):
    """Plays as in whist: leads its longest suit from the top, and wins each trick cheaply."""

    def appeal(self, view: View, card: Card) -> tuple[int, ...]:
        if not view.trick:
            return (_length(view, card), card.rank)
        return (_wins(view, card), -card.rank)


class Voider(_Habit):
    """Runs out its shortest suit, highest card first, and keeps its hearts."""

    def appeal(self, view: View, card: Card) -> tuple[int, ...]:
        return (card.suit != HEARTS, card != QUEEN_OF_SPADES, -_length(view, card), card.rank)


class Middler(_Habit):
    """Plays the card nearest to an eight."""

    def appeal(self, view: View, card: Card) -> tuple[int, ...]:  # noqa: ARG002
        return (-abs(card.rank - Card("8C").rank),)


class Pessimist(_Habit):
    """Solves every deal that fits, and plays the card whose worst result is best."""

    def choose_card(self, view: View) -> Card:
        _, cards, margins = deal_values(view)
        merits = zip(margins.min(axis=0), margins.sum(axis=0), cards, strict=True)
        return max(merits)[-1]


class Guesser(_Habit):
    """Solves four of the deals that fit, drawn at random."""

    def choose_card(self, view: View) -> Card:
        hands, cards, margins = deal_values(view)
        totals = margins[self._rng.choices(range(len(hands)), k=4)].sum(axis=0)
        return max(cards, key=lambda card: (totals[cards.index(card)], self._rng.random()))
