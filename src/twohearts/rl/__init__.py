"""Hearts for PettingZoo and Gymnasium. Needs the `rl` extra. See docs/bots/library.md."""

import importlib
from typing import Any

from twohearts._bots.loading import Factory
from twohearts._bots.protocol import Bot
from twohearts._game.arguments import checked_rules
from twohearts._game.rules import Rules

__all__ = ["env", "gym_env", "vector_env"]


def env(rules: Rules | None = None, render_mode: str | None = None) -> Any:
    """An AEC environment whose episode is one hand. `render_mode` is "ansi", "human" or None."""
    _require("pettingzoo", "PettingZoo")
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from twohearts.rl._aec import AecEnv

    return OrderEnforcingWrapper(AecEnv(_or_default(rules), render_mode))


def gym_env(
    rules: Rules | None = None,
    opponent: str | Bot | Factory = "medium",
    render_mode: str | None = None,
) -> Any:
    """A Gymnasium environment whose episode is one hand, with `opponent` in the other seats.

    That is a name as the arena takes it, a bot, or a factory that is called with `seed=`.
    """
    _require("gymnasium", "Gymnasium")
    from twohearts.rl._single import SingleEnv

    return SingleEnv(_or_default(rules), opponent, render_mode)


def vector_env(
    num_envs: int, rules: Rules | None = None, opponent: str | Bot | Factory = "medium"
) -> Any:
    """Many of `gym_env` as a Gymnasium `VectorEnv`.

    It runs on the batch engine against `random`, a `PolicyBot`, or `medium` for two players.
    """
    _require("gymnasium", "Gymnasium")
    from twohearts.rl._vector import make_vector_env

    return make_vector_env(num_envs, _or_default(rules), opponent)


def _or_default(rules: Rules | None) -> Rules:
    return Rules() if rules is None else checked_rules(rules)


def _require(module: str, name: str) -> None:
    try:
        importlib.import_module(module)
    except ImportError as error:
        raise ImportError(
            f'twohearts.rl needs {name}: run pip install ".[rl]" in the twohearts folder'
        ) from error
