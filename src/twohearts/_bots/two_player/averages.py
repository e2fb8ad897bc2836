"""What `hard` would think in the opponent's seat: how far each card falls short on average.

This is most of the expert's work, and the answer depends only on relative ranks, so each thread
keeps the answers. What is kept changes neither a result nor the work that is counted for it.
"""

import contextlib
import threading
from collections.abc import Iterator
from typing import Final, NamedTuple

import numpy as np

from twohearts._bots.two_player.deals import Ints
from twohearts._bots.two_player.info_state import InfoState, table_card
from twohearts._bots.two_player.runs import run_from
from twohearts._game.cards import Card
from twohearts._game.rules import Rules
from twohearts._jit import inline, kernel, lowest_bit, popcount
from twohearts._solver.patterns import describe, position_key
from twohearts._solver.pointers import int64s_at
from twohearts._solver.position import (
    FIRST_TRICK,
    NO_CARD,
    SCORED,
    distinct_cards,
    encode_cards,
    final_margin,
    legal_cards,
)
from twohearts._solver.search import GOLDEN, card_value
from twohearts._solver.workspace import workspace_for

AVERAGE_LOSSES: Final = (0.0, 0.15, 0.5, 1.5, 4.0)
GRADE_BITS: Final = 3
WORK_SHIFT: Final = 13 * GRADE_BITS
_SLOT_BITS: Final = 18
ANSWER_WORDS: Final = 32 + (2 << _SLOT_BITS)
_NO_CARDS: Final = (1 << 7, 1 << 15)
"""Two bits that are no cards, to stand for dead cards that are already known."""


class Context(NamedTuple):
    """What stays the same through one decision. The addresses are this thread's own."""

    rules: int
    memo: int
    answers: int
    received: int
    """The cards that the opponent passed, and so knows to be here."""
    averages: bool
    """Whether any model goes by the average losses."""


class _Answers(threading.local):
    """Room to add up 32 cards' margins, and then pairs of a key and an answer."""

    rules = 0
    words: Ints


_answers = _Answers()


@contextlib.contextmanager
def context_for(rules: Rules, received: tuple[Card, ...] = ()) -> Iterator[Context]:
    """The context's addresses are good inside the block, on this thread."""
    memo, _table = workspace_for(rules)
    if _answers.rules != memo.rules:
        _answers.rules, _answers.words = memo.rules, np.zeros(ANSWER_WORDS, np.int64)
    answers = _answers.words.ctypes.data
    yield Context(memo.rules, memo.address, answers, encode_cards(received), averages=True)


@inline
def grade_of(grades: int, legal: int, card: int) -> int:
    """One card's part of `average_grades`."""
    return (grades >> (GRADE_BITS * popcount(legal & ((1 << card) - 1)))) & ((1 << GRADE_BITS) - 1)


@kernel
def average_grades(context: Context, info: InfoState, theirs: int) -> int:
    """For each legal card in turn, how many AVERAGE_LOSSES it exceeds; above those, the work."""
    unseen = info.unplayed & ~theirs & ~info.denied
    others = unseen | table_card(info)
    legal = legal_cards(context.rules, theirs, info.led, info.state)
    if popcount(legal & distinct_cards(theirs, others)) == 1:
        return 0
    if unseen & context.received:
        return _grades(context, info, theirs, unseen, legal)
    suits = (
        describe(theirs, others, 0),
        describe(theirs, others, 1),
        describe(theirs, others, 2),
        describe(theirs, others, 3),
    )
    led = 31 if info.led == NO_CARD else popcount(others & (table_card(info) - 1))
    so_far = 0 if info.state & SCORED == SCORED else info.my_points - info.their_points
    key = (position_key(suits, info.state & ~FIRST_TRICK) << 13) | (led << 8) | (so_far & 0xFF)
    slot = 32 + 2 * (((int(key) * GOLDEN) >> (64 - _SLOT_BITS)) & ((1 << _SLOT_BITS) - 1))
    words = int64s_at(context.answers)
    if words[slot] != key:
        words[slot], words[slot + 1] = key, _grades(context, info, theirs, unseen, legal)
    return int(words[slot + 1])


@kernel
def _grades(context: Context, info: InfoState, theirs: int, unseen: int, legal: int) -> int:
    totals = int64s_at(context.answers)
    distinct = legal & distinct_cards(theirs, unseen | table_card(info))
    for card in range(32):
        totals[card] = 0
    deals, solved = _add_up_margins(context, info, theirs, unseen, distinct)
    best, cards = totals[lowest_bit(distinct)], distinct
    while cards:
        best = max(best, totals[lowest_bit(cards)])
        cards &= cards - 1
    grades = grade = 0
    for option in range(popcount(legal)):
        if distinct & legal & -legal:
            grade = 0
            for loss in AVERAGE_LOSSES:
                grade += best - totals[lowest_bit(legal)] > loss * deals
        grades |= grade << (GRADE_BITS * option)
        legal &= legal - 1
    return ((solved * popcount(distinct)) << WORK_SHIFT) | grades


@inline
def _add_up_margins(
    context: Context, info: InfoState, theirs: int, unseen: int, distinct: int
) -> tuple[int, int]:
    """Total each card's margins over the deals. Return how many there are, and how many differ.

    Deals that differ only in which card of a run is dead are solved once.
    """
    rules, memo, totals = context.rules, context.memo, int64s_at(context.answers)
    dead, pool = popcount(unseen) - popcount(info.mine), unseen & ~context.received
    starts = distinct_cards(pool, (unseen & ~pool) | theirs | table_card(info))
    deals = solved = 0
    firsts = starts if dead > 0 else _NO_CARDS[0]
    while firsts:
        first = firsts & -firsts
        run = run_from(first, pool, starts) if dead > 0 else first
        seconds = firsts if dead > 1 else _NO_CARDS[1]
        firsts ^= first
        while seconds:
            second = seconds & -seconds
            seconds ^= second
            ways = popcount(run)
            if second == first:
                second, ways = (run ^ first) & -(run ^ first), ways * (ways - 1) // 2
            elif dead > 1:
                ways *= popcount(run_from(second, pool, starts))
            deals, solved = deals + ways, solved + int(ways > 0)
            mine, cards = unseen & ~(first | second), distinct if ways else 0
            while cards:
                card = lowest_bit(cards)
                cards &= cards - 1
                value = card_value(rules, memo, theirs, mine, info.state, info.led, card)
                margin = final_margin(rules, value, info.my_points - info.their_points)
                totals[card] += ways * margin
    return deals, solved
