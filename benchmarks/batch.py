"""Whole random four-player hands, with deal and pass, here and in OpenSpiel, on one core."""

import random
import statistics
import time
from collections.abc import Callable

import click
import pyspiel

from twohearts import Rules
from twohearts.batch import Batch, playouts

# OpenSpiel's defaults.
RULES = Rules.preset("classic", breaks_hearts="heart-or-queen")


def open_spiel(count: int, seed: int) -> None:
    game, rng = pyspiel.load_game("hearts"), random.Random(seed)
    for _ in range(count):
        state = game.new_initial_state()
        while not state.is_terminal():
            # Its chance is uniform, so the quicker call serves for the deal too.
            state.apply_action(rng.choice(state.legal_actions()))
        state.returns()


def whole_hands(count: int, seed: int) -> None:
    playouts(RULES, count, seed)


def stepped(count: int, seed: int) -> None:
    batch = Batch(RULES, count, seed)
    while not batch.is_over:
        batch.step(batch.random_actions())
    batch.scores()


def stepped_and_observed(count: int, seed: int) -> None:
    batch = Batch(RULES, count, seed)
    while not batch.is_over:
        batch.observations()
        batch.masks()
        batch.step(batch.random_actions())
    batch.scores()


CONTENDERS: dict[str, tuple[Callable[[int, int], None], int]] = {
    "OpenSpiel from Python": (open_spiel, 1000),
    "playouts": (whole_hands, 500_000),
    "Batch.step": (stepped, 4096),
    "Batch.step, observations, masks": (stepped_and_observed, 4096),
}


@click.command(help=__doc__)
@click.option("--repeats", type=click.IntRange(1), default=9, show_default=True)
def main(repeats: int) -> None:
    rates: dict[str, list[float]] = {name: [] for name in CONTENDERS}
    for play, _ in CONTENDERS.values():
        play(1, 0)
    # Taking turns spreads any change in the machine's speed over all alike.
    for seed in range(repeats):
        for name, (play, count) in CONTENDERS.items():
            started = time.process_time()
            play(count, seed)
            rates[name].append(count / (time.process_time() - started))
    peer = statistics.median(rates["OpenSpiel from Python"])
    for name, samples in rates.items():
        rate = statistics.median(samples)
        click.echo(f"{name:32} {rate:12,.0f} hands a second {rate / peer:7.1f} times OpenSpiel")


if __name__ == "__main__":
    main()
