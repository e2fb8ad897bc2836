"""Positions by relative rank: all that matters of a suit is who holds each live card, in order.

A suit's *shape* is how many cards each player holds and, in spades, where the queen is. The
shapes of all four suits and the state make a *block* of the endgame table, which is an array with
one axis for each suit's patterns. Swapping the players reverses every axis.
"""

import itertools
from collections import defaultdict
from typing import Final

import numpy as np
from numpy.typing import NDArray

from twohearts._jit import inline
from twohearts._solver.pointers import int32s_at

_SHAPES: Final = 36
_SPADE_SLOTS: Final = 18
_STATES: Final = 8
_QUEEN_RANK: Final = 5

BLOCKS: Final = _SHAPES * (_SHAPES + 1) // 2 * _SHAPES * _SPADE_SLOTS * _STATES
DIRECTORY_BYTES: Final = 4 * BLOCKS
"""A table starts with each block's offset from the table's start, or 0 if it lacks that block."""

Suits = tuple[int, int, int, int]
"""One number for each suit."""
_Holding = tuple[int, int]


def _describe_suit(*, spades: bool) -> tuple[NDArray[np.int64], NDArray[np.int16]]:
    """A description of every pair of holdings, and a pair of holdings for every pattern."""
    shapes: dict[tuple[int, ...], dict[tuple[int, ...], list[_Holding]]] = defaultdict(dict)
    for owners in itertools.product((0, 1, 2), repeat=7):
        leader, follower = (sum(1 << r for r in range(7) if owners[r] == who) for who in (1, 2))
        queen = (owners[_QUEEN_RANK], owners[-1] > 0) if spades and owners[_QUEEN_RANK] else ()
        pattern = tuple(owner for owner in owners if owner)
        shape = shapes[leader.bit_count(), follower.bit_count(), *queen]
        shape.setdefault(pattern, []).append((leader, follower))

    descriptions = np.zeros(1 << 14, np.int64)
    examples: list[int] = []
    # The other suits fix the difference in spades, so spades need only tell the rest apart.
    slots: dict[int, itertools.count[int]] = defaultdict(itertools.count)
    for key, patterns in sorted(shapes.items()):
        slot = next(slots[key[0] - key[1] if spades else 0])
        for index, (_, holdings) in enumerate(sorted(patterns.items())):
            for leader, follower in holdings:
                packed = len(examples) << 18 | slot << 12 | len(patterns) << 6 | index
                descriptions[leader << 7 | follower] = packed
            examples.append(holdings[0][0] << 7 | holdings[0][1])
    return descriptions, np.array(examples, np.int16)


_PLAIN, _PLAIN_EXAMPLES = _describe_suit(spades=False)
_SPADES, _SPADE_EXAMPLES = _describe_suit(spades=True)
_DESCRIPTIONS: Final = np.concatenate((_PLAIN, _SPADES)).astype(np.int32)
PLAIN_PATTERNS: Final = len(_PLAIN_EXAMPLES)
SPADE_PATTERNS: Final = len(_SPADE_EXAMPLES)


@inline
def describe(leader: int, follower: int, suit: int) -> int:
    """A suit's pattern, shape, axis length and place on the axis, packed into one number."""
    holdings = (leader >> 8 * suit & 0x7F) << 7 | follower >> 8 * suit & 0x7F
    return int(_DESCRIPTIONS[holdings | (1 << 14 if suit == 3 else 0)])


@inline
def pattern_of(description: int) -> int:
    return description >> 18


@inline
def axis_length(description: int) -> int:
    return description >> 6 & 63


@inline
def axis_place(description: int) -> int:
    return description & 63


@inline
def shape_of(description: int) -> int:
    return description >> 12 & 63


@inline
def example(description: int, suit: int, place: int) -> tuple[int, int]:
    """The leader's and follower's cards for another pattern of the same shape."""
    pattern = pattern_of(description) - axis_place(description) + place
    holdings = _SPADE_EXAMPLES[pattern] if suit == 3 else _PLAIN_EXAMPLES[pattern]
    return holdings >> 7 << 8 * suit, (holdings & 0x7F) << 8 * suit


@inline
def describe_all(leader: int, follower: int) -> Suits:
    """All four suits, with clubs and diamonds sorted: after the first trick they are alike."""
    clubs, diamonds = describe(leader, follower, 0), describe(leader, follower, 1)
    hearts, spades = describe(leader, follower, 2), describe(leader, follower, 3)
    return max(clubs, diamonds), min(clubs, diamonds), hearts, spades


@inline
def position_key(suits: Suits, state: int) -> int:
    """36 bits that are equal only for positions that play alike."""
    key = pattern_of(suits[3]) << 8 | pattern_of(suits[2])
    key = key << 16 | pattern_of(suits[1]) << 8 | pattern_of(suits[0])
    return key << 3 | state


@inline
def block_of(suits: Suits, state: int) -> int:
    minors = (shape_of(suits[0]) * (shape_of(suits[0]) + 1) >> 1) + shape_of(suits[1])
    shapes = (minors * _SHAPES + shape_of(suits[2])) * _SPADE_SLOTS + shape_of(suits[3])
    return shapes * _STATES + state


@inline
def strides_of(suits: Suits) -> Suits:
    """The step along each axis. Hearts are innermost: they are longest in the largest blocks."""
    spades = axis_length(suits[2])
    diamonds = spades * axis_length(suits[3])
    return diamonds * axis_length(suits[1]), diamonds, 1, spades


@inline
def offset_of(table: int, suits: Suits, state: int) -> int:
    """Where the table at this address has the leader's value, or 0 if it lacks the position."""
    start: int = int32s_at(table)[block_of(suits, state)]
    steps = strides_of(suits)
    place = axis_place(suits[0]) * steps[0] + axis_place(suits[1]) * steps[1]
    place += axis_place(suits[2]) * steps[2] + axis_place(suits[3]) * steps[3]
    return start + place if start else 0
