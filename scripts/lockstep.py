"""Many seats of the two-player engine at once, on arrays, for training it."""

from typing import NamedTuple

import numpy as np

from twohearts._bots.two_player.averages import Context
from twohearts._bots.two_player.deals import MOST_DEALS, Floats, Ints, Singles
from twohearts._bots.two_player.engine.features import Choice, describe_choice
from twohearts._bots.two_player.engine.mixing import mixed_policy
from twohearts._bots.two_player.engine.network import Critic
from twohearts._bots.two_player.engine.reader import GROUPS, MOST_RUNS, Reader, engine_chance
from twohearts._bots.two_player.engine.search import TURNS, deal_losses, nth_card, open_hand_margins
from twohearts._bots.two_player.info_state import InfoState, advance, opening_info
from twohearts._bots.two_player.runs import run_from
from twohearts._jit import inline, kernel, popcount
from twohearts._solver.position import (
    CLUB_OPENS,
    DECK,
    ONLY_SPADES_BREAKS,
    holds_lowest_club,
    legal_cards,
)

MY_TURN = InfoState._fields.index("my_turn")


class Seats(NamedTuple):
    """What each of many seats knows. Every array has a row for each."""

    infos: Ints
    """The fields of an `InfoState`."""
    received: Ints
    counts: Ints
    """How many of the hands and weights are in use."""
    hands: Ints
    weights: Floats
    openings: Floats
    """The open-hand margin against each hand, before the first card."""

    def take(self, rows: Ints) -> "Seats":
        return Seats._make(part[rows] for part in self)


class Decisions(NamedTuple):
    """Each seat's choice. The runs of all the seats stand one after another."""

    offsets: Ints
    """Where each seat's runs start, and where the last one's end."""
    runs: Ints
    """The cards that each run is played from."""
    features: Singles
    losses: Floats
    """What each run is expected to give up with open hands."""
    corrections: Floats
    chances: Floats


@inline
def info_of(infos: Ints, row: int) -> InfoState:
    a = infos[row]
    return InfoState(a[0], a[1], a[2], a[3], a[4], a[5] != 0, a[6], a[7])


@inline
def store_info(infos: Ints, row: int, info: InfoState) -> None:
    a = infos[row]
    a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7] = info


@kernel
def seat_players(
    context: Context, mine: Ints, theirs: Ints, passed: Ints, received: Ints, leads: Ints
) -> Seats:
    """Seats at the opening lead. Of `theirs`, only what is announced is used."""
    rules, size = context.rules, len(mine)
    openings = np.empty((size, MOST_DEALS))
    infos, counts = np.empty((size, 8), np.int64), np.zeros(size, np.int64)
    hands, weights = np.empty((size, MOST_DEALS), np.int64), np.ones((size, MOST_DEALS))
    for row in range(size):
        info = opening_info(rules, mine[row], theirs[row], leads[row] != 0)
        store_info(infos, row, info)
        firsts = DECK & ~(mine[row] | passed[row])
        while firsts:
            first = firsts & -firsts
            seconds = firsts = firsts ^ first
            while seconds:
                hand = DECK ^ mine[row] ^ first ^ (seconds & -seconds)
                seconds &= seconds - 1
                if not rules & CLUB_OPENS or holds_lowest_club(mine[row], hand) == info.my_turn:
                    hands[row, counts[row]] = hand
                    counts[row] += 1
        margins = open_hand_margins(rules, context.memo, info, hands[row, : counts[row]])
        for deal in range(counts[row]):
            openings[row, deal] = margins[deal]
    return Seats(infos, received, counts, hands, weights, openings)


@kernel
def show_cards(context: Context, reader: Reader, seats: Seats, theirs: Ints, cards: Ints) -> None:
    """Tell each seat of the next card, whoever plays it. `theirs` is for announcements only."""
    rules, inputs = context.rules, np.empty((MOST_RUNS, GROUPS), np.int64)
    for row in range(len(cards)):
        info, card, count = info_of(seats.infos, row), cards[row], 0
        hands, weights, openings = seats.hands[row], seats.weights[row], seats.openings[row]
        after = advance(rules, info, theirs[row], card)
        for deal in range(seats.counts[row]):
            hand = hands[deal]
            if (
                not info.my_turn
                and not (legal_cards(rules, hand, info.led, info.state) >> card) & 1
            ):
                continue
            if not rules & ONLY_SPADES_BREAKS or advance(rules, info, hand, card) == after:
                hands[count], weights[count], openings[count] = hand, weights[deal], openings[deal]
                count += 1
        for deal in range(count):
            if not info.my_turn and count > 1:
                weights[deal] *= engine_chance(context, reader, info, hands[deal], card, inputs)
            hands[deal] &= after.unplayed
        seats.counts[row] = count
        store_info(seats.infos, row, after)


@kernel
def _describe(context: Context, seats: Seats, row: int) -> tuple[Choice, Ints, Floats]:
    """A seat's choice, the cards that each run is played from, and its loss in each deal."""
    info, count = info_of(seats.infos, row), seats.counts[row]
    weights, received = seats.weights[row, :count], seats.received[row]
    choice = describe_choice(
        context,
        info,
        seats.hands[row, :count],
        weights / weights.sum(),
        seats.openings[row, :count],
        received,
        TURNS[popcount(info.mine)],
    )
    legal = legal_cards(context.rules, info.mine, info.led, info.state)
    runs = np.empty(popcount(choice.starts), np.int64)
    for run in range(len(runs)):
        equals = run_from(1 << nth_card(choice.starts, run), legal, choice.starts)
        runs[run] = (equals & received) or equals
    return choice, runs, deal_losses(choice.margins)


def decide(context: Context, critic: Critic, seats: Seats) -> Decisions:
    """The choices of seats that are all to play, with as many cards in hand."""
    described = [_describe(context, seats, row) for row in range(len(seats.counts))]
    offsets = np.cumsum([0, *(len(runs) for _, runs, _ in described)])
    features = np.concatenate([choice.features for choice, _, _ in described])
    corrections = critic.corrections(features).astype(np.float64)
    held, own_corrections = int(seats.infos[0, 0]).bit_count(), np.split(corrections, offsets[1:-1])
    chances = [
        mixed_policy(held, choice, losses, own)
        for (choice, _, losses), own in zip(described, own_corrections, strict=True)
    ]
    return Decisions(
        offsets,
        np.concatenate([runs for _, runs, _ in described]),
        features,
        np.concatenate([choice.weights @ losses for choice, _, losses in described]),
        corrections,
        np.concatenate(chances),
    )
