"""Train a small two-player policy by self-play on the batch engine, with NumPy alone.

python -m examples.policy
twohearts arena examples.policy:make easy
"""

import functools
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray

from twohearts import Rules
from twohearts.batch import CARDS, Batch, PolicyBot

RULES = Rules.preset("two-player")
WEIGHTS_FILE = Path("policy.npz")
HANDS_A_ROUND = 512
HIDDEN_UNITS = 96
LEARNING_RATE = 0.004
EXPLORATION = 0.02
"""The bonus for an undecided policy, which keeps it trying other cards."""

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Weights = dict[str, Floats]


def new_weights(inputs: int, rng: np.random.Generator) -> Weights:
    return {
        "hidden": 0.1 * rng.standard_normal((inputs, HIDDEN_UNITS), np.float32),
        "policy": np.zeros((HIDDEN_UNITS, len(CARDS)), np.float32),
        "value": np.zeros(HIDDEN_UNITS, np.float32),
    }


def forward(weights: Weights, observations: Floats, masks: Flags) -> tuple[Floats, Floats]:
    """The hidden layer, and the chance of choosing each card."""
    hidden = np.maximum(observations @ weights["hidden"], 0)
    logits = np.where(masks, hidden @ weights["policy"], -np.inf)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return hidden, odds / odds.sum(axis=1, keepdims=True)


def play_and_learn(weights: Weights, batch: Batch, rng: np.random.Generator) -> Weights:
    """Play a batch against itself, and return the way uphill for each array of weights."""
    steps = []
    batch.reset()
    # These rules have no pass, so all the hands end together.
    while not batch.is_over:
        seen, masks = batch.observations().astype(np.float32), batch.masks()
        hidden, chances = forward(weights, seen, masks)
        # The winner of a race between exponential clocks is a sample from `chances`.
        actions = (chances / rng.exponential(size=chances.shape)).argmax(axis=1)
        steps.append((seen, hidden, chances, actions, batch.turn))
        batch.step(actions)
    scores = batch.scores()
    seat_0_gains = ((scores[:, 1] - scores[:, 0]) / RULES.moon_points).astype(np.float32)

    slopes = {name: np.zeros_like(array) for name, array in weights.items()}
    for seen, hidden, chances, actions, turn in steps:
        # REINFORCE: make a card likelier if the hand went better than the value head expected.
        surprise = np.where(turn == 0, seat_0_gains, -seat_0_gains) - hidden @ weights["value"]
        logs = np.log(chances + 1e-9)
        entropy = -(chances * logs).sum(axis=1, keepdims=True)
        to_logits = -chances * (surprise[:, None] + EXPLORATION * (logs + entropy))
        to_logits[np.arange(len(batch)), actions] += surprise
        to_hidden = to_logits @ weights["policy"].T + np.outer(surprise, weights["value"])
        slopes["hidden"] += seen.T @ (to_hidden * (hidden > 0))
        slopes["policy"] += hidden.T @ to_logits
        slopes["value"] += hidden.T @ surprise
    return slopes


def train(rounds: int, seed: int) -> Weights:
    rng, batch = np.random.default_rng(seed), Batch(RULES, HANDS_A_ROUND, seed)
    weights = new_weights(batch.observations().shape[1], rng)
    means = {name: np.zeros_like(array) for name, array in weights.items()}
    squares = {name: np.zeros_like(array) for name, array in weights.items()}
    with click.progressbar(range(1, rounds + 1), label="Training") as progress:
        for step in progress:
            # Adam, at a rate that falls to nothing.
            rate = LEARNING_RATE * (1 - step / rounds) * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
            for name, slope in play_and_learn(weights, batch, rng).items():
                means[name] += 0.1 * (slope - means[name])
                squares[name] += 0.01 * (slope**2 - squares[name])
                weights[name] += rate * means[name] / (np.sqrt(squares[name]) + 1e-6)
    return weights


def make(seed: int) -> PolicyBot:  # noqa: ARG001 - the likeliest card needs no chance
    """The trained policy as a bot, for the arena or the browser."""
    weights = saved_weights()

    def likeliest(observations: NDArray[np.int8], masks: Flags) -> NDArray[np.intp]:
        _, chances = forward(weights, observations.astype(np.float32), masks)
        return np.asarray(chances.argmax(axis=1))

    return PolicyBot(likeliest)


@functools.cache
def saved_weights() -> Weights:
    with np.load(WEIGHTS_FILE) as saved:
        return dict(saved)


@click.command(help="Train a two-player policy and save it in the current folder.")
@click.option("--rounds", type=click.IntRange(2), default=600, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
def main(rounds: int, seed: int) -> None:
    weights = train(rounds, seed)
    np.savez(WEIGHTS_FILE, hidden=weights["hidden"], policy=weights["policy"])
    click.echo(f"Saved {WEIGHTS_FILE} after {rounds * HANDS_A_ROUND:,} hands")


if __name__ == "__main__":
    main()
