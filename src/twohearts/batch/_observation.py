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
from twohearts._jit import inline, kernel
from twohearts.batch._machine import SPREAD, either, spread_bits
from twohearts.batch._rules import left_of, received, suit_bits
from twohearts.batch._state import NOBODY, Hand, RuleMasks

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
    flags = np.empty(masks.size * _CARDS + SPREAD, np.bool_)
    _spread_masks(masks.ravel(), flags)
    return flags[:-SPREAD].reshape(*masks.shape, _CARDS)


def observations_of(rules: RuleMasks, hands: NDArray[np.void]) -> NDArray[np.int8]:
    size = part_starts(rules.players)[-1]
    flags = np.empty(len(hands) * size + SPREAD, np.int8)
    _observe_all(rules, hands, flags)
    return flags[:-SPREAD].reshape(len(hands), size)


# Each part is written as a whole word, whose spare zeros the next part overwrites. So the parts
# must go in the order of the layout, and an array needs room for one word past its end.


@kernel
def _spread_masks(masks: Any, flags: Any) -> None:
    for row in range(len(masks)):
        spread_bits(flags, row * _CARDS, masks[row])


@kernel
def _observe_all(rules: RuleMasks, hands: Any, flags: Any) -> None:
    at = 0
    for row in range(len(hands)):
        hand = hands[row]
        shown, seat = either(hand.turn == NOBODY, 0, -1), max(hand.turn, 0)
        got = either(hand.passing != 0, 0, received(rules, hand, seat))
        spread_bits(flags, at, hand.held[seat] & shown)
        spread_bits(flags, at + _CARDS, hand.passed[seat] & shown)
        spread_bits(flags, at + 2 * _CARDS, got & shown)
        at = _spread_seats(rules, flags, at + 3 * _CARDS, hand.played, seat, hand.trick & shown)
        at = _spread_seats(rules, flags, at, hand.played, seat, shown)
        at = _spread_seats(rules, flags, at, hand.taken, seat, shown)
        rest, size = _small_parts(rules, hand, seat)
        spread_bits(flags, at, rest & shown)
        at += size


@inline
def _spread_seats(rules: RuleMasks, flags: Any, at: int, cards: Any, seat: int, shown: int) -> int:
    """Each seat's cards, from this seat to the left. Returns where they end."""
    for _ in range(rules.players):
        spread_bits(flags, at, cards[np.uint64(seat)] & shown)
        at, seat = at + _CARDS, left_of(rules, seat)
    return at


@inline
def _small_parts(rules: RuleMasks, hand: Hand, seat: int) -> tuple[int, int]:
    """The parts from `voids` on, as the bits of one word, and how many they are."""
    at, before = _SUITS * rules.players, _SUITS * seat
    bits = (hand.voids >> before | hand.voids << (at - before)) & ((1 << at) - 1)
    bits |= (suit_bits(hand.led) | 1 << (_SUITS + hand.pass_offset)) << at
    at += _SUITS + rules.players
    return bits | (hand.passing | (hand.broken != 0) << 1) << at, at + 2
