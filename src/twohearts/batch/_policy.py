"""A policy trained on arrays, as a bot."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from twohearts._game.arguments import checked_view
from twohearts._game.cards import CARDS, Card
from twohearts._game.errors import wrong_type
from twohearts._game.view import View
from twohearts.batch._observation import action_mask, observe


class PolicyBot:
    """Plays by `policy(observations, masks)`, which returns an action for each row of a batch."""

    def __init__(self, policy: Callable[[NDArray[np.int8], NDArray[np.bool_]], ArrayLike]) -> None:
        if not callable(policy):
            raise wrong_type("policy", "a function of observations and masks", policy)
        self._policy = policy

    def __repr__(self) -> str:
        return f"PolicyBot({self._policy!r})"

    def choose_card(self, view: View) -> Card:
        return self._choose(view, ())

    def choose_pass(self, view: View) -> list[Card]:
        chosen: list[Card] = []
        for _ in range(checked_view(view).rules.pass_cards):
            chosen.append(self._choose(view, chosen))
        return chosen

    def _choose(self, view: View, chosen: Sequence[Card]) -> Card:
        actions = self._policy(observe(view, chosen)[None], action_mask(view, chosen)[None])
        if np.size(actions) != 1:
            raise wrong_type("what the policy returns", "an action for each row", actions)
        return card_of(np.asarray(actions).item())


def card_of(action: object) -> Card:
    if isinstance(action, np.ndarray) and action.ndim == 0:
        action = action.item()
    if not isinstance(action, int | np.integer) or not 0 <= action < len(CARDS):
        raise ValueError(f"an action is a whole number from 0 to 51, not {action!r}")
    return CARDS[action]
