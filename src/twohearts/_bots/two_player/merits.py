"""What `medium` thinks of a card. Cards are bits.

This is plain Python, so that the level needs no compiler. `rl/_medium.py` compiles the same
functions for the vector environment, so they keep to what Numba takes.
"""

from typing import Final, NamedTuple

from twohearts._game import cards

_CLUBS, _, _HEARTS, _SPADES = cards.SUIT_MASKS
_QUEEN, _ACE = cards.QUEEN_OF_SPADES.bit, cards.Card("AS").bit
_RANKS: Final = len(cards.RANKS)


class Outlook(NamedTuple):
    """All that the seat to play goes by."""

    hand: int
    theirs: int
    """The cards that the opponent may hold."""
    led: int
    """0 for the leader."""
    my_taken: int
    their_taken: int
    trumps: int
    queen_points: int


def pass_merit(dealt: int, card: int, luck: float) -> float:
    """High cards, from short suits first. `luck` is from 0 to 1."""
    return _rank(card) - (dealt & _suit(card)).bit_count() + 4 * luck


def play_merit(at: Outlook, card: int, luck: float) -> float:
    """`luck` only breaks ties."""
    return (_reply_merit(at, card) if at.led else _lead_merit(at, card)) + luck / 100


def _reply_merit(at: Outlook, card: int) -> float:
    shed = _rank(card) / 20 + (card == _ACE and (at.theirs & _QUEEN) != 0)
    if card & _HEARTS and not _points(at, at.my_taken):
        shed = -shed  # High hearts are what stops a moon.
    cost = _cost(at, card | at.led)
    return shed - cost - 0.7 if _beats(at, card, at.led) else shed + cost


def _lead_merit(at: Outlook, card: int) -> float:
    """The result of the trick if the opponent picks the reply that is worst for us."""
    replies, worst = (at.theirs & _suit(card)) or at.theirs, 1e6
    while replies:
        reply = replies & -replies
        replies ^= reply
        cost = float(_cost(at, card | reply))
        worst = min(worst, cost if _beats(at, reply, card) else -cost - 0.7)
    draws_the_queen = (card & _SPADES) != 0 and (at.theirs & _QUEEN) != 0
    return worst + draws_the_queen - _rank(card) / 50


def _cost(at: Outlook, trick: int) -> int:
    """How bad it is to take these cards. The first heart is welcome: it stops a moon."""
    cost = _points(at, trick)
    if cost and not _points(at, at.their_taken) and _holds_the_top_trumps(at):
        return -cost
    is_first_heart = cost > 0 and not _points(at, at.my_taken) and not trick & _QUEEN
    return cost - 6 if is_first_heart else cost


def _holds_the_top_trumps(at: Outlook) -> bool:
    """Whether the moon is in reach: trumps that are longer and higher than any against them."""
    mine, others = at.hand & at.trumps, at.theirs & _HEARTS
    above = mine
    while 0 < above & -above < others:
        above &= above - 1
    return mine.bit_count() > others.bit_count() and above.bit_count() >= others.bit_count()


def _points(at: Outlook, taken: int) -> int:
    return (taken & _HEARTS).bit_count() + at.queen_points * ((taken & _QUEEN) != 0)


def _beats(at: Outlook, reply: int, led: int) -> bool:
    return reply > led if reply & _suit(led) else (reply & at.trumps) != 0


def _rank(card: int) -> int:
    return (card - 1).bit_count() % _RANKS


def _suit(card: int) -> int:
    return _CLUBS << ((card - 1).bit_count() - _rank(card))
