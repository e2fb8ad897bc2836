"""Reading a typed move. A rank alone will do where it can mean only one card."""

import contextlib
from collections.abc import Sequence

from twohearts._game.card_words import typed_cards
from twohearts._game.cards import CARDS, Card
from twohearts._game.deal import IllegalMove
from twohearts._game.errors import InvalidInput
from twohearts._game.typed_text import plain, shown
from twohearts._game.view import View

_RANK_NAMES = {card.rank: card.name.split()[0].lower() for card in CARDS}
_RANKS = {
    word.lower(): card.rank
    for card in CARDS
    for word in (card[0], card.label[:-1], _RANK_NAMES[card.rank])
}


def typed_card(line: str, view: View) -> Card:
    """The card that is meant, which may yet be illegal. `IllegalMove` says why there is none."""
    cards = _cards_in(line, view.legal_cards, view.hand)
    if len(cards) != 1:
        raise IllegalMove("Play one card at a time")
    return cards[0]


def typed_pass(line: str, view: View) -> tuple[Card, ...]:
    return _cards_in(line, view.hand, view.hand)


def as_typed(card: Card) -> str:
    return (card.label[:-1] + card[1]).lower()


def _cards_in(line: str, legal: Sequence[Card], hand: Sequence[Card]) -> tuple[Card, ...]:
    with contextlib.suppress(InvalidInput):
        if cards := typed_cards(line):
            return cards
    with contextlib.suppress(InvalidInput):
        if words := plain(line).lower().replace(",", " ").split():
            return tuple(
                _of_rank(_RANKS[word], legal, hand) if word in _RANKS else Card(word)
                for word in words
            )
    raise IllegalMove(
        f"{shown(line)} is not a card or a command. Type a card like qs or 10h, or help"
    )


def _of_rank(rank: int, legal: Sequence[Card], hand: Sequence[Card]) -> Card:
    """If none is legal, one that is held, so that the player hears why it cannot be played."""
    fitting = [card for card in legal if card.rank == rank]
    if len(fitting) > 1:
        choices = " or ".join(f"{as_typed(card)} for the {card.label}" for card in fitting)
        raise IllegalMove(f"There is more than one {_RANK_NAMES[rank]}: type {choices}")
    if not (held := fitting or [card for card in hand if card.rank == rank]):
        raise IllegalMove(f"You hold no {_RANK_NAMES[rank]}")
    return held[0]
