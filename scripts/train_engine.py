"""Fit the two-player engine's critic and reader, by self-play. It needs PyTorch.

It writes the networks, and beside them their recipe, as `engine/network.json` is for those in use.
Each round plays hands with a moving average of the weights, so the policy changes slowly.
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import torch  # type: ignore[import-not-found, unused-ignore]
from torch.nn import functional  # type: ignore[import-not-found, unused-ignore]

from scripts.self_play import Lessons, play_hands
from scripts.two_player_recipe import engine_feature_hash, write_recipe
from twohearts import Rules
from twohearts._bots.two_player.averages import ANSWER_WORDS, Context
from twohearts._bots.two_player.engine import reader
from twohearts._bots.two_player.engine.features import FEATURES
from twohearts._bots.two_player.engine.network import Critic, Network, read_network
from twohearts._solver import table_files
from twohearts._solver.search import TABLE_ADDRESS
from twohearts._solver.workspace import Memo, variant_of

_NO_TRUMP = Rules.preset("two-player-no-trump")
GAMES = {
    Rules(): 416,
    Rules(pass_cards=3, opening="left-of-dealer", first_trick_points=False): 8,
    Rules.preset("two-player-literal"): 32,
    _NO_TRUMP: 24,
    Rules.preset("two-player-no-trump", pass_cards=0): 24,
    Rules(queen_points=4, breaks_hearts="not-needed", opening="any-club"): 8,
}
"""The hands of each game that a thread plays in a round."""
_THREADS = 2
ROUND = _THREADS * sum(GAMES.values())
_WIDTHS = (192, 96)
_REPLAY_SIZE = 5_000_000
_CRITIC_STEPS, _CRITIC_BATCH = 24, 2048
_READER_STEPS, _READER_SPEED = 8, 8
_AVERAGED_ROUNDS = 12
_WEIGHT_DECAY = 0.03
_SAVE_EVERY = 10


def first_network(rng: np.random.Generator) -> Network:
    """A critic that adds nothing to the solver's margins, and a reader that reads nothing."""

    def normal(spread: float, *shape: int) -> Any:
        return rng.normal(0, spread, shape).astype(np.float32)

    wide, narrow = _WIDTHS
    embeddings = np.zeros((reader.INPUTS, reader.UNITS), np.float32)
    embeddings[reader.FIRST_COMMON_INPUT :] = normal(0.1, 1, reader.UNITS) + 0.05
    first, second = normal(FEATURES**-0.5 * 2, FEATURES, wide), normal(wide**-0.5, wide, narrow)
    return Network(
        reader.Reader(embeddings, np.resize(np.array((0.5, -0.5), np.float32), reader.UNITS)),
        Critic(first, normal(0, wide), second, normal(0, narrow), normal(0, narrow)),
    )


def widened(network: Network) -> Network:
    """The same networks, with weights of 0 for any inputs that have since been added at the end."""
    embeddings, first = network.reader.embeddings, network.critic.first
    embeddings = np.pad(embeddings, ((0, reader.INPUTS - len(embeddings)), (0, 0)))
    first = np.pad(first, ((0, FEATURES - len(first)), (0, 0)))
    return Network(
        network.reader._replace(embeddings=embeddings), network.critic._replace(first=first)
    )


class Learner:
    def __init__(self, start: Network, rng: np.random.Generator) -> None:
        self.average, self._rng = start, rng
        self._reader, self._critic = (
            [torch.tensor(part, requires_grad=True) for part in network] for network in start
        )
        groups = [{"params": self._critic}, {"params": self._reader, "weight_decay": 0.01}]
        self._optimiser = torch.optim.AdamW(groups, weight_decay=_WEIGHT_DECAY, fused=True)
        self._features = np.empty((_REPLAY_SIZE, FEATURES), np.float16)
        self._returns = np.empty(_REPLAY_SIZE, np.float32)
        self._seen = 0

    def learn(self, lessons: Lessons, rate: float, share: float) -> tuple[float, float]:
        """Take a round's steps, and move the average this share of the way. Return the losses."""
        self._optimiser.param_groups[0]["lr"] = rate
        self._optimiser.param_groups[1]["lr"] = rate * _READER_SPEED
        unseen = self.average.critic.corrections(lessons.features) - lessons.returns
        places = (self._seen + np.arange(len(lessons.returns))) % _REPLAY_SIZE
        self._features[places], self._returns[places] = lessons.features, lessons.returns
        self._seen += len(places)
        # Until the buffer holds some rounds, many steps would only learn it by heart.
        for _ in range(min(_CRITIC_STEPS, self._seen // (2 * _CRITIC_BATCH))):
            rows = self._rng.integers(min(self._seen, _REPLAY_SIZE), size=_CRITIC_BATCH)
            self._step(self._critic_loss(self._features[rows], self._returns[rows]))
        surprises = [
            self._step(self._reader_loss(lessons.inputs[rows], lessons.chances[rows]))
            for rows in np.array_split(self._rng.permutation(len(lessons.inputs)), _READER_STEPS)
        ]
        averages = (*self.average.reader, *self.average.critic)
        for average, part in zip(averages, self._reader + self._critic, strict=True):
            average[:] += share * (part.detach().numpy() - average)
        return float(np.mean(unseen**2)), float(np.mean(surprises))

    def _critic_loss(self, features: Any, returns: Any) -> Any:
        first, first_bias, second, second_bias, head = self._critic
        hidden = torch.addmm(first_bias, torch.from_numpy(features).float(), first).relu_()
        output = torch.addmm(second_bias, hidden, second).relu_() @ head
        return functional.mse_loss(output, torch.from_numpy(returns))

    def _reader_loss(self, inputs: Any, chances: Any) -> Any:
        embeddings, head = self._reader
        real = torch.from_numpy(chances >= 0)
        hidden = functional.embedding_bag(torch.from_numpy(inputs)[real], embeddings, mode="sum")
        logits = torch.full(real.shape, -1e4).masked_scatter(real, hidden.relu() @ head)
        return functional.cross_entropy(logits, torch.from_numpy(chances).clamp(min=0))

    def _step(self, loss: Any) -> float:
        self._optimiser.zero_grad()
        loss.backward()
        self._optimiser.step()
        return float(loss.detach())


class Actor:
    """Plays a thread's share of each round. It keeps alive what its contexts have addresses of."""

    def __init__(self, tables: dict[int, Any], rng: np.random.Generator) -> None:
        self._tables, self._rng = tables, rng
        self._memos = [Memo(rules) for rules in GAMES]
        self._answers = np.zeros((len(GAMES), ANSWER_WORDS), np.int64)
        for memo in self._memos:
            table = tables[memo.variant]
            memo.words[TABLE_ADDRESS] = 0 if table is None else table.ctypes.data

    def play(self, network: Network) -> list[tuple[Lessons, float]]:
        return [
            play_hands(
                network,
                Context(memo.rules, memo.address, words.ctypes.data, 0, averages=True),
                memo.settings.pass_cards,
                GAMES[memo.settings],
                self._rng,
            )
            for memo, words in zip(self._memos, self._answers, strict=True)
        ]


def train(options: argparse.Namespace) -> None:
    torch.set_num_threads(_THREADS)
    rng = np.random.default_rng(options.seed)
    learner = Learner(
        widened(read_network(options.start)) if options.start else first_network(rng), rng
    )
    tables = {
        variant: table_files.load_or_build(variant) for variant in set(map(variant_of, GAMES))
    }
    actors = [Actor(tables, own) for own in rng.spawn(_THREADS)]
    first_rate, last_rate = options.rates
    figures = []
    for done in range(1, options.rounds + 1):
        with ThreadPoolExecutor(_THREADS) as threads:
            shares = threads.map(Actor.play, actors, [learner.average] * _THREADS)
        played = [game for games in shares for game in games]
        parts = zip(*(lessons for lessons, _ in played), strict=True)
        rate = first_rate + (last_rate - first_rate) * done / options.rounds
        share = 1 / (_AVERAGED_ROUNDS if options.start else min(1 + done / 4, _AVERAGED_ROUNDS))
        losses = learner.learn(Lessons(*map(np.concatenate, parts)), rate, share)
        figures.append((*losses, played[0][1]))
        if done % _SAVE_EVERY == 0 or done == options.rounds:
            learner.average.save(options.out)
            print(
                "{} rounds, {:.0f} s: critic's error {:.3f}, reader's {:.4f}, "
                "open-hand loss {:.3f}".format(done, time.process_time(), *np.mean(figures, 0)),
                flush=True,
            )
            figures.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="an .npz file")
    parser.add_argument("--start", type=Path, help="a network to go on from")
    parser.add_argument("--rounds", type=int, required=True, help=f"of {ROUND} hands each")
    parser.add_argument("--rates", type=float, nargs=2, default=(1e-3, 1e-3), help="first and last")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    train(options)
    write_recipe(
        options.out, "scripts.train_engine", options.seed, engine_feature_hash(), options.start
    )


if __name__ == "__main__":
    main()
