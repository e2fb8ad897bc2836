"""`local_best_response` in Numba, against the engine alone: the same responder, many times faster.

python -m benchmarks.fast_best_response HANDS [FIRST_SEED] [--questions N] [--check]
"""

import argparse
import itertools
import random
from pathlib import Path
from typing import Any, NamedTuple

import numba
import numpy as np

from benchmarks import local_best_response
from benchmarks.local_best_response import NEGLIGIBLE, engine_policy, report
from twohearts import Deal, Rules, solve
from twohearts._bots.two_player.averages import Context, context_for
from twohearts._bots.two_player.deals import Floats, History, Ints, Singles, possible_hands
from twohearts._bots.two_player.engine.belief import read_and_describe
from twohearts._bots.two_player.engine.mixing import mixed_policy
from twohearts._bots.two_player.engine.network import WEIGHTS_FILE, Critic, Network, read_network
from twohearts._bots.two_player.engine.search import TURNS, deal_losses, nth_card
from twohearts._bots.two_player.info_state import (
    InfoState,
    advance,
    is_settled,
    opening_info,
    table_card,
)
from twohearts._bots.two_player.runs import run_from
from twohearts._jit import inline, kernel, lowest_bit, popcount
from twohearts._solver import fetch_table
from twohearts._solver.position import (
    BROKEN,
    CARD_AT,
    DECK,
    NUMBER_OF,
    QUEEN,
    encode_cards,
    final_margin,
    holds_lowest_club,
    legal_cards,
    suit_of,
)
from twohearts._solver.search import GOLDEN, card_value, settled_value

_NO_LIMIT = 1 << 60
_ILLEGAL = -1e9
_KEY_MASK = (1 << 60) - 1
"""Numba's dictionary has been seen to lose keys that are products of all 64 bits."""


class _Hand(NamedTuple):
    """What lasts through a hand. A *world* is a hand that the engine may have started with."""

    context: Context
    opened: bool
    """Whether the engine had the opening lead."""
    plays: Ints
    """The cards played, and then those of the line being searched."""
    questions_left: Ints
    """One number. Once it is below zero, results are not to be used."""


@kernel
def _correction(critic: Critic, features: Singles) -> float:
    wide, narrow, output = critic.first_bias.copy(), critic.second_bias.copy(), 0.0
    for weights, inputs, sums in ((critic.first, features, wide), (critic.second, wide, narrow)):
        for index in range(len(inputs)):
            level = inputs[index]
            if level > 0 or (level < 0 and len(sums) == len(wide)):
                for unit in range(len(sums)):
                    sums[unit] += level * weights[index, unit]
    for unit in range(len(narrow)):
        output += max(narrow[unit], 0) * critic.head[unit]
    return output


@kernel
def engine_chances(context: Context, network: Network, history: History) -> Floats:
    """`analyse(view).policy` far from the target and with no pass, by card number."""
    rules, chances = history.rules, np.zeros(32)
    hands, info = possible_hands(history)
    turns = TURNS[popcount(info.mine)]
    _, choice = read_and_describe(context, network.reader, history, info, hands, turns)
    losses, corrections = deal_losses(choice.margins), np.zeros(popcount(choice.starts))
    for run in range(len(corrections)):
        if not is_settled(info) and len(corrections) > 1:
            corrections[run] = _correction(network.critic, choice.features[run])
    mixed = mixed_policy(popcount(info.mine), choice, losses, corrections)
    legal = legal_cards(rules, info.mine, info.led, info.state)
    for run in range(len(mixed)):
        equals = run_from(1 << nth_card(choice.starts, run), legal, choice.starts)
        for place in range(popcount(equals)):
            chances[nth_card(equals, place)] = mixed[run] / popcount(equals)
    return chances


@kernel
def _ask(hand: _Hand, network: Network, answers: Any, info: InfoState, world: int) -> Floats:
    legal = legal_cards(hand.context.rules, world & info.unplayed, info.led, info.state)
    plays, key = hand.plays[: 28 - popcount(info.unplayed)], world
    for card in plays:
        key = (key ^ (key >> 29) ^ card) * GOLDEN & _KEY_MASK
    if popcount(legal) > 1 and key not in answers:
        hand.questions_left[0] -= 1
        if hand.questions_left[0] >= 0:
            replayed, broken_after = opening_info(hand.context.rules, world, world, hand.opened), 14
            for index in range(len(plays)):
                replayed = advance(hand.context.rules, replayed, world, plays[index])
                if replayed.state & BROKEN:
                    broken_after = min(broken_after, (index + 1) // 2)
            history = History(hand.context.rules, world, 0, 0, hand.opened, plays, broken_after)
            answers[key] = engine_chances(hand.context, network, history)
    if key in answers:
        return answers[key]  # type: ignore[no-any-return]
    forced = np.zeros(32)
    forced[lowest_bit(legal)] = 1.0
    return forced


@inline
def _first_equal(card: int, legal: int, others: int) -> int:
    """The lowest legal card that plays alike, as `equal_cards` has it."""
    cards = legal & suit_of(card) & ~(1 << QUEEN) if card != QUEEN else 1 << QUEEN
    while others & ((1 << card) - (cards & -cards)):
        cards &= cards - 1
    return lowest_bit(cards)


@kernel
def _margins(hand: _Hand, info: InfoState, world: int, cards: int, margins: Floats) -> None:
    """Fill in the open-hand margins of these cards, for the seat to play."""
    mover, other = info.mine, world & info.unplayed
    lead = info.their_points - info.my_points
    if not info.my_turn:
        mover, other, lead = other, mover, -lead
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        value = card_value(
            hand.context.rules, hand.context.memo, mover, other, info.state, info.led, card
        )
        margins[card] = final_margin(hand.context.rules, value, lead)


@kernel
def _values(
    hand: _Hand,
    network: Network,
    answers: Any,
    info: InfoState,
    worlds: Ints,
    weights: Floats,
    depth: int,
) -> Floats:
    """The weighted margin of each card of the responder's, or else of the position, first."""
    values, ply = np.full(32, _ILLEGAL), 28 - popcount(info.unplayed)
    if ply == 26:
        value = settled_value(info.state) * (1 if info.my_turn else -1)
        margin = final_margin(hand.context.rules, value, info.their_points - info.my_points)
        values[0] = margin * weights.sum()
    elif info.my_turn:
        legal, cards = legal_cards(hand.context.rules, info.mine, info.led, info.state), 0
        others, margins = (info.unplayed & ~info.mine) | table_card(info), np.empty(32)
        for place in range(popcount(legal)):
            cards |= 1 << _first_equal(nth_card(legal, place), legal, others)
        for place in range(popcount(cards)):
            card = hand.plays[ply] = nth_card(cards, place)
            values[card] = 0.0
            if depth and hand.questions_left[0] >= 0:
                after = advance(hand.context.rules, info, DECK, card)
                values[card] = _values(
                    hand, network, answers, after, worlds, weights, depth - 1
                ).max()
        for row in range(0 if depth else len(worlds)):
            _margins(hand, info, worlds[row], cards, margins)
            for place in range(popcount(cards)):
                values[nth_card(cards, place)] += weights[row] * margins[nth_card(cards, place)]
    else:
        shares, replies = np.zeros((32, len(worlds))), [0][:0]
        for row in range(len(worlds)):
            theirs, chances = worlds[row] & info.unplayed, np.zeros(32)
            asked = _ask(hand, network, answers, info, worlds[row])
            legal = legal_cards(hand.context.rules, theirs, info.led, info.state)
            others = (info.unplayed & ~theirs) | table_card(info)
            for place in range(popcount(legal)):
                card = nth_card(legal, place)
                chances[_first_equal(card, legal, others)] += asked[card]
            kept = np.flatnonzero(chances >= NEGLIGIBLE * chances.max())
            for reply in kept:
                shares[reply, row] = weights[row] * (chances[reply] / chances[kept].sum())
                if reply not in replies:
                    replies.append(int(reply))
        values[0] = 0.0
        for card in replies:
            if hand.questions_left[0] >= 0:
                hand.plays[ply], rows = card, np.flatnonzero(shares[card])
                after, share = advance(hand.context.rules, info, DECK, card), shares[card][rows]
                values[0] += _values(
                    hand, network, answers, after, worlds[rows], share, depth
                ).max()
    return values


@kernel
def _expected_loss(
    hand: _Hand, info: InfoState, worlds: Ints, weights: Floats, chances: Floats
) -> float:
    """The open-hand margin that the next card gives up. `chances` has a row for each world."""
    total = 0.0
    for row in range(len(worlds)):
        held, margins = info.mine if info.my_turn else worlds[row] & info.unplayed, np.zeros(32)
        legal = legal_cards(hand.context.rules, held, info.led, info.state)
        _margins(hand, info, worlds[row], legal, margins)
        best = _ILLEGAL
        for place in range(popcount(legal)):
            best = max(best, margins[nth_card(legal, place)])
        total += weights[row] * (best - (margins * chances[row]).sum())
    return float(total / weights.sum())


@kernel
def _ask_all(hand: _Hand, network: Network, answers: Any, info: InfoState, worlds: Ints) -> Floats:
    chances = np.empty((len(worlds), 32))
    for row in range(len(worlds)):
        asked = _ask(hand, network, answers, info, worlds[row])
        for card in range(32):
            chances[row, card] = asked[card]
    return chances


def gain(network: Network, seed: int, questions: int = 100) -> tuple[float, float]:
    """What `local_best_response.gain` gives for this seed."""
    with context_for(Rules()) as context:
        return _play_hand(context, network, seed, questions)


def _play_hand(
    context: Context, network: Network, seed: int, questions: int
) -> tuple[float, float]:
    rng, seat = random.Random(seed), seed % 2
    deal = Deal.shuffled(Rules(), rng)
    open_hand_value = max(solve(deal).values()) * (1 if deal.turn == seat else -1)
    mine, theirs = encode_cards(deal.hands[seat]), encode_cards(deal.hands[1 - seat])
    info = opening_info(context.rules, mine, theirs, deal.turn == seat)
    hands = map(encode_cards, itertools.combinations(deal.view(seat).unseen, 13))
    worlds = np.array([each for each in hands if holds_lowest_club(mine, each) == info.my_turn])
    left, plays = np.array([_NO_LIMIT]), np.zeros(26, np.int64)
    hand = _Hand(context, not info.my_turn, plays, left)
    answers = numba.typed.Dict.empty(numba.int64, numba.float64[::1])
    weights, expected = np.ones(len(worlds)), 0.0
    for ply in range(26):
        if info.my_turn:
            likely = weights >= NEGLIGIBLE * weights.max()
            search = (hand, network, answers, info, worlds[likely], weights[likely])
            values, left[0] = _values(*search, 0), questions
            for depth in range(1, info.mine.bit_count() if sum(values > _ILLEGAL) > 1 else 0):
                deeper = _values(*search, depth)
                if left[0] < 0:
                    break
                values = deeper
            card, left[0] = int(values.argmax()), _NO_LIMIT
            chances = np.zeros((len(worlds), 32))
            chances[:, card] = 1
            expected -= _expected_loss(hand, info, worlds, weights, chances)
        else:
            chances = _ask_all(hand, network, answers, info, worlds)
            legal = [NUMBER_OF[each] for each in deal.legal_cards()]
            (card,) = rng.choices(legal, chances[worlds == theirs][0, legal].tolist())
            expected += _expected_loss(hand, info, worlds, weights, chances)
        weights, plays[ply] = weights * chances[:, card], card
        worlds, weights = worlds[weights > 0], weights[weights > 0]
        deal.play(CARD_AT[card])
        info = advance(context.rules, info, theirs, card)
    return expected, deal.scores()[1 - seat] - deal.scores()[seat] - open_hand_value


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hands", type=int)
    parser.add_argument("first_seed", type=int, nargs="?", default=0)
    parser.add_argument("--questions", type=int, default=100, help="for each card")
    parser.add_argument("--network", type=Path, default=WEIGHTS_FILE)
    parser.add_argument("--check", action="store_true", help="play the plain responder too")
    options = parser.parse_args()
    fetch_table(Rules())
    network = read_network(options.network)
    seeds = range(options.first_seed, options.first_seed + options.hands)
    gains = [gain(network, seed, options.questions) for seed in seeds]
    print(report(gains))
    if options.check:
        plain = [local_best_response.gain(engine_policy, seed, options.questions) for seed in seeds]
        alike = np.isclose(gains, plain, atol=1e-3).all(axis=1).sum()
        print(f"the plain responder: {report(plain)}; {alike} of {len(plain)} hands alike")


if __name__ == "__main__":
    main()
