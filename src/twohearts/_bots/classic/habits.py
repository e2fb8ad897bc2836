"""The players that play by rule of thumb and never look ahead."""

from twohearts._bots.classic.counting import CardCount
from twohearts._bots.classic.guards import moon_threat, sound_cards
from twohearts._bots.protocol import chance_for
from twohearts._game.cards import (
    DIAMONDS,
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SPADES,
    SUIT_MASKS,
    Card,
    mask_of,
)
from twohearts._game.rules import Rules, points_in
from twohearts._game.view import View

_EASY_EPSILON = 0.4
_ENOUGH_GUARDS = 4


class EasyBot:
    """Follows low and throws high, when it is paying attention."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose_card(self, view: View) -> Card:
        chance = chance_for(self._seed, view)
        if chance.random() < _EASY_EPSILON:
            return chance.choice(view.legal_cards)
        return _low_or_high(view)

    def choose_pass(self, view: View) -> list[Card]:
        count = view.rules.pass_cards
        highest = sorted(view.hand, key=lambda card: -card.rank)[: 2 * count]
        return chance_for(self._seed, view).sample(highest, count)


class NoviceBot(EasyBot):
    """Always pays attention, but never to more than the suit led."""

    def choose_card(self, view: View) -> Card:
        return _low_or_high(view)


class MediumBot:
    """Counts cards, ducks, sheds its dangers, goes for the J♦ and stops a moon."""

    def choose_card(self, view: View) -> Card:
        count = self._count(view)
        appeal = _appeal if moon_threat(count) is None else _appeal_against_moon
        return max(sound_cards(count, view.legal_cards), key=lambda card: appeal(count, card))

    def choose_pass(self, view: View) -> list[Card]:
        hand, out = mask_of(view.hand), mask_of(view.unseen)
        by_danger = sorted(view.hand, key=lambda card: -_danger(view.rules, card, hand, out))
        return by_danger[: view.rules.pass_cards]

    def _count(self, view: View) -> CardCount:
        return CardCount(view)


class ForgetfulBot(MediumBot):
    """Forgets the finished tricks, and so plays as if their cards were still to come."""

    def _count(self, view: View) -> CardCount:
        count = CardCount(view)
        count.out |= mask_of(card for cards in view.taken for card in cards)
        return count


def _low_or_high(view: View) -> Card:
    void = view.trick and all(card.suit != view.trick[0].card.suit for card in view.hand)
    return (max if void else min)(view.legal_cards, key=lambda card: card.rank)


def _appeal(count: CardCount, card: Card) -> float:
    """Roughly the points that a card saves by leaving the hand, less those that it takes now."""
    view = count.view
    relief = _danger(view.rules, card, count.hand, count.out)
    chance = _chance_to_win(count, card)
    appeal = relief - chance * _trick_cost(count, card)
    if card == JACK_OF_DIAMONDS:
        appeal += view.rules.jack_bonus * (chance - 0.3) * 0.5
    if not view.trick:
        guards_own_queen = card.suit == SPADES and count.hand & QUEEN_OF_SPADES.bit
        flushes_queen = card.suit == SPADES and count.queen_is_out
        appeal += 1.0 if flushes_queen else -1.5 if guards_own_queen else 0.0
    return appeal


def _appeal_against_moon(count: CardCount, card: Card) -> float:
    """Take the lead if possible, and otherwise keep the high cards."""
    return _chance_to_win(count, card) - card.rank / 100


def _danger(rules: Rules, card: Card, hand: int, out: int) -> float:
    """Roughly the points that keeping a card will cost."""
    suit = SUIT_MASKS[card.suit]
    below = (out & suit & (card.bit - 1)).bit_count()
    height = below / max((out & suit).bit_count(), 1)
    guards = (hand & suit & (card.bit - 1)).bit_count()
    danger = 2.0 * height / (1 + 0.4 * guards) + 0.5 / (hand & suit).bit_count() + 0.2 * height
    if card.suit == HEARTS:
        danger *= 1.8 if rules.hearts_trump else 1.2
    elif card.suit == SPADES and (hand | out) & QUEEN_OF_SPADES.bit:
        if card.rank < QUEEN_OF_SPADES.rank:
            return 0.3 * danger
        share = 0.6 if card == QUEEN_OF_SPADES else 0.1 if hand & QUEEN_OF_SPADES.bit else 0.25
        danger += rules.queen_points * share * (0.5 if guards >= _ENOUGH_GUARDS else 1.0)
    elif card.suit == DIAMONDS and (hand | out) & JACK_OF_DIAMONDS.bit:
        danger -= 0.25 * rules.jack_bonus * (card.rank >= JACK_OF_DIAMONDS.rank)
    return danger


def _chance_to_win(count: CardCount, card: Card) -> float:
    if not count.goes_ahead(card):
        return 0.0
    if count.surely_wins(card):
        return 1.0
    rivals = count.out & SUIT_MASKS[card.suit]
    lower = (rivals & (card.bit - 1)).bit_count()
    if not rivals:
        return 0.2  # only a trump can beat it, and one is out
    # The others duck when they can, so the card wins if each of them holds something lower.
    followers = len(count.behind) - count.voids_behind(card.suit)
    can_duck = 1 - (1 - 1 / (count.view.rules.players - 1)) ** lower
    return float(max(can_duck, lower / rivals.bit_count()) ** followers)


def _trick_cost(count: CardCount, card: Card) -> float:
    """The points to be expected in this trick if the card takes it."""
    view, rules, trick = count.view, count.view.rules, count.table | card.bit
    led = view.trick[0].card.suit if view.trick else card.suit
    cost = points_in(rules, trick) + 0.3
    if trick & JACK_OF_DIAMONDS.bit:
        cost -= rules.jack_bonus
    if not view.taken[view.seat]:
        cost += rules.no_tricks_bonus * 2 / (len(view.hand) + 1)
    if not count.behind or not (view.tricks or rules.first_trick_points):
        return cost
    rivals = (count.out & SUIT_MASKS[led]).bit_count()
    void_chance = (1 - 1 / (rules.players - 1)) ** rivals
    voids = max(count.voids_behind(led), void_chance * len(count.behind))
    if count.out & SUIT_MASKS[HEARTS]:
        cost += len(count.behind) if led == HEARTS else voids
    if count.queen_is_out and (led != SPADES or card.rank > QUEEN_OF_SPADES.rank):
        droppers = len(count.behind) if led == SPADES or rules.queen_any_time else voids
        cost += rules.queen_points * droppers / (rules.players - 1)
    return cost
