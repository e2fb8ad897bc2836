"""Uniform choices. Each hand has a stream of its own, so its luck does not depend on the batch."""

import hashlib
from typing import Any

import numpy as np

from twohearts._jit import inline
from twohearts.batch._machine import nth_bit, wide_product
from twohearts.batch._state import Hand

# The constants of wyrand, a generator that costs one multiplication a word.
_STEP = np.uint64(0xA0761D6478BD642F)
_SALT = np.uint64(0xE7037ED1A0B428DB)
# For each count of cards, how many words are left over when all are shared out evenly.
_SURPLUS = np.array([0, *(2**64 % count for count in range(1, 53))], np.uint64)


def key_of(seed: int) -> np.uint64:
    return np.uint64(int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:8]))


@inline
def _scrambled(counter: Any) -> Any:
    high, low = wide_product(counter, counter ^ _SALT)
    return high ^ low


@inline
def start_stream(hand: Hand, key: np.uint64, index: int) -> None:
    hand.chance = _scrambled(key + np.uint64(index) * _STEP)


@inline
def random_card(hand: Hand, cards: int, count: int) -> int:
    """One of `count` cards. This is Lemire's method: its rare second try removes all bias."""
    bound = np.uint64(count)
    while True:
        hand.chance += _STEP
        rank, rest = wide_product(_scrambled(hand.chance), bound)
        if rest >= _SURPLUS[bound]:
            card: int = nth_bit(cards, np.int64(rank))
            return card


@inline
def fraction(hand: Hand, index: int) -> float:
    """A number from 0 to 1, read this far ahead in the hand's stream, which stays where it is."""
    word = _scrambled(hand.chance + np.uint64(index + 1) * _STEP)
    return float(word >> np.uint64(11)) / 2.0**53
