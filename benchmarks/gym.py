"""The agent's steps a second in `vector_env`, beside Gymnasium's `SyncVectorEnv` of `gym_env`."""

import functools
import statistics
import time
from typing import Any

import click
import numpy as np
from gymnasium.vector import SyncVectorEnv

from twohearts import Rules, rl

MATCHES = (("two-player", "medium"), ("two-player", "random"), ("classic", "random"))


def steps_a_second(envs: Any, hands: int, seed: int) -> float:
    """In CPU time, with random legal actions, whose choosing is not counted."""
    rng, spent, steps = np.random.default_rng(seed), 0.0, 14 * hands
    _, infos = envs.reset(seed=seed)
    for _ in range(steps):
        masks = infos["action_mask"]
        actions = (masks * (1 + rng.random(masks.shape))).argmax(axis=1)
        started = time.process_time()
        *_, infos = envs.step(actions)
        spent += time.process_time() - started
    return float(steps * envs.num_envs / spent)


@click.command(help=__doc__)
@click.option("--envs", "count", type=click.IntRange(1), default=256, show_default=True)
@click.option("--repeats", type=click.IntRange(1), default=5, show_default=True)
def main(count: int, repeats: int) -> None:
    for preset, opponent in MATCHES:
        rules = Rules.preset(preset)
        ours = rl.vector_env(count, rules, opponent)
        theirs = SyncVectorEnv([functools.partial(rl.gym_env, rules, opponent)] * count)
        steps_a_second(ours, hands=1, seed=0)
        # Taking turns spreads any change in the machine's speed over both alike.
        turns = [
            (steps_a_second(ours, 20, seed), steps_a_second(theirs, 1, seed))
            for seed in range(repeats)
        ]
        quick, slow = map(statistics.median, zip(*turns, strict=True))
        click.echo(
            f"{preset} against {opponent}: vector_env {quick:,.0f}, SyncVectorEnv {slow:,.0f}, "
            f"{quick / slow:.0f} times"
        )


if __name__ == "__main__":
    main()
