"""Hands of the two-player engine against itself, and what they teach its two networks."""

from typing import NamedTuple

import numpy as np

from scripts.lockstep import MY_TURN, Decisions, Seats, decide, info_of, seat_players, show_cards
from twohearts._bots.two_player.averages import Context
from twohearts._bots.two_player.deals import Floats, Ints, Singles
from twohearts._bots.two_player.engine.network import Network
from twohearts._bots.two_player.engine.reader import GROUPS, MOST_RUNS, fill_inputs
from twohearts._bots.two_player.engine.search import nth_card
from twohearts._jit import kernel, lowest_bit, popcount
from twohearts._solver.position import (
    CARD_AT,
    CLUB_OPENS,
    MOON,
    final_margin,
    holds_lowest_club,
)
from twohearts._solver.search import card_value

PLIES = 24
"""The last trick has no choice in it."""
_EXPLORATION, _EXPLORING_TEMPERATURE = 0.15, 2.0
_CARELESS_SEATS, _CARELESSNESS = 0.12, 0.4
"""So many seats play any card this often, so that the critic knows where weak players get to."""
_TRACE = 0.85
"""The λ of the returns."""


class Lessons(NamedTuple):
    features: Singles
    """Of each card played."""
    returns: Singles
    """What the opponent then gave up with open hands, less what its player did."""
    inputs: Ints
    """The reader's, for each run of each choice."""
    chances: Singles
    """Of each of those runs; below 0 past the last."""


class _Ply(NamedTuple):
    cards: Ints
    chosen: Ints
    """The run played, as a row of the decisions."""
    traces: Floats
    """How much of what follows counts as the policy's own play."""
    true_losses: Floats
    """What the policy gives up here, in the deal as it is."""
    inputs: Ints
    chances: Singles


def play_hands(
    network: Network, context: Context, passing: int, count: int, rng: np.random.Generator
) -> tuple[Lessons, float]:
    """The lessons of so many hands, and the mean that a seat gave up with open hands."""
    seats = _deal(context, passing, count, rng)
    careless = np.where(rng.random(2 * count) < _CARELESS_SEATS, _CARELESSNESS, 0.0)
    partners, plies = np.arange(2 * count) ^ 1, []
    for _ in range(PLIES):
        movers = np.flatnonzero(seats.infos[:, MY_TURN])
        decisions = decide(context, network.critic, seats.take(movers))
        luck = rng.random((count, 2))
        ply = _play(context, seats.infos, movers, decisions, careless[movers], luck)
        values = decisions.corrections - decisions.losses
        state_values = np.add.reduceat(decisions.chances * values, decisions.offsets[:-1])
        features, predicted = decisions.features[ply.chosen], decisions.corrections[ply.chosen]
        plies.append((movers, ply, features, predicted, state_values))
        theirs = seats.infos[partners, 0]
        show_cards(context, network.reader, seats, theirs, ply.cards.repeat(2))

    # Retrace, backwards, on each seat's own turns. The expected losses make a dense reward.
    to_come, returns = np.zeros(2 * count), []
    for movers, ply, _, predicted, state_values in reversed(plies):
        returns.append(to_come[movers])
        to_come[movers] = state_values + _TRACE * ply.traces * (returns[-1] - predicted)
        to_come[movers ^ 1] += ply.true_losses
    inputs = np.concatenate([ply.inputs for _, ply, *_ in plies])
    chances = np.concatenate([ply.chances for _, ply, *_ in plies])
    choices = chances[:, 1] >= 0
    lessons = Lessons(
        np.concatenate([features for _, _, features, *_ in plies]),
        np.concatenate(returns[::-1]).astype(np.float32),
        inputs[choices],
        chances[choices],
    )
    return lessons, sum(float(ply.true_losses.mean()) for _, ply, *_ in plies) / 2


def _deal(context: Context, passing: int, count: int, rng: np.random.Generator) -> Seats:
    """Two seats for each hand. Passes are of high cards, more or less."""
    cards = rng.permuted(np.tile(list(CARD_AT), (count, 1)), axis=1)[:, :26].reshape(-1, 13)
    order = np.argsort(-(cards & 7) - 5 * rng.random(cards.shape), axis=1)
    passed = (1 << np.take_along_axis(cards, order[:, :passing], axis=1)).sum(axis=1)
    partners = np.arange(2 * count) ^ 1
    hands = ((1 << cards).sum(axis=1) ^ passed) | passed[partners]
    leads = partners & 1
    if context.rules & CLUB_OPENS:
        pairs = zip(hands, hands[partners], strict=True)
        leads = np.array([holds_lowest_club(*pair) for pair in pairs], np.int64)
    return seat_players(context, hands, hands[partners], passed, passed[partners], leads)


@kernel
def _play(
    context: Context,
    infos: Ints,
    movers: Ints,
    decisions: Decisions,
    careless: Floats,
    luck: Floats,
) -> _Ply:
    rules, memo, size = context.rules, context.memo, len(movers)
    cards, chosen = np.empty(size, np.int64), np.empty(size, np.int64)
    traces, true_losses = np.empty(size), np.zeros(size)
    inputs = np.zeros((size, MOST_RUNS, GROUPS), np.int64)
    labels = np.full((size, MOST_RUNS), -1.0, np.float32)
    for row in range(size):
        info, watcher = info_of(infos, movers[row]), info_of(infos, movers[row] ^ 1)
        low, high = decisions.offsets[row], decisions.offsets[row + 1]
        policy, runs = decisions.chances[low:high], decisions.runs[low:high]
        values = decisions.corrections[low:high] - decisions.losses[low:high]
        wider = np.exp((values - values.max()) / _EXPLORING_TEMPERATURE)
        exploring = (1 - _EXPLORATION) * policy + _EXPLORATION * wider / wider.sum()
        behaviour = (1 - careless[row]) * exploring + careless[row] / len(runs)
        run, left = 0, luck[row, 0] - behaviour[0]
        while left >= 0 and run < len(runs) - 1:
            run += 1
            left -= behaviour[run]
        cards[row] = nth_card(runs[run], int(luck[row, 1] * popcount(runs[run])))
        chosen[row], traces[row] = low + run, min(1.0, policy[run] / behaviour[run])

        best = -MOON
        for run in range(len(runs)):
            card = lowest_bit(runs[run])
            value = card_value(rules, memo, info.mine, watcher.mine, info.state, info.led, card)
            margin = final_margin(rules, value, info.their_points - info.my_points)
            best = max(best, margin)
            true_losses[row] -= policy[run] * margin
        true_losses[row] += best

        starts = fill_inputs(context, watcher, info.mine, inputs[row])
        labels[row, : popcount(starts)] = 0.0
        for run in range(len(runs)):
            for place in range(popcount(runs[run])):
                below = starts & ((2 << nth_card(runs[run], place)) - 1)
                labels[row, popcount(below) - 1] += exploring[run] / popcount(runs[run])
    return _Ply(cards, chosen, traces, true_losses, inputs, labels)
