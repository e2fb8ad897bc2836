"""The players up to `medium`: rules of thumb, with no search."""

import random

from twohearts._bots.protocol import chance_for
from twohearts._bots.two_player.merits import Outlook, pass_merit, play_merit
from twohearts._game.cards import HEARTS, QUEEN_OF_SPADES, SUIT_MASKS, Card, mask_of
from twohearts._game.rules import deck_mask
from twohearts._game.tricks import Play, winning_play
from twohearts._game.view import View


class Medium:
    """Ducks, sheds danger, counts cards, and takes a cheap trick so as not to be shot at."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose_card(self, view: View) -> Card:
        return sound_card(view, chance_for(self._seed, view))

    def choose_pass(self, view: View) -> list[Card]:
        return sound_pass(view.hand, view.rules.pass_cards, chance_for(self._seed, view))


class Forgetful(Medium):
    """Forgets the finished tricks, and so plays as if their cards were still to come."""

    def choose_card(self, view: View) -> Card:
        gone = mask_of(card for cards in view.taken for card in cards)
        return _best_card(view, _maybe_theirs(view) | gone, chance_for(self._seed, view))


class Novice(Medium):
    """Plays its lowest card, unless a heart is led and it still needs a point."""

    def choose_card(self, view: View) -> Card:
        cards = _sparing_the_queen(view)
        if view.trick and view.trick[0].card.suit == HEARTS and not view.points[view.seat]:
            cards = [card for card in cards if _wins(view, card)] or cards
        return min(cards, key=lambda card: card.rank)


class Easy:
    """Plays whatever comes to hand, so that ducking and leading low are enough to beat it."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose_card(self, view: View) -> Card:
        return chance_for(self._seed, view).choice(_sparing_the_queen(view))

    def choose_pass(self, view: View) -> list[Card]:
        return chance_for(self._seed, view).sample(view.hand, view.rules.pass_cards)


def sound_pass(hand: tuple[Card, ...], count: int, rng: random.Random) -> list[Card]:
    dealt = mask_of(hand)
    merit = {card: pass_merit(dealt, card.bit, rng.random()) for card in hand}
    return sorted(hand, key=merit.__getitem__, reverse=True)[:count]


def sound_card(view: View, rng: random.Random) -> Card:
    return _best_card(view, _maybe_theirs(view), rng)


def _best_card(view: View, theirs: int, rng: random.Random) -> Card:
    outlook = Outlook(
        hand=mask_of(view.hand),
        theirs=theirs,
        led=mask_of(play.card for play in view.trick),
        my_taken=mask_of(view.taken[view.seat]),
        their_taken=mask_of(view.taken[1 - view.seat]),
        trumps=SUIT_MASKS[HEARTS] if view.rules.hearts_trump else 0,
        queen_points=view.rules.queen_points,
    )
    return max(view.legal_cards, key=lambda card: play_merit(outlook, card.bit, rng.random()))


def _maybe_theirs(view: View) -> int:
    """The cards that the opponent may hold, going by the suits that they failed to follow."""
    shown = mask_of(view.hand) | mask_of(play.card for play in view.plays)
    voids = sum(SUIT_MASKS[suit] for suit in view.voids[1 - view.seat])
    return deck_mask(view.rules) & ~shown & ~voids


def _wins(view: View, card: Card) -> bool:
    return winning_play(view.rules, (*view.trick, Play(view.seat, card))).seat == view.seat


def _sparing_the_queen(view: View) -> list[Card]:
    """Even a beginner does not take the queen with a safe card in hand."""
    safe = [card for card in view.legal_cards if not _takes_the_queen(view, card)]
    return safe or list(view.legal_cards)


def _takes_the_queen(view: View, card: Card) -> bool:
    trick = (*(play.card for play in view.trick), card)
    return len(trick) == 2 and QUEEN_OF_SPADES in trick and _wins(view, card)
