"""The players up to `medium`: rules of thumb, with no search."""

import random

from twohearts._bots.protocol import chance_for
from twohearts._game.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Card
from twohearts._game.rules import points_in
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
        gone = (card for cards in view.taken for card in cards)
        return _best_card(view, [*_maybe_theirs(view), *gone], chance_for(self._seed, view))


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
    """High cards, from short suits first."""

    def danger(card: Card) -> float:
        return card.rank - sum(other.suit == card.suit for other in hand) + 4 * rng.random()

    return sorted(hand, key=danger, reverse=True)[:count]


def sound_card(view: View, rng: random.Random) -> Card:
    return _best_card(view, _maybe_theirs(view), rng)


def _best_card(view: View, theirs: list[Card], rng: random.Random) -> Card:
    merit = _reply_merit if view.trick else _lead_merit
    return max(view.legal_cards, key=lambda card: merit(view, theirs, card) + rng.random() / 100)


def _maybe_theirs(view: View) -> list[Card]:
    """The cards that the opponent may hold, going by the suits that they failed to follow."""
    voids = {
        led.card.suit
        for (led, reply), _ in view.tricks
        if reply.seat != view.seat
        and reply.card.suit != led.card.suit
        and not (view.rules.queen_any_time and reply.card == QUEEN_OF_SPADES)
    }
    played = {play.card for play in view.plays}
    cards = (*view.unseen, *(card for card in view.passed if card not in played))
    return [card for card in cards if card.suit not in voids]


def _wins(view: View, card: Card) -> bool:
    return winning_play(view.rules, (*view.trick, Play(view.seat, card))).seat == view.seat


def _sparing_the_queen(view: View) -> list[Card]:
    """Even a beginner does not take the queen with a safe card in hand."""
    safe = [card for card in view.legal_cards if not _takes_the_queen(view, card)]
    return safe or list(view.legal_cards)


def _takes_the_queen(view: View, card: Card) -> bool:
    trick = (*(play.card for play in view.trick), card)
    return len(trick) == 2 and QUEEN_OF_SPADES in trick and _wins(view, card)


def _cost(view: View, theirs: list[Card], taken: int) -> float:
    """How bad it is to take these cards. The first heart is welcome: it stops a moon."""
    mine, opponents = view.points[view.seat], view.points[1 - view.seat]
    cost = points_in(view.rules, taken)
    if cost and not opponents and _holds_the_top_hearts(view, theirs):
        return -cost
    return cost - 6 if cost and not mine and not taken & QUEEN_OF_SPADES.bit else cost


def _holds_the_top_hearts(view: View, theirs: list[Card]) -> bool:
    """Whether the moon is in reach: trumps that are longer and higher than any against them."""
    mine = [card.rank for card in view.hand if card.suit == HEARTS]
    others = [card.rank for card in theirs if card.suit == HEARTS]
    longer = view.rules.hearts_trump and len(mine) > len(others)
    return longer and all(rank < mine[-len(others)] for rank in others)


def _reply_merit(view: View, theirs: list[Card], card: Card) -> float:
    trick = card.bit | view.trick[0].card.bit
    shed = card.rank / 20 + (card == "AS" and QUEEN_OF_SPADES in theirs)
    if card.suit == HEARTS and not view.points[view.seat]:
        shed = -shed  # High hearts are what stops a moon.
    if _wins(view, card):
        return shed - _cost(view, theirs, trick) - 0.7
    return shed + _cost(view, theirs, trick)


def _lead_merit(view: View, theirs: list[Card], card: Card) -> float:
    """The result of the trick if the opponent picks the reply that is worst for us."""
    replies = [other for other in theirs if other.suit == card.suit] or theirs
    results = []
    for reply in replies:
        plays = (Play(view.seat, card), Play(1 - view.seat, reply))
        cost = _cost(view, theirs, card.bit | reply.bit)
        results.append(-cost - 0.7 if winning_play(view.rules, plays).seat == view.seat else cost)
    draws_the_queen = card.suit == SPADES and QUEEN_OF_SPADES in theirs
    return min(results) + draws_the_queen - card.rank / 50
