"""A network with one hidden layer that rates cards, and hands played out by it."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from twohearts._bots.classic.kernels import features
from twohearts._bots.classic.kernels.lanes import add_rows, read_out, zeros
from twohearts._bots.classic.kernels.state import (
    NOBODY,
    SUIT,
    State,
    goes_ahead,
    is_settled,
    legal_cards,
    play,
)
from twohearts._jit import inline, kernel, lowest_bit, popcount

Floats = NDArray[np.float32]
"""A network is one of these, of shape `(DECISIONS, ROWS, WIDTH)`."""

# Adding Gumbel noise to ratings and taking the best draws a card from their softmax. A table
# gives the playouts of different candidates the same luck, which makes them comparable.
_LUCK_SIZE: Final = 4096
_QUANTILES = (np.random.RandomState(0).permutation(_LUCK_SIZE) + 0.5) / _LUCK_SIZE
_LUCK = -np.log(-np.log(_QUANTILES)).astype(np.float32)


@kernel
def rate(network: Floats, state: State, hand: int, cards: int, ratings: Floats) -> None:
    """Fill in the log-odds of each of these cards being chosen by the seat whose turn it is."""
    table = network[features.decision_kind(state, hand)]
    queen, moon = features.queen_status(state, hand), features.moon_status(state)
    of_hand = add_rows(zeros(), table, features.hand_rows(state, hand, queen, moon))
    while cards:
        suit = lowest_bit(cards) // 13
        of_suit = add_rows(of_hand, table, features.suit_rows(state, hand, suit, queen))
        while cards & SUIT << 13 * suit:
            card = lowest_bit(cards)
            cards &= cards - 1
            rows = features.card_rows(state, hand, card, int(goes_ahead(state, card)), queen, moon)
            ratings[card] = read_out(add_rows(of_suit, table, rows), table, features.OUTPUT_ROW)


@inline
def draw(ratings: Floats, cards: int, whim: float, luck: int) -> int:
    """The best-rated card when `whim` is 0, and one drawn by the odds when it is 1."""
    best, best_rating = 0, -np.inf
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        rating = ratings[card] + whim * _LUCK[(luck + card) & _LUCK_SIZE - 1]
        best = card if rating > best_rating else best
        best_rating = max(rating, best_rating)
    return best


@kernel
def choose_pass(network: Floats, state: State, whim: float, luck: int, ratings: Floats) -> int:
    hand = kept = state.hands[state.turn]
    rate(network, state, hand, hand, ratings)
    for _ in range(state.passing):
        kept ^= 1 << draw(ratings, kept, whim, luck)
    return int(hand ^ kept)


@kernel
def choose_card(network: Floats, state: State, whim: float, luck: int, ratings: Floats) -> int:
    hand = state.hands[state.turn]
    legal = legal_cards(state, hand)
    if not legal & legal - 1:
        return lowest_bit(legal)
    rate(network, state, hand, legal, ratings)
    return draw(ratings, legal, whim, luck + 53 * popcount(hand))


@kernel
def play_on(
    network: Floats, state: State, seat: int, whim: float, luck: int, ratings: Floats
) -> int:
    """Play until the scores are settled, and return who took the first trick to finish.

    `seat` plays its best-rated cards, and the others play with some whim.
    """
    first_winner = NOBODY
    while True:
        if not state.table:
            first_winner = state.turn if first_winner == NOBODY else first_winner
            if is_settled(state):
                return first_winner
        play(state, choose_card(network, state, 0.0 if state.turn == seat else whim, luck, ratings))
