"""Scoring a hand of real cards from who took what."""

from dataclasses import dataclass

from twohearts._game.cards import (
    CLUBS,
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SUIT_MASKS,
    cards_of,
    mask_of,
)
from twohearts._game.errors import InvalidInput
from twohearts._game.rules import Rules, deck_mask


@dataclass(frozen=True)
class Tally:
    hearts: tuple[int, ...]
    """How many each seat took."""
    queen: int | None
    """The seat that took the Q♠; None if it was dead."""
    jack: int | None = None
    no_tricks: tuple[int, ...] = ()


def taken_cards(rules: Rules, tally: Tally) -> list[int]:
    """Masks that score as the tally does. `InvalidInput` says why no hand could end that way."""
    _check(rules, tally)
    hearts = iter(cards_of(deck_mask(rules) & SUIT_MASKS[HEARTS]))
    clubs = cards_of(deck_mask(rules) & SUIT_MASKS[CLUBS])
    taken = []
    for seat, count in enumerate(tally.hearts):
        cards = mask_of(next(hearts) for _ in range(count))
        cards |= QUEEN_OF_SPADES.bit if seat == tally.queen else 0
        cards |= JACK_OF_DIAMONDS.bit if seat == tally.jack else 0
        if seat not in tally.no_tricks:
            cards |= clubs[seat].bit  # Stands for the seat's tricks without points.
        elif cards:
            raise InvalidInput("A player who took no trick cannot have taken a card")
        taken.append(cards)
    return taken


def check_new_tally(rules: Rules, tally: Tally) -> None:
    """Refuse what no hand could give, and what is past the limit that binds new input alone."""
    if len(tally.no_tricks) > rules.players:
        raise InvalidInput(f"At most {rules.players} players can have taken no trick")
    taken_cards(rules, tally)


def _check(rules: Rules, tally: Tally) -> None:
    if len(tally.hearts) != rules.players or min(tally.hearts) < 0:
        raise InvalidInput(
            f"Give a number of hearts, 0 or more, for each of {rules.players} players"
        )
    seats = (tally.queen, tally.jack, *tally.no_tricks)
    if any(seat is not None and not 0 <= seat < rules.players for seat in seats):
        raise InvalidInput("There is no such seat")
    in_deck = rules.moon_points - rules.queen_points
    dead = len(rules.deck) - rules.players * rules.hand_size
    total = sum(tally.hearts)
    if total > in_deck:
        raise InvalidInput(f"That makes {total} hearts, and the deck has {in_deck}")
    if not dead and total < in_deck:
        raise InvalidInput(f"That makes {total} hearts, and all {in_deck} are played")
    if not dead and tally.queen is None:
        raise InvalidInput("Somebody must have taken the Q♠")
    missing = in_deck - total + (tally.queen is None)
    if missing > dead:
        raise InvalidInput(f"That leaves {missing} penalty cards untaken, and only {dead} are dead")
    if rules.jack_bonus and tally.jack is None:
        raise InvalidInput("Somebody must have taken the J♦")
