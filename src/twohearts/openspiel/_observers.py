"""What a seat knows of a state, as OpenSpiel's strings and tensors. All comes from its view."""

import math
from typing import Any

import numpy as np
import pyspiel

from twohearts._game.cards import CARDS
from twohearts._game.rules import Rules
from twohearts.batch._observation import layout, observation_size, observe


def observer_for(rules: Rules, kind: Any, params: Any) -> "InformationState | Observation":
    if isinstance(kind, dict):  # OpenSpiel asks for the default with the parameters alone.
        kind, params = None, kind
    if params:
        raise ValueError(f"the observers take no parameters, not {params}")
    if kind and (
        kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER or not kind.public_info
    ):
        raise ValueError("an observer sees what one player does: public and private together")
    return InformationState(rules) if kind and kind.perfect_recall else Observation(rules)


class InformationState:
    """All that the seat has seen and done, in order. Who played a card follows from the leader."""

    def __init__(self, rules: Rules) -> None:
        plays = rules.players * rules.hand_size
        shapes = {
            "seat": (rules.players,),
            "hand": (len(CARDS),),
            "passed": (rules.pass_cards, len(CARDS)),
            "received": (len(CARDS),),
            "first_leader": (rules.players,),
            "plays": (plays, len(CARDS)),
            "broken_after": (plays + 1,),
        }
        shapes = {name: shape for name, shape in shapes.items() if all(shape)}
        sizes = [math.prod(shape) for shape in shapes.values()]
        self.tensor = np.zeros(sum(sizes), np.float32)
        parts = np.split(self.tensor, np.cumsum(sizes)[:-1])
        self.dict = {
            name: part.reshape(shapes[name]) for name, part in zip(shapes, parts, strict=True)
        }

    def set_from(self, state: Any, player: int) -> None:
        self.tensor.fill(0)
        parts = self.dict
        parts["seat"][player] = 1
        if state.hand is None:
            return
        view = state.hand.deal.view(player)
        for card in view.hand:
            parts["hand"][card.code] = 1
        for at, card in enumerate(state.hand.picks[player]):
            parts["passed"][at, card.code] = 1
        for card in view.received:
            parts["received"][card.code] = 1
        if not view.passers:
            parts["first_leader"][view.plays[0].seat if view.plays else view.turn] = 1
        for at, play in enumerate(view.plays):
            parts["plays"][at, play.card.code] = 1
        if view.hearts_broken:
            parts["broken_after"][view.broken_after] = 1

    def string_from(self, state: Any, player: int) -> str:
        if state.hand is None:
            return f"seat: {player}"
        view = state.hand.deal.view(player)
        parts = {
            "seat": player,
            "hand": " ".join(view.hand),
            "passed": " ".join(state.hand.picks[player]),
            "received": " ".join(view.received),
            "first leader": view.plays[0].seat if view.plays else view.turn,
            "plays": " ".join(play.card for play in view.plays),
            "broken after": view.broken_after,
        }
        return "\n".join(
            f"{name}: {part}" for name, part in parts.items() if part not in ("", None)
        )


class Observation:
    """The batch engine's observation, so that a policy trained here suits `PolicyBot`."""

    def __init__(self, rules: Rules) -> None:
        self.tensor = np.zeros(observation_size(rules), np.float32)
        self.dict = {name: self.tensor[part] for name, part in layout(rules).items()}

    def set_from(self, state: Any, player: int) -> None:
        hand = state.hand
        self.tensor[:] = observe(hand.deal.view(player), hand.chosen(player)) if hand else 0

    def string_from(self, state: Any, player: int) -> str:
        """The places of the ones in each part that has any."""
        self.set_from(state, player)
        ones = {name: np.flatnonzero(part).tolist() for name, part in self.dict.items()}
        return "\n".join([f"seat: {player}", *(f"{name}: {at}" for name, at in ones.items() if at)])
