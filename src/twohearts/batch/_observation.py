"""What a policy is shown, from a `View` and from a batch. A test holds the two equal."""

import functools
import itertools
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from twohearts._game.arguments import checked_cards, checked_rules, checked_view
from twohearts._game.cards import CARDS, SUITS, mask_of
from twohearts._game.rules import Rules
from twohearts._game.view import View
from twohearts._jit import inline, kernel, lowest_bit
from twohearts.batch._rules import received
from twohearts.batch._state import NOBODY, RuleMasks

_CARDS, _SUITS = len(CARDS), len(SUITS)


def layout(rules: Rules) -> dict[str, slice]:
    """Where each part stands in an observation. Seats count to the left from the observer's."""
    players = checked_rules(rules).players
    bounds = itertools.pairwise(part_starts(players))
    return {name: slice(*bound) for name, bound in zip(_part_sizes(players), bounds, strict=True)}


def _part_sizes(players: int) -> dict[str, int]:
    return {
        "hand": _CARDS,
        "passed": _CARDS,
        "received": _CARDS,
        "trick": players * _CARDS,
        "played": players * _CARDS,
        "taken": players * _CARDS,
        "voids": players * _SUITS,
        "led": _SUITS,
        "pass_offset": players,
        "passing": 1,
        "hearts_broken": 1,
    }


@functools.cache
def part_starts(players: int) -> tuple[int, ...]:
    """Where each part starts, and last where they end."""
    return tuple(itertools.accumulate(_part_sizes(players).values(), initial=0))


def observation_size(rules: Rules) -> int:
    return part_starts(rules.players)[-1]


def observe(view: View, chosen: Iterable[str] = ()) -> NDArray[np.int8]:
    """A view as zeros and ones. `chosen` is the part of a pass picked so far."""
    rules, picked = checked_view(view).rules, checked_cards(chosen, "chosen")

    def place(seat: int) -> int:
        return (seat - view.seat) % rules.players

    ones = {  # In the order of the layout.
        "hand": [card.code for card in view.hand if card not in picked],
        "passed": [card.code for card in (*view.passed, *picked)],
        "received": [card.code for card in view.received],
        "trick": [place(seat) * _CARDS + card.code for seat, card in view.trick],
        "played": [place(seat) * _CARDS + card.code for seat, card in view.plays],
        "taken": [
            place(seat) * _CARDS + card.code for seat, won in enumerate(view.taken) for card in won
        ],
        "voids": [
            place(seat) * _SUITS + suit for seat, suits in enumerate(view.voids) for suit in suits
        ],
        "led": [play.card.suit for play in view.trick[:1]],
        "pass_offset": [rules.pass_offset(view.number)],
        "passing": [0] if view.passers else [],
        "hearts_broken": [0] if view.hearts_broken else [],
    }
    observation = np.zeros(observation_size(rules), np.int8)
    parts = zip(part_starts(rules.players), ones.values(), strict=False)
    observation[[start + at for start, places in parts for at in places]] = 1
    return observation


def action_mask(view: View, chosen: Iterable[str] = ()) -> NDArray[np.bool_]:
    """The cards that the seat may play now, or add to its pass."""
    passing, picked = checked_view(view).seat in view.passers, checked_cards(chosen, "chosen")
    cards = mask_of(view.hand if passing else view.legal_cards) & ~mask_of(picked)
    return as_flags(np.array(cards, np.int64))


def as_flags(masks: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Masks of cards, with a last axis of 52 added."""
    octets = masks[..., None].astype("<i8").view(np.uint8)
    return np.unpackbits(octets, axis=-1, count=_CARDS, bitorder="little").view(np.bool_)


@kernel
def observe_all(rules: RuleMasks, hands: Any, starts: Any, observations: Any) -> None:
    """Fill rows of zeros. `starts` has the start of each part of `layout`, in its order."""
    held, passed, got, trick, played, taken, voids, led, offset, passing, broken = starts
    for row in range(len(hands)):
        hand, ones = hands[row], observations[row]
        if hand.turn == NOBODY:
            continue
        _set_cards(ones, held, hand.held[hand.turn])
        _set_cards(ones, passed, hand.passed[hand.turn])
        _set_cards(ones, got, 0 if hand.passing else received(rules, hand, hand.turn))
        for place in range(rules.players):
            seat = (hand.turn + place) % rules.players
            _set_cards(ones, trick + place * _CARDS, hand.played[seat] & hand.trick)
            _set_cards(ones, played + place * _CARDS, hand.played[seat])
            _set_cards(ones, taken + place * _CARDS, hand.taken[seat])
            _set_suits(ones, voids + place * _SUITS, hand.voids[seat])
        _set_suits(ones, led, hand.led)
        ones[offset + hand.pass_offset] = 1
        ones[passing] = hand.passing
        ones[broken] = hand.broken != 0


@inline
def _set_cards(ones: Any, start: int, cards: int) -> None:
    while cards:
        ones[start + lowest_bit(cards)] = 1
        cards &= cards - 1


@inline
def _set_suits(ones: Any, start: int, suits: int) -> None:
    for suit in range(_SUITS):
        ones[start + suit] = (suits >> (13 * suit)) & 1
