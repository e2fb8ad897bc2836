"""The best response to a belief about the opponent, a few tricks deep.

A *belief* is a list of hands that the opponent may hold, with a weight for each hand and model.
This seat must play one card for the whole belief, and each card of the opponent's splits the
belief by how likely they were to play it. Past the horizon, the outlook stands in.
"""

from typing import Final, NamedTuple

import numpy as np

from twohearts._bots.two_player.deals import Ints
from twohearts._bots.two_player.expert.averages import Setting, run_from
from twohearts._bots.two_player.expert.outlook import (
    UNITS,
    Network,
    Singles,
    activation,
    inputs_of,
    results,
)
from twohearts._bots.two_player.expert.reading import Floats, Policies, fill_chances
from twohearts._bots.two_player.expert.traits import HAND_SIZE, fill_traits
from twohearts._bots.two_player.scene import Scene, advance, after_trick, table_card
from twohearts._jit import highest_bit, inline, kernel, lowest_bit, popcount
from twohearts._solver.position import MOON, NO_CARD, PENALTIES, distinct_cards, legal_cards
from twohearts._solver.search import card_value, position_value

_OUT_OF_REACH: Final = -1e30
_WORK_OF_A_HAND: Final = 12
_WORK_OF_AN_OUTLOOK: Final = 5
# Below the root, only so many cards are searched, each within this many points of the best.
_MOST_CARDS: Final = 3
_WIDTH: Final = 1.5
# A reply is not searched further in a hand that seldom plays it, or if it has next to no weight.
_SELDOM: Final = 0.08
_NEGLIGIBLE: Final = 1e-4


class Search(NamedTuple):
    setting: Setting
    policies: Policies
    network: Network
    utility: Floats
    """What a hand is worth, by this seat's points and the opponent's."""
    work_left: Ints
    """One number. Once it is below zero, results are not to be used."""
    units: Singles
    """Room for the network's hidden layer."""


@inline
def _total(weights: Floats, row: int) -> float:
    total = 0.0
    for model in range(weights.shape[1]):
        total += weights[row, model]
    return total


@inline
def _any_of(hands: Ints) -> int:
    cards = 0
    for row in range(len(hands)):
        cards |= hands[row]
    return cards


@kernel
def merge_alike(scene: Scene, hands: Ints, weights: Floats) -> tuple[Ints, Floats]:
    """Make one of the hands that differ only in which card of a run is dead: let it be the top."""
    possible = _any_of(hands)
    starts = distinct_cards(possible, scene.mine | table_card(scene))
    merged, sums = np.empty(len(hands), np.int64), np.zeros(weights.shape)
    count = 0
    for row in range(len(hands)):
        hand, holes = possible, possible ^ hands[row]
        while holes:
            start = 1 << highest_bit(starts & (holes ^ holes - 1))
            hand ^= 1 << highest_bit(run_from(start, hand, starts))
            holes &= holes - 1
        place = 0
        while place < count and merged[place] != hand:
            place += 1
        merged[place], count = hand, max(count, place + 1)
        for model in range(weights.shape[1]):
            sums[place, model] += weights[row, model]
    return merged[:count], sums[:count]


@kernel
def with_equals(scene: Scene, possible: int, starts: int) -> int:
    """This seat's runs that start with these cards, given all that the opponent may hold."""
    all_starts, cards = distinct_cards(scene.mine, possible | table_card(scene)), 0
    while starts:
        cards |= run_from(starts & -starts, scene.mine, all_starts)
        starts &= starts - 1
    return cards


@kernel
def _settle_trick(setting: Setting, scene: Scene, theirs: int, card: int) -> tuple[Scene, int, int]:
    """Play a card and, if it is a lead, the best open-hand reply.

    Return the scene, the opponent's hand, and the open-hand value of the rest to this seat.
    """
    rules, memo, led, mine = setting.rules, setting.memo, scene.led, scene.mine
    if led == NO_CARD:
        leader, follower = (mine, theirs) if scene.my_turn else (theirs, mine)
        replies = legal_cards(rules, follower, card, scene.state) & distinct_cards(follower, leader)
        led, leader, best = card, leader ^ 1 << card, -MOON - 1
        while replies:
            reply = lowest_bit(replies)
            replies &= replies - 1
            value = card_value(rules, memo, follower, leader, scene.state, led, reply)
            if value > best:
                best, card = value, reply
    scene = after_trick(rules, scene, theirs, led, card)
    theirs &= scene.unplayed
    if scene.my_turn:
        return scene, theirs, position_value(rules, memo, scene.mine, theirs, scene.state)
    return scene, theirs, -position_value(rules, memo, theirs, scene.mine, scene.state)


@inline
def _outlook(
    search: Search, scene: Scene, theirs: int, card: int, weights: Floats, row: int
) -> float:
    """The weighted utility of a card played against one hand, with no further search."""
    rules, utility, (embeddings, heads) = search.setting.rules, search.utility, search.network
    search.work_left[0] -= _WORK_OF_AN_OUTLOOK + (3 if scene.led == NO_CARD else 0)
    scene, theirs, value = _settle_trick(search.setting, scene, theirs, card)
    mine, others, my_best, their_worst = results(rules, scene, theirs, value)
    worth = _total(weights, row) * utility[mine, others]
    gap = their_worst - my_best - others + mine
    if gap > 0:
        inputs, part = inputs_of(rules, scene, theirs, value, gap), 0.0
        units = search.units
        for unit in range(UNITS):
            units[unit] = activation(embeddings, inputs, unit)
        for model in range(weights.shape[1]):
            output = np.float32(0)
            for unit in range(UNITS):
                output += units[unit] * heads[model, unit]
            part += weights[row, model] * min(max(float(output), 0.0), 1.0)
        worth += part * (utility[my_best, their_worst] - utility[mine, others])
    return float(worth)


@kernel
def first_worths(search: Search, scene: Scene, hands: Ints, weights: Floats) -> Floats:
    """The outlook for each card of this seat's, by number. A run's lowest card stands for it."""
    cards = legal_cards(search.setting.rules, scene.mine, scene.led, scene.state)
    cards &= distinct_cards(scene.mine, _any_of(hands) | table_card(scene))
    worths = np.empty(32)
    worths.fill(_OUT_OF_REACH)
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        worths[card] = 0.0
        for row in range(len(hands)):
            worths[card] += _outlook(search, scene, hands[row], card, weights, row)
    return worths


@kernel
def _split(search: Search, scene: Scene, hands: Ints, weights: Floats, starts: int) -> Floats:
    """The weights of the belief after the opponent plays from each run in turn."""
    models = weights.shape[1]
    shares = np.zeros((popcount(starts), len(hands), models))
    traits, chances = np.empty(HAND_SIZE, np.int64), np.empty((HAND_SIZE, models))
    for row in range(len(hands)):
        cards = legal_cards(search.setting.rules, hands[row], scene.led, scene.state)
        options = popcount(cards)
        if options > 1:
            work = fill_traits(search.setting, scene, hands[row], traits)
            search.work_left[0] -= _WORK_OF_A_HAND + work
            fill_chances(search.policies, traits, options, chances)
        for option in range(options):
            run = popcount(starts & (cards ^ cards - 1)) - 1
            cards &= cards - 1
            for model in range(models):
                chance = chances[option, model] if options > 1 else 1.0
                shares[run, row, model] += weights[row, model] * chance
    return shares


@kernel
def belief_worth(search: Search, scene: Scene, hands: Ints, weights: Floats, plies: int) -> float:
    """The weighted utility of a belief, looking this many cards ahead."""
    rules, possible = search.setting.rules, _any_of(hands)
    if search.work_left[0] < 0:
        return 0.0
    live = scene.mine | possible | table_card(scene)
    last = plies == 1 or not live & PENALTIES or popcount(scene.mine) <= 1

    if scene.my_turn:
        mass = 0.0
        for row in range(len(hands)):
            mass += _total(weights, row)
        worths = first_worths(search, scene, hands, weights)
        best, floor = _OUT_OF_REACH, worths.max() - _WIDTH * mass
        for _ in range(_MOST_CARDS):
            card = int(worths.argmax())
            if last:
                return float(worths[card])
            if worths[card] < floor:
                break
            worths[card] = _OUT_OF_REACH
            after = advance(rules, scene, possible, card)
            best = max(best, belief_worth(search, after, hands, weights, plies - 1))
        return best

    hands, weights = merge_alike(scene, hands, weights)
    starts = distinct_cards(_any_of(hands), scene.mine | table_card(scene))
    shares = _split(search, scene, hands, weights, starts)
    total = 0.0
    next_hands = np.empty(len(hands), np.int64)
    for run in range(popcount(starts)):
        card, share, count = lowest_bit(starts), shares[run], 0
        starts &= starts - 1
        for row in range(len(hands)):
            weight = _total(share, row)
            if not weight:
                continue
            if last or weight <= _SELDOM * _total(weights, row) or weight < _NEGLIGIBLE:
                total += _outlook(search, scene, hands[row], card, share, row)
                continue
            next_hands[count] = hands[row] ^ 1 << card
            for model in range(share.shape[1]):
                share[count, model] = share[row, model]
            count += 1
        if count:
            after = advance(rules, scene, _any_of(next_hands[:count]), card)
            total += belief_worth(search, after, next_hands[:count], share[:count], plies - 1)
    return total
