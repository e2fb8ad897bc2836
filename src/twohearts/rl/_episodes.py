"""What the environments share: their spaces, dealing a hand, and showing it."""

import random
from collections.abc import Mapping, Sequence
from typing import Any, Final

import gymnasium
import numpy as np
from gymnasium import spaces

from twohearts._game.arguments import whole_number
from twohearts._game.cards import CARDS
from twohearts._game.deal import Deal
from twohearts._game.errors import wrong_type
from twohearts._game.record import Record
from twohearts._game.rules import Rules
from twohearts._game.scoring import widest_margin
from twohearts._game.stepwise import StepwiseDeal
from twohearts.batch._observation import observation_size

RENDER_MODES: Final = ["ansi", "human"]


def observation_space(rules: Rules) -> spaces.Space[Any]:
    return spaces.Box(0, 1, (observation_size(rules),), np.int8)


def action_space() -> "spaces.Discrete[np.int64]":
    return spaces.Discrete(len(CARDS))


def forfeit(rules: Rules) -> float:
    """The reward for an illegal action. No hand that is played out gives less."""
    return -float(widest_margin(rules))


def checked_render_mode(render_mode: str | None) -> str | None:
    if render_mode is None or (isinstance(render_mode, str) and render_mode in RENDER_MODES):
        return render_mode
    raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")


def checked_options(options: Mapping[str, Any] | None) -> Mapping[str, Any]:
    if isinstance(options, Mapping):
        return options
    if isinstance(options, np.ndarray) or options:
        raise wrong_type("options", "a dict", options)
    return {}


def gymnasium_seed(seed: int | None) -> int | None:
    """Gymnasium takes only Python's own integers, from 0."""
    if seed is not None and (seed := whole_number(seed, "seed")) < 0:
        raise ValueError(f"seed must be 0 or more, not {seed}")
    return seed


def dealt(
    rules: Rules, rng: random.Random, number: int, options: Mapping[str, Any]
) -> StepwiseDeal:
    """The hand of this number, shuffled, unless `options` set `number` or `hands`."""
    number = options.get("number", number)
    if "hands" in options:
        return StepwiseDeal(Deal(rules, options["hands"], number))
    return StepwiseDeal(Deal.shuffled(rules, rng, number))


def warn_of_no_render_mode() -> None:
    gymnasium.logger.warn("render() needs render_mode='ansi' or 'human'")


def rendered(deal: Deal, players: Sequence[str], render_mode: str | None) -> str | None:
    """The hand so far as a game record, which shows every seat's cards."""
    if render_mode is None:
        warn_of_no_render_mode()
        return None
    text = str(Record(deal.rules, players, [deal]))
    if render_mode == "ansi":
        return text
    print(text)
    return None
