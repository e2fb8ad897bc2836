"""Hearts as a PettingZoo environment. Needs the `rl` extra. See docs/library.md."""

from typing import Any

from twohearts._game.rules import Rules

__all__ = ["env"]


def env(rules: Rules | None = None, render_mode: str | None = None) -> Any:
    """An AEC environment whose episode is one hand. `render_mode` is "ansi", "human" or None."""
    try:
        from pettingzoo.utils.wrappers import OrderEnforcingWrapper
    except ImportError as error:
        raise ImportError(
            'twohearts.rl needs PettingZoo: run pip install ".[rl]" in the twohearts folder'
        ) from error
    from twohearts.rl._env import HeartsEnv

    return OrderEnforcingWrapper(HeartsEnv(Rules() if rules is None else rules, render_mode))
