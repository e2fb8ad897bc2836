"""The rules restated on bit masks for three to six players. Tests tie them to `Deal`."""

from typing import Any, Final

import numpy as np

from twohearts._game import cards
from twohearts._game.cards import HEARTS, PENALTY_MASK
from twohearts._jit import inline, popcount

State = Any
"""One record of `STATE`. Numba passes it as a bare pointer."""

SEATS: Final = 6
NOBODY: Final = -1
SUIT: Final = 0x1FFF
QUEEN: Final = cards.QUEEN_OF_SPADES.bit
JACK: Final = cards.JACK_OF_DIAMONDS.bit
CLUB_MASK, _, HEART_MASK, SPADE_MASK = cards.SUIT_MASKS

COPIED_SETTINGS: Final = (
    "players",
    "hearts_trump",
    "only_spades_breaks",
    "queen_any_time",
    "heart_instead_of_queen",
    "first_trick_points",
    "queen_points",
    "jack_bonus",
    "no_tricks_bonus",
)
_NUMBERS = (
    *COPIED_SETTINGS,
    "void_breaks",
    "breakers",  # the cards that break hearts
    "moon_subtracts",
    "openers",  # the cards that the first trick may be led with
    "first_leader",  # NOBODY if it is whoever holds the lowest club
    "pass_offset",
    "passing",  # how many cards each seat has yet to pass
    "live",  # the cards in all hands
    "turn",
    "first_trick",
    "broken",
    "table",  # the cards of the trick in progress
    "behind",  # the seats yet to play to it, less the one whose turn it is
    "led",  # its suit
    "best_card",
    "best_seat",
    "scorers",  # the seats that have taken a penalty card
)
STATE: Final = np.dtype(
    [(name, np.int64) for name in _NUMBERS]
    + [(name, np.int64, (SEATS,)) for name in ("hands", "passed", "taken")]
    + [("voids", np.int64, (4,))],  # for each suit, the seats that have shown out of it
    align=True,
)


@inline
def narrowed(choices: int, allowed: int) -> int:
    """A rule that would leave no card is waived."""
    return choices & allowed if choices & allowed else choices


@inline
def legal_cards(state: State, hand: int) -> int:
    legal = hand
    if state.table:
        suit = SUIT << 13 * state.led
        if hand & suit:
            legal &= suit | QUEEN * state.queen_any_time
    elif state.first_trick and state.first_leader == NOBODY:
        legal &= state.openers
    elif not state.broken and (hand & ~PENALTY_MASK or not state.heart_instead_of_queen):
        legal = narrowed(legal, ~HEART_MASK)
    if state.first_trick and not state.first_trick_points:
        legal = narrowed(legal, ~PENALTY_MASK)
    return legal


@inline
def goes_ahead(state: State, card: int) -> bool:
    """Whether a card would be the best of the trick so far."""
    if not state.table:
        return True
    if card // 13 == state.best_card // 13:
        return bool(card > state.best_card)
    return bool(state.hearts_trump) and card // 13 == HEARTS


@inline
def start_trick(state: State, leader: int) -> None:
    state.turn = leader
    state.table = 0
    state.behind = (1 << state.players) - 1 - (1 << leader)
    if state.only_spades_breaks:
        for seat in range(state.players):
            if not state.hands[seat] & ~SPADE_MASK:
                state.broken = 1


@inline
def start_play(state: State) -> None:
    """Hand over the cards in `passed`, if any are owed, and find who leads."""
    leader = state.first_leader
    for seat in range(state.players):
        received = state.passed[(seat - state.pass_offset) % state.players]
        state.hands[seat] = state.hands[seat] & ~state.passed[seat] | received
        if leader == NOBODY and state.hands[seat] & state.live & -state.live:
            leader = seat
    state.passing = 0
    start_trick(state, leader)


@inline
def play(state: State, card: int) -> None:
    seat, bit, suit = state.turn, 1 << card, card // 13
    if goes_ahead(state, card):
        state.best_card, state.best_seat = card, seat
    if not state.table:
        state.led = suit
    elif suit != state.led:
        state.broken |= state.void_breaks
        if not bit & QUEEN * state.queen_any_time:
            state.voids[state.led] |= 1 << seat
    if bit & state.breakers:
        state.broken = 1
    state.hands[seat] &= ~bit
    state.live ^= bit
    state.table |= bit
    if state.behind:
        state.turn = seat + 1 if seat + 1 < state.players else 0
        state.behind ^= 1 << state.turn
        return
    state.taken[state.best_seat] |= state.table
    if state.table & PENALTY_MASK:
        state.scorers |= 1 << state.best_seat
    state.first_trick = 0
    start_trick(state, state.best_seat)


@inline
def is_settled(state: State) -> bool:
    """Whether nothing that is left to play can change a score."""
    stakes = PENALTY_MASK | (JACK if state.jack_bonus else 0)
    return not (state.live | state.table) & (-1 if state.no_tricks_bonus else stakes)


@inline
def score(state: State, seat: int) -> int:
    taken = state.taken[seat]
    points: int = -state.jack_bonus if taken & JACK else 0
    if popcount(state.scorers) == 1:
        bystander = state.scorers != 1 << seat
        points += (13 + state.queen_points) * (bystander - state.moon_subtracts)
    elif taken:
        points += popcount(taken & HEART_MASK) + (state.queen_points if taken & QUEEN else 0)
    else:
        points -= state.no_tricks_bonus
    return points
