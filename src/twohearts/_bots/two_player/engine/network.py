"""The engine's two networks. `scripts/train_engine.py` fits both, as `network.json` records."""

import functools
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from twohearts._bots.two_player.deals import Singles
from twohearts._bots.two_player.engine.reader import Reader

WEIGHTS_FILE: Final = Path(__file__).with_name("network.npz")


class Critic(NamedTuple):
    """Says how much more than a card's open-hand margin the engine gets, playing itself."""

    first: Singles
    first_bias: Singles
    second: Singles
    second_bias: Singles
    head: Singles

    def corrections(self, features: Singles) -> Singles:
        hidden = np.maximum(features @ self.first + self.first_bias, 0)
        return np.asarray(np.maximum(hidden @ self.second + self.second_bias, 0) @ self.head)


class Network(NamedTuple):
    reader: Reader
    critic: Critic

    def save(self, path: Path) -> None:
        arrays = self.reader._asdict() | {
            f"critic_{k}": v for k, v in self.critic._asdict().items()
        }
        np.savez_compressed(
            path, **{name: part.astype(np.float16) for name, part in arrays.items()}
        )


def read_network(path: Path) -> Network:
    with np.load(path) as stored:
        reader = Reader(*(stored[name].astype(np.float32) for name in Reader._fields))
        critic = Critic(*(stored[f"critic_{name}"].astype(np.float32) for name in Critic._fields))
    return Network(reader, critic)


@functools.cache
def trained_network() -> Network:
    return read_network(WEIGHTS_FILE)
