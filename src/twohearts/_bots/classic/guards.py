"""Two blunders ruled out by counting alone: a needless Q♠, and a moon let through."""

from collections.abc import Sequence

from twohearts._bots.classic.outlook import Outlook
from twohearts._game.cards import (
    HEARTS,
    JACK_OF_DIAMONDS,
    PENALTY_MASK,
    QUEEN_OF_SPADES,
    SUIT_MASKS,
    Card,
    mask_of,
)

# How many penalty cards a lone scorer must have, those on the table included, to be taken
# seriously; and how many before it is worth the Q♠ to stop them.
_THREAT = 7
_GRAVE_THREAT = 11


def moon_threat(outlook: Outlook) -> int | None:
    """The other seat that is well on its way to a moon, if there is one."""
    if len(outlook.scorers) != 1 or outlook.scorers[0] == outlook.view.seat:
        return None
    return outlook.scorers[0] if _penalties_played(outlook) >= _THREAT else None


def against_moon(outlook: Outlook) -> list[Card]:
    """The legal cards that do most to stop a threatened moon; all of them if none threatens."""
    cards, shooter = outlook.view.legal_cards, moon_threat(outlook)
    if shooter is None:
        return list(cards)
    if _penalties_played(outlook) < _GRAVE_THREAT:
        cards = tuple(sparing_queen(outlook, cards))
    resistance = {card: _resistance(outlook, shooter, card) for card in cards}
    return [card for card in cards if resistance[card] == max(resistance.values())]


def sparing_queen(outlook: Outlook, cards: Sequence[Card]) -> list[Card]:
    """Those of these cards that least invite the Q♠."""
    exposure = {card: _queen_exposure(outlook, card) for card in cards}
    return [card for card in cards if exposure[card] == min(exposure.values())]


def sound_cards(outlook: Outlook) -> list[Card]:
    """The legal cards that commit neither blunder. There is always one."""
    return sparing_queen(outlook, against_moon(outlook))


def _penalties_played(outlook: Outlook) -> int:
    return (mask_of(play.card for play in outlook.view.plays) & PENALTY_MASK).bit_count()


def _resistance(outlook: Outlook, shooter: int, card: Card) -> int:
    """2 if a card stops the moon for certain, 1 if it leaves that open, 0 or less if it helps."""
    if not (outlook.table | card.bit) & PENALTY_MASK:
        return 1
    if outlook.winner_after(card).seat == shooter:
        # The shooter's trick either way: at least keep the hearts that might stop it later.
        return -1 if card.bit & PENALTY_MASK and not _keeps_higher_heart(outlook, card) else 0
    return 1 if outlook.may_overtake(shooter, card) else 2


def _keeps_higher_heart(outlook: Outlook, card: Card) -> bool:
    return card.suit == HEARTS and bool(outlook.hand & SUIT_MASKS[HEARTS] & -(card.bit << 1))


def _queen_exposure(outlook: Outlook, card: Card) -> int:
    """3 if a card takes the Q♠ for certain, 2 if it bids to, 1 if it asks for her, else 0."""
    view, trick = outlook.view, outlook.table | card.bit
    if not outlook.goes_ahead(card):
        return 0
    if trick & QUEEN_OF_SPADES.bit:
        if trick & JACK_OF_DIAMONDS.bit and view.rules.jack_bonus > view.rules.queen_points:
            return 0
        if outlook.surely_wins(card):
            return 3
        # Leading her into a higher spade can be the only way to be rid of her.
        return 2 if view.trick else 0
    nobody_follows = not view.trick and outlook.voids_behind(card.suit) == len(outlook.behind)
    return int(nobody_follows and outlook.queen_is_out and outlook.surely_wins(card))
