"""Loops over many hands: a move in each at a time, or each hand at random from start to end."""

from typing import Any

import numpy as np

from twohearts._jit import inline, kernel, lowest_bit, popcount
from twohearts.batch._chance import random_card, start_stream
from twohearts.batch._rules import (
    deal,
    finish_trick,
    follow,
    lead,
    left_of,
    legal_follows,
    legal_leads,
    pass_card,
    score,
    start_play,
)
from twohearts.batch._state import NOBODY, Hand, Settings

_CARDS = 52


@kernel
def deal_all(rules: Settings, hands: Any, key: np.uint64, first: int) -> None:
    for row in range(len(hands)):
        hand = hands[row]
        start_stream(hand, key, first + row)
        deal(rules, hand, first + row)
        if not hand.passing:
            start_play(rules, hand)


@kernel
def find_legal(rules: Settings, hands: Any, legal: Any) -> None:
    for row in range(len(hands)):
        hand = hands[row]
        if hand.turn == NOBODY:
            legal[row] = 0
        elif hand.passing:
            legal[row] = hand.held[hand.turn]
        elif hand.led:
            legal[row] = legal_follows(rules, hand, hand.turn)
        else:
            legal[row] = legal_leads(rules, hand, hand.turn)


@kernel
def first_illegal(legal: Any, actions: Any) -> int:
    """The first row with a move to make and an action that is none; -1 if there is no such row."""
    for row in range(len(legal)):
        if legal[row] and not (0 <= actions[row] < _CARDS and legal[row] >> actions[row] & 1):
            return row
    return -1


@kernel
def step_all(rules: Settings, hands: Any, actions: Any) -> None:
    for row in range(len(hands)):
        hand = hands[row]
        if hand.turn == NOBODY:
            continue
        if hand.passing:
            _step_pass(rules, hand, 1 << actions[row])
        else:
            _step_play(rules, hand, 1 << actions[row])


@inline
def _step_pass(rules: Settings, hand: Hand, card: int) -> None:
    pass_card(hand, hand.turn, card)
    if popcount(hand.passed[hand.turn]) == rules.pass_cards:
        hand.turn += 1
        if hand.turn == rules.players:
            start_play(rules, hand)


@inline
def _step_play(rules: Settings, hand: Hand, card: int) -> None:
    hand.played[hand.turn] |= card
    if hand.led:
        if not card & (hand.led | rules.follow_anything):
            hand.voids[hand.turn] |= hand.led
        follow(rules, hand, hand.turn, card)
    else:
        lead(rules, hand, hand.turn, card)
    hand.turn = left_of(rules, hand.turn)
    if popcount(hand.trick) == rules.players:
        finish_trick(rules, hand)


@kernel
def choose_at_random(hands: Any, legal: Any, actions: Any) -> None:
    for row in range(len(hands)):
        if legal[row]:
            actions[row] = lowest_bit(random_card(hands[row], legal[row], popcount(legal[row])))


@kernel
def score_finished(rules: Settings, hands: Any, scores: Any) -> None:
    for row in range(len(hands)):
        if hands[row].turn == NOBODY:
            score(rules, hands[row], scores, row)


@kernel
def play_out(rules: Settings, scratch: Any, key: np.uint64, scores: Any) -> None:
    """The very hands that stepping at random gives, without the trips through memory."""
    hand = scratch[0]
    for row in range(len(scores)):
        start_stream(hand, key, row)
        deal(rules, hand, row)
        if hand.passing:
            for seat in range(rules.players):
                for gone in range(rules.pass_cards):
                    card = random_card(hand, hand.held[seat], rules.hand_size - gone)
                    pass_card(hand, seat, card)
        start_play(rules, hand)
        for _ in range(rules.hand_size):
            _play_random_trick(rules, hand)
        score(rules, hand, scores, row)


@inline
def _play_random_trick(rules: Settings, hand: Hand) -> None:
    seat = hand.turn
    legal = legal_leads(rules, hand, seat)
    lead(rules, hand, seat, random_card(hand, legal, popcount(legal)))
    for _ in range(rules.players - 1):
        seat = left_of(rules, seat)
        legal = legal_follows(rules, hand, seat)
        follow(rules, hand, seat, random_card(hand, legal, popcount(legal)))
    finish_trick(rules, hand)
