"""Reading the play: how likely the engine, in the opponent's seat, was to play each card.

Asking the engine itself would mean 105 analyses for each card played. A small network stands in
for it, and goes by the opponent's own view of each suit and by what a card loses with open hands.
"""

import itertools
import math
from typing import Final, NamedTuple

import numpy as np

from twohearts._bots.two_player.deals import Floats, History, Ints, Singles
from twohearts._bots.two_player.info_state import InfoState, advance, opening_info, table_card
from twohearts._bots.two_player.runs import run_from
from twohearts._jit import inline, kernel, lowest_bit, popcount
from twohearts._solver.patterns import PLAIN_PATTERNS, SPADE_PATTERNS, describe, pattern_of
from twohearts._solver.position import (
    HEARTS,
    MOON,
    NO_CARD,
    QUEEN_BIT,
    TRUMPS,
    distinct_cards,
    final_margin,
    legal_cards,
    suit_of,
)
from twohearts._solver.search import card_value

UNITS: Final = 16
GROUPS: Final = 6
"""A card turns on one input of each group."""
MOST_RUNS: Final = 13
_EPSILON: Final = 0.02
"""How often the opponent is taken to play any card at all, so that no deal is ever ruled out."""
_ROLES: Final = 4
_LOSS_GRADES: Final = 8
_PATTERNS: Final = 2 * PLAIN_PATTERNS + SPADE_PATTERNS
_CARD, _HEARTS, _SPADES, _LOSS, _RESULT, _TRICK, INPUTS = itertools.accumulate(
    (
        _PATTERNS * 7 * _ROLES,
        PLAIN_PATTERNS * 2,
        SPADE_PATTERNS,
        _LOSS_GRADES * _ROLES * 14,
        _LOSS_GRADES * 3 * 4 * 3,
        _ROLES * 4 * 4 * 4 * 2,
    ),
    initial=0,
)


FIRST_COMMON_INPUT: Final = _LOSS
"""Inputs from here on are seen often; those before are patterns, most of them rare."""


class Reader(NamedTuple):
    embeddings: Singles
    """A row of UNITS for each input."""
    head: Singles


@inline
def _loss_grade(loss: int) -> int:
    return min(loss, 1) + (loss > 2) + (loss > 4) + (loss > 8) + (loss > 14) + 2 * (loss > 24)


@kernel
def fill_inputs(rules: int, memo: int, info: InfoState, theirs: int, inputs: Ints) -> int:
    """Return the first card of each run that this hand may play, and fill a row for each.

    With a single run there is nothing to read, and the row is left alone.
    """
    led, table = info.led, table_card(info)
    others = (info.unplayed & ~(theirs | info.denied)) | table
    starts = legal_cards(rules, theirs, led, info.state) & distinct_cards(theirs, others)
    if not starts & (starts - 1):
        return starts
    cards, best = starts, -MOON
    for run in range(popcount(starts)):
        value = card_value(rules, memo, theirs, info.mine, info.state, led, lowest_bit(cards))
        inputs[run, 0], best = value, max(best, value)
        cards &= cards - 1
    lead, trumps = info.my_points - info.their_points, int(rules & TRUMPS != 0)
    scored = int(info.my_points > 0) + 2 * int(info.their_points > 0)
    moon, cards = (best == MOON) + 2 * (best == -MOON), starts
    for run in range(popcount(starts)):
        card, bit = lowest_bit(cards), cards & -cards
        cards ^= bit
        suit, trick = card >> 3, bit | table
        loss = final_margin(rules, best, lead) - final_margin(rules, inputs[run, 0], lead)
        # Leading, ducking, overtaking, or playing off suit.
        role = 0 if led == NO_CARD else 3 if suit != led >> 3 else 1 + (card > led)
        pattern = pattern_of(describe(theirs, others, suit)) + PLAIN_PATTERNS * max(suit - 1, 0)
        place, grade = popcount(theirs & suit_of(card) & (bit - 1)), _loss_grade(loss)
        stake = 3 if trick & QUEEN_BIT else popcount(trick & HEARTS)
        known = popcount(info.unplayed & info.denied & ~theirs)
        inputs[run, 0] = _CARD + (pattern * 7 + place) * _ROLES + role
        inputs[run, 1] = _HEARTS + 2 * pattern_of(describe(theirs, others, 2)) + trumps
        inputs[run, 2] = _SPADES + pattern_of(describe(theirs, others, 3))
        inputs[run, 3] = _LOSS + (grade * _ROLES + role) * 14 + popcount(theirs)
        inputs[run, 4] = _RESULT + ((grade * 3 + moon) * 4 + scored) * 3 + known
        inputs[run, 5] = _TRICK + (((role * 4 + stake) * 4 + scored) * 4 + suit) * 2 + trumps
    return starts


@inline
def _logit(reader: Reader, inputs: Ints, run: int) -> float:
    rows, head = reader
    a, b, c = inputs[run, 0], inputs[run, 1], inputs[run, 2]
    d, e, f = inputs[run, 3], inputs[run, 4], inputs[run, 5]
    logit = np.float32(0)
    for unit in range(UNITS):
        total = rows[a, unit] + rows[b, unit] + rows[c, unit]
        total += rows[d, unit] + rows[e, unit] + rows[f, unit]
        logit += max(total, np.float32(0)) * head[unit]
    return float(logit)


@kernel
def read_card(
    rules: int, memo: int, reader: Reader, info: InfoState, hands: Ints, weights: Floats, card: int
) -> None:
    """Multiply each hand's weight by the chance that it plays this card, which it may."""
    inputs = np.empty((MOST_RUNS, GROUPS), np.int64)
    for row in range(len(hands)):
        theirs = hands[row] & info.unplayed
        starts = fill_inputs(rules, memo, info, theirs, inputs)
        runs, played = popcount(starts), popcount(starts & ((2 << card) - 1)) - 1
        chance = total = 1.0
        if runs > 1:
            total = 0.0
            for run in range(runs):
                appeal = math.exp(_logit(reader, inputs, run))
                total += appeal
                chance = appeal if run == played else chance
        start = starts
        for _ in range(played):
            start &= start - 1
        equals = run_from(start & -start, legal_cards(rules, theirs, info.led, info.state), starts)
        weights[row] *= ((1 - _EPSILON) * chance / total + _EPSILON / runs) / popcount(equals)


@kernel
def read_history(memo: int, reader: Reader, history: History, hands: Ints, weights: Floats) -> None:
    """Read each card of the opponent's. `hands` are those that they may have started with."""
    rules = history.rules
    info = opening_info(rules, history.hand, hands[0], history.opened)
    for index in range(len(history.plays)):
        card = history.plays[index]
        if not info.my_turn:
            read_card(rules, memo, reader, info, hands, weights, card)
        info = advance(rules, info, hands[0] & info.unplayed, card)
