"""The recipe kept beside each two-player network: how it was made, and for which features."""

import hashlib
import json
import random
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from twohearts import Deal, Rules
from twohearts._bots.two_player.averages import context_for
from twohearts._bots.two_player.deals import fitting_hands, history_of
from twohearts._bots.two_player.engine.features import describe_choice
from twohearts._bots.two_player.engine.reader import GROUPS, MOST_RUNS, fill_inputs
from twohearts._bots.two_player.engine.search import TURNS
from twohearts._bots.two_player.exploit.value_network import inputs_of
from twohearts._solver.position import encode_cards
from twohearts._solver.workspace import workspace_for

_PROBE_GAMES = (
    Rules(),
    Rules.preset("two-player-literal"),
    Rules.preset("two-player-no-trump"),
)
_PROBE_HANDS = 4
_FIRST_PROBE = 6
"""Earlier cards are slow to solve without an endgame table."""


def write_recipe(
    network: Path, module: str, seed: int, features: str, start: Path | None = None
) -> None:
    """Record this run of a script, after those that made the network that it started from."""
    runs = json.loads(start.with_suffix(".json").read_text("utf-8"))["runs"] if start else []
    command = shlex.join(["python", "-m", module, *sys.argv[1:]])
    recipe = {
        "runs": [*runs, {"command": command, "seed": seed}],
        "features": features,
        "weights": hashlib.sha256(network.read_bytes()).hexdigest(),
    }
    network.with_suffix(".json").write_text(json.dumps(recipe, indent=2) + "\n", "utf-8")


def engine_feature_hash() -> str:
    """Of what the critic and the reader are told in some fixed hands, whatever it is called."""
    return _hash_of(_engine_features)


def exploit_feature_hash() -> str:
    """The same for the value network of the lean."""
    return _hash_of(_exploit_features)


def _engine_features(deal: Deal, seat: int) -> Iterator[ArrayLike]:
    view, watching = deal.view(seat), deal.view(1 - seat)
    hands, info = fitting_hands(history_of(view))
    weights, received = np.arange(1.0, len(hands) + 1), encode_cards(view.received)
    inputs, turns = np.zeros((MOST_RUNS, GROUPS), np.int64), TURNS[len(view.hand)]
    weights, openings = weights / weights.sum(), weights % 9 - 4
    with context_for(deal.rules) as context:
        choice = describe_choice(context, info, hands, weights, openings, received, turns)
        fill_inputs(context, fitting_hands(history_of(watching))[1], info.mine, inputs)
    # Coarse, and off the round numbers, so that the last bit of a float cannot change it.
    yield np.floor(choice.features.astype(np.float64) * 61.7 + 0.318)
    yield inputs


def _exploit_features(deal: Deal, seat: int) -> Iterator[ArrayLike]:
    memo, _table = workspace_for(deal.rules)
    _, info = fitting_hands(history_of(deal.view(seat)))
    yield inputs_of(memo.rules, info, encode_cards(deal.hands[1 - seat]), 0, len(deal.tricks))


def _hash_of(features: Callable[[Deal, int], Iterable[ArrayLike]]) -> str:
    digest, rng = hashlib.sha256(), random.Random(0)
    for rules in _PROBE_GAMES:
        for _ in range(_PROBE_HANDS):
            # Dealt here, so that the hash does not move with the game's own shuffle.
            deck = rng.sample(rules.deck, len(rules.deck))
            deal = Deal(rules, [deck[:13], deck[13:26]])
            for seat in deal.passers:
                deal.pass_cards(seat, rng.sample(deal.hands[seat], rules.pass_cards))
            while deal.turn is not None:
                for part in features(deal, deal.turn) if len(deal.plays) >= _FIRST_PROBE else ():
                    digest.update(np.array(part, "<i4").tobytes())
                deal.play(rng.choice(deal.legal_cards()))
    return digest.hexdigest()
