"""Train sb3-contrib's MaskablePPO against a built-in level, and make a bot of it.

pip install ".[rl]" sb3-contrib
python -m examples.ppo
twohearts arena "examples.ppo:load(ppo.zip)" medium
"""

import functools

import click
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

from twohearts.batch import PolicyBot
from twohearts.rl import gym_env

torch.set_num_threads(1)  # The network is too small to gain from more.


def train(opponent: str, steps: int, seed: int) -> MaskablePPO:
    envs = make_vec_env(gym_env, n_envs=64, seed=seed, env_kwargs={"opponent": opponent})
    model = MaskablePPO(
        "MlpPolicy",
        VecNormalize(envs, norm_obs=False, gamma=1.0),
        learning_rate=lambda remaining: 0.002 * remaining,
        n_steps=52,  # Four whole hands.
        batch_size=416,
        n_epochs=3,
        gamma=1.0,
        gae_lambda=0.8,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128], "activation_fn": torch.nn.ReLU},
        seed=seed,
        verbose=1,
    )
    return model.learn(steps, log_interval=20)


def load(path: str = "ppo.zip", seed: int = 0) -> PolicyBot:  # noqa: ARG001 - it uses no chance
    """A checkpoint as a bot, for the arena, a table, or the next round of training."""
    model = saved_model(path)
    return PolicyBot(
        lambda seen, masks: model.predict(seen, action_masks=masks, deterministic=True)[0]
    )


@functools.cache  # The arena makes a new bot for each hand.
def saved_model(path: str) -> MaskablePPO:
    return MaskablePPO.load(path, device="cpu")


@click.command(help="Train MaskablePPO on two-player Hearts and save it in the current folder.")
@click.option("--opponent", default="medium", show_default=True)
@click.option("--steps", type=click.IntRange(1), default=500_000, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
def main(opponent: str, steps: int, seed: int) -> None:
    train(opponent, steps, seed).save("ppo.zip")
    click.echo(f"Saved ppo.zip after {steps:,} steps")


if __name__ == "__main__":
    main()
