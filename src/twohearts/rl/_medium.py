"""Two-player `medium` on the batch engine. A test ties it to `_bots/two_player/habits.py`."""

from typing import Any

from twohearts._game import cards
from twohearts._jit import highest_bit, inline, kernel, lowest_bit, popcount
from twohearts.batch._chance import fraction
from twohearts.batch._state import Hand, RuleMasks

_CLUBS, _, _HEARTS, _SPADES = cards.SUIT_MASKS
_QUEEN, _ACE = cards.QUEEN_OF_SPADES.bit, cards.Card("AS").bit


@kernel
def choose_as_medium(rules: RuleMasks, hands: Any, legal: Any, actions: Any) -> None:
    for row in range(len(hands)):
        hand, choices, best = hands[row], legal[row], -1e9
        shown = hand.held[hand.turn] | hand.played[0] | hand.played[1]
        theirs = rules.deck & ~shown & ~hand.voids[1 - hand.turn]
        while choices:
            card = choices & -choices
            choices ^= card
            # A card keeps its luck through a pass, which is chosen one card at a time.
            moment = 2 * (1 + hand.tricks_done) * (1 - hand.passing) + hand.turn
            luck = fraction(hand, 64 * moment + lowest_bit(card))
            if hand.passing:
                dealt = hand.held[hand.turn] | hand.passed[hand.turn]
                merit = _rank(card) - popcount(dealt & _suit(card)) + 4 * luck
            elif hand.led:
                merit = _reply_merit(rules, hand, theirs, card) + luck / 100
            else:
                merit = _lead_merit(rules, hand, theirs, card) + luck / 100
            if merit > best:
                best, actions[row] = merit, lowest_bit(card)


@inline
def _rank(card: int) -> int:
    return lowest_bit(card) % 13


@inline
def _suit(card: int) -> int:
    return _CLUBS << (lowest_bit(card) - _rank(card))


@inline
def _beats(rules: RuleMasks, reply: int, led: int) -> bool:
    return reply > led if reply & _suit(led) else (reply & rules.trumps) != 0


@inline
def _points(rules: RuleMasks, taken: int) -> int:
    return popcount(taken & _HEARTS) + rules.queen_points * ((taken & _QUEEN) != 0)


@inline
def _cost(rules: RuleMasks, hand: Hand, theirs: int, taken: int) -> int:
    cost = _points(rules, taken)
    if cost and not _points(rules, hand.taken[1 - hand.turn]):
        mine, others = hand.held[hand.turn] & rules.trumps, theirs & _HEARTS
        above = mine >> highest_bit(others | 1)
        if popcount(mine) > popcount(others) and popcount(above) >= popcount(others):
            return -cost
    is_first_heart = cost > 0 and not _points(rules, hand.taken[hand.turn]) and not taken & _QUEEN
    return cost - 6 if is_first_heart else cost


@inline
def _reply_merit(rules: RuleMasks, hand: Hand, theirs: int, card: int) -> float:
    shed = _rank(card) / 20 + (card == _ACE and (theirs & _QUEEN) != 0)
    if card & _HEARTS and not _points(rules, hand.taken[hand.turn]):
        shed = -shed
    cost = _cost(rules, hand, theirs, card | hand.trick)
    return shed - cost - 0.7 if _beats(rules, card, hand.trick) else shed + cost


@inline
def _lead_merit(rules: RuleMasks, hand: Hand, theirs: int, card: int) -> float:
    replies, worst = (theirs & _suit(card)) or theirs, 1e6
    while replies:
        reply = replies & -replies
        replies ^= reply
        cost = float(_cost(rules, hand, theirs, card | reply))
        worst = min(worst, cost if _beats(rules, reply, card) else -cost - 0.7)
    draws_the_queen = (card & _SPADES) != 0 and (theirs & _QUEEN) != 0
    return worst + draws_the_queen - _rank(card) / 50
