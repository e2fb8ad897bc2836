"""Fit the expert's outlook network, by temporal-difference learning against its careless models.

Run `python -m scripts.train_outlook` after any change to the models or the network's inputs. At
the start of each trick of a seeded hand, the network's estimate is moved toward what one trick of
search makes of it. The learner sees both hands, so the estimates are a little hopeful.
"""

import argparse
import math

import numpy as np

from twohearts import Rules
from twohearts._bots.two_player.expert.averages import Setting, setting_for
from twohearts._bots.two_player.expert.lookahead import Search, belief_worth, first_worths
from twohearts._bots.two_player.expert.models import CARELESS, MODELS, Opponent
from twohearts._bots.two_player.expert.outlook import (
    INPUTS,
    UNITS,
    WEIGHTS_FILE,
    Network,
    activation,
    inputs_of,
    results,
)
from twohearts._bots.two_player.expert.reading import Floats, Policies, fill_chances
from twohearts._bots.two_player.expert.stakes import margin_utility
from twohearts._bots.two_player.expert.traits import HAND_SIZE, fill_traits
from twohearts._bots.two_player.scene import Scene, advance, opening_scene
from twohearts._jit import kernel, lowest_bit, popcount
from twohearts._solver import fetch_table
from twohearts._solver.position import CARD_AT, DECK, holds_lowest_club, legal_cards, points
from twohearts._solver.search import position_value

_HANDS_AT_ONCE = 10
_EXPLORATION = 0.2
_FIRST_RATE, _LAST_RATE = 0.05, 0.002
_HEAD_RATE = 0.1
"""A head takes part in every step and an embedding in few, so the heads move more slowly."""
_START_SPREAD, _START_LEVEL = 0.03, 0.03


@kernel
def _learn(search: Search, scene: Scene, theirs: int, rate: float) -> float:
    """Take one step at the start of a trick, and return the squared error in points."""
    (rules, memo), (embeddings, heads) = search.setting[:2], search.network
    if scene.my_turn:
        value = position_value(rules, memo, scene.mine, theirs, scene.state)
    else:
        value = -position_value(rules, memo, theirs, scene.mine, scene.state)
    mine, others, my_best, their_worst = results(rules, scene, theirs, value)
    gap = their_worst - my_best - others + mine
    if gap <= 0:
        return 0.0
    plies = int(np.int64(2))  # Numba cannot link a cached recursion to a literal argument.
    error = belief_worth(search, scene, np.full(1, theirs), np.ones((1, 1)), plies) - others + mine
    inputs = inputs_of(rules, scene, theirs, value, gap)
    for unit in range(UNITS):
        error -= gap * activation(embeddings, inputs, unit) * heads[0, unit]
    step = rate * error * gap / points(rules, DECK) ** 2
    for unit in range(UNITS):
        level = activation(embeddings, inputs, unit)
        if level > 0:
            for row in inputs:
                embeddings[row, unit] += step * heads[0, unit]
            heads[0, unit] += _HEAD_RATE * step * level
    return error**2


@kernel
def _choose(search: Search, scene: Scene, theirs: int, luck: float) -> int:
    """The opponent plays as its model does, and the learner mostly as the outlook says."""
    hand = scene.mine if scene.my_turn else theirs
    cards = legal_cards(search.setting.rules, hand, scene.led, scene.state)
    traits, chances = np.empty(HAND_SIZE, np.int64), np.empty((HAND_SIZE, 1))
    if scene.my_turn:
        if luck >= _EXPLORATION:
            return int(first_worths(search, scene, np.full(1, theirs), np.ones((1, 1))).argmax())
        chances.fill(_EXPLORATION / popcount(cards))
    else:
        fill_traits(search.setting, scene, theirs, traits)
        fill_chances(search.policies, traits, popcount(cards), chances)
    for option in range(popcount(cards) - 1):
        luck -= chances[option, 0]
        if luck < 0:
            break
        cards &= cards - 1
    return lowest_bit(cards)


@kernel
def _play_hands(search: Search, decks: np.ndarray, luck: Floats, rate: float) -> float:
    rules, errors = search.setting.rules, 0.0
    for index in range(len(decks)):
        mine, theirs = decks[index, :HAND_SIZE].sum(), decks[index, -HAND_SIZE:].sum()
        scene = opening_scene(rules, mine, theirs, holds_lowest_club(mine, theirs))
        for ply in range(2 * HAND_SIZE - 2):
            if ply and ply % 2 == 0:
                errors += _learn(search, scene, theirs, rate)
            card = _choose(search, scene, theirs, luck[index, ply])
            scene, theirs = advance(rules, scene, theirs, card), theirs & ~(1 << card)
    return errors


def _searches(setting: Setting, rules: Rules, network: Network) -> list[Search]:
    """One against each careless model. All of them change the same network."""
    factors, slips = Opponent().policies
    setting, utility = setting._replace(averages=False), margin_utility(rules)
    return [
        Search(
            setting,
            Policies(factors[:, [model]].copy(), slips[[model]]),
            Network(network.embeddings, network.heads[head : head + 1]),
            utility,
            np.array([1 << 62]),
            np.empty(UNITS, np.float32),
        )
        for head, model in enumerate(map(list(MODELS).index, CARELESS))
    ]


def train(rules: Rules, hands: int) -> Network:
    fetch_table(rules)
    rng = np.random.default_rng(0)
    network = Network(
        rng.normal(_START_LEVEL, _START_SPREAD, (INPUTS, UNITS)).astype(np.float32),
        np.resize(np.array((0.3, -0.3), np.float32), (len(CARELESS), UNITS)),
    )
    decks = np.tile([1 << card for card in CARD_AT], (_HANDS_AT_ONCE, 1))
    rounds, errors = hands // _HANDS_AT_ONCE, np.zeros(len(CARELESS))
    with setting_for(rules) as setting:
        searches = _searches(setting, rules, network)
        for done in range(1, rounds + 1):
            rate = _LAST_RATE + _FIRST_RATE * math.cos(math.pi / 2 * done / rounds) ** 2
            for model, search in enumerate(searches):
                luck = rng.random((_HANDS_AT_ONCE, 2 * HAND_SIZE))
                errors[model] += _play_hands(search, rng.permuted(decks, axis=1), luck, rate)
            if done % (rounds // 10) == 0:
                print("squared error a hand:", (10 * errors / hands).round(1), flush=True)
                errors[:] = 0
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=400_000, help="against each model")
    hands = parser.parse_args().hands
    networks = [train(rules, hands) for rules in (Rules.preset("two-player-no-trump"), Rules())]
    embeddings, heads = (np.array(part, np.float16) for part in zip(*networks, strict=True))
    np.savez_compressed(WEIGHTS_FILE, embeddings=embeddings, heads=heads)


if __name__ == "__main__":
    main()
