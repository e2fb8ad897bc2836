"""How likely each model of the opponent was to play as the opponent did."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from twohearts._bots.two_player.deals import History, Ints
from twohearts._bots.two_player.expert.averages import Setting
from twohearts._bots.two_player.expert.traits import (
    FIRST_AVERAGE_LOSS,
    FIRST_TRUE_LOSS,
    HAND_SIZE,
    fill_traits,
)
from twohearts._bots.two_player.scene import advance, opening_scene
from twohearts._jit import kernel, lowest_bit, popcount
from twohearts._solver.position import legal_cards

Floats = NDArray[np.float64]
NO_OPTION: Final = -1


class Policies(NamedTuple):
    """Models of an opponent. A card's appeal is the product of the factors of its traits."""

    factors: Floats
    """A row for each trait, a column for each model."""
    slips: Floats
    """How often each model plays any card at all."""


def goes_by_averages(policies: Policies) -> bool:
    return bool((policies.factors[FIRST_AVERAGE_LOSS:FIRST_TRUE_LOSS] != 1).any())


@kernel
def fill_chances(policies: Policies, traits: Ints, count: int, chances: Floats) -> None:
    """From the trait set of each option, its chance (rows) under each model (columns)."""
    factors, slips = policies
    for option in range(count):
        for model in range(len(slips)):
            chances[option, model] = 1.0
        remaining = traits[option]
        while remaining:
            trait = lowest_bit(remaining)
            remaining &= remaining - 1
            for model in range(len(slips)):
                chances[option, model] *= factors[trait, model]
    for model in range(len(slips)):
        total = 0.0
        for option in range(count):
            total += chances[option, model]
        scale, floor = (1 - slips[model]) / total, slips[model] / count
        for option in range(count):
            chances[option, model] = chances[option, model] * scale + floor


@kernel
def their_choices(setting: Setting, history: History, hands: Ints, start: int) -> Ints:
    """What the opponent chose from, for each hand that they may have started with.

    The axes are hands, tricks and options. An entry is a trait set or NO_OPTION, and the card
    played is the first option. Forced plays, and those before the index `start`, have none.
    """
    rules = setting.rules
    choices = np.empty((len(hands), HAND_SIZE, HAND_SIZE), np.int64)
    choices.fill(NO_OPTION)
    for row in range(len(hands)):
        scene = opening_scene(rules, history.hand, hands[row], history.opened)
        for index in range(len(history.plays)):
            card, theirs = history.plays[index], hands[row] & scene.unplayed
            legal = legal_cards(rules, theirs, scene.led, scene.state)
            if index >= start and not scene.my_turn and popcount(legal) > 1:
                options, played = choices[row, index // 2], popcount(legal & (1 << card) - 1)
                fill_traits(setting, scene, theirs, options)
                options[0], options[played] = options[played], options[0]
            scene = advance(rules, scene, theirs, card)
    return choices


@kernel
def weigh(policies: Policies, choices: Ints, weights: Floats) -> None:
    """Multiply the weight of each hand (rows) and model (columns) by the chance of the choices."""
    chances = np.empty((HAND_SIZE, len(policies.slips)))
    for row in range(len(choices)):
        for trick in range(HAND_SIZE):
            count = 0
            while count < HAND_SIZE and choices[row, trick, count] != NO_OPTION:
                count += 1
            if count:
                fill_chances(policies, choices[row, trick], count, chances)
                for model in range(len(policies.slips)):
                    weights[row, model] *= chances[0, model]
