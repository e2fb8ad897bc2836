"""The recipe kept beside each network for three to six: how it was made, and for which features."""

import hashlib
import json
import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from twohearts import Deal, Rules, View
from twohearts._bots.classic.kernels import features
from twohearts._bots.classic.kernels.state import State, goes_ahead
from twohearts._bots.classic.position import present_state
from twohearts._game.cards import mask_of
from twohearts._jit import kernel

_PROBE_HANDS = 72


def write_recipe(network: Path, command: str, seed: int) -> None:
    recipe = {
        "command": command,
        "seed": seed,
        "features": feature_hash(),
        "weights": hashlib.sha256(network.read_bytes()).hexdigest(),
    }
    network.with_suffix(".json").write_text(json.dumps(recipe, indent=2) + "\n", "utf-8")


@kernel
def active_rows(state: State, hand: int, card: int) -> features.Rows:
    """The rows of weights whose sum is the hidden layer for one card."""
    queen, moon = features.queen_status(state, hand), features.moon_status(state)
    return (
        features.hand_rows(state, hand, queen, moon)
        + features.suit_rows(state, hand, card // 13, queen)
        + features.card_rows(state, hand, card, int(goes_ahead(state, card)), queen, moon)
    )


def feature_hash() -> str:
    """A hash of what the network is told in some fixed hands: a new meaning changes it, a new name
    does not."""
    digest = hashlib.sha256()
    for view in _probe_views():
        state, hand = present_state(view), mask_of(view.hand)
        for card in view.legal_cards or view.hand:
            rows = (features.decision_kind(state, hand), *active_rows(state, hand, card.code))
            digest.update(np.array(rows, "<i2").tobytes())
    return digest.hexdigest()


def _probe_views() -> Iterator[View]:
    rng = random.Random(0)
    for number in range(_PROBE_HANDS):
        rules = Rules(
            players=3 + number % 4,
            hearts_trump=number % 3 == 0,
            pass_cards=number % 5,
            queen_any_time=number % 7 == 0,
            first_trick_points=rng.random() < 0.5,
            queen_points=rng.randint(1, 26),
            moon=rng.choice(("add", "subtract")),
            jack_bonus=rng.choice((0, 5, 10, 20)),
            no_tricks_bonus=rng.choice((0, 5, 10, 20)),
        )
        deal = Deal(rules, _dealt(rules, rng), number)
        for seat in deal.passers:
            yield deal.view(seat)
            deal.pass_cards(seat, rng.sample(deal.hands[seat], rules.pass_cards))
        while deal.turn is not None:
            yield deal.view(deal.turn)
            deal.play(rng.choice(deal.legal_cards()))


def _dealt(rules: Rules, rng: random.Random) -> list[list[str]]:
    """Dealt here, so that the hash does not move with the game's own shuffle."""
    deck: list[str] = rng.sample(rules.deck, len(rules.deck))
    return [deck[seat :: rules.players] for seat in range(rules.players)]
