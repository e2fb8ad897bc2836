"""What the expert believes of the hidden cards, and of the player who holds them."""

from typing import NamedTuple

import numpy as np

from twohearts._bots.two_player.deals import History, Ints, history_of, possible_hands
from twohearts._bots.two_player.expert.averages import Setting
from twohearts._bots.two_player.expert.models import Opponent
from twohearts._bots.two_player.expert.reading import Floats, their_choices, weigh
from twohearts._bots.two_player.scene import Scene
from twohearts._game.view import View
from twohearts._solver.position import DECK, encode_cards


class Belief(NamedTuple):
    scene: Scene
    hands: Ints
    """Every hand that the opponent may hold now."""
    weights: Floats
    """The chance of each hand (rows) together with each model (columns)."""


class _Progress(NamedTuple):
    """How far a hand has been read. Going on from here gives what starting afresh would."""

    opening: tuple[int, int, int, int, bool]
    plays: list[int]
    weights: dict[int, Floats]
    """By the hand that the opponent started with."""


class Reader:
    def __init__(self) -> None:
        self.opponent = Opponent()
        self._progress: _Progress | None = None

    def belief(self, setting: Setting, view: View) -> Belief:
        history = history_of(view)
        hands, scene = possible_hands(history)
        if not len(hands):
            raise ValueError("no deal fits this view")
        weights = self._weigh(setting, history, hands | DECK & ~(scene.unplayed | history.hand))
        return Belief(scene, hands, weights / weights.sum())

    def learn(self, setting: Setting, view: View) -> None:
        """Take in a finished hand, whose dead cards show what the opponent held."""
        history = history_of(view)
        theirs = np.array([DECK ^ history.hand ^ encode_cards(view.dead)], np.int64)
        self.opponent.learn(their_choices(setting, history, theirs, 0)[0])
        self._progress = None

    def _weigh(self, setting: Setting, history: History, starting_hands: Ints) -> Floats:
        opening, plays, hands = history[:5], history.plays.tolist(), starting_hands.tolist()
        weights, known = np.tile(self.opponent.chances, (len(hands), 1)), 0
        if (
            (last := self._progress)
            and (last.opening, last.plays) == (opening, plays[: len(last.plays)])
            and last.weights.keys() >= set(hands)
        ):
            weights, known = np.array([last.weights[hand] for hand in hands]), len(last.plays)
        choices = their_choices(setting, history, starting_hands, known)
        weigh(self.opponent.policies, choices, weights)
        self._progress = _Progress(opening, plays, dict(zip(hands, weights, strict=True)))
        return weights
