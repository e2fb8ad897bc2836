"""OpenSpiel's bots as ours, for the arena or a table."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from twohearts._bots.protocol import chance_for
from twohearts._game.arguments import checked_view, whole_number
from twohearts._game.cards import Card
from twohearts._game.deal import Deal
from twohearts._game.errors import wrong_type
from twohearts._game.view import View
from twohearts.batch._policy import card_of
from twohearts.openspiel._game import history_of, load

_EXPLORATION = 0.7
"""UCT's constant, in moons."""


class SpielBot:
    """Plays by the `step(state)` of `make(game)`, which is called for each hand.

    The state is drawn from those that fit the view, so the true hidden cards are not in it.
    """

    def __init__(self, make: Callable[[Any], Any]) -> None:
        if not callable(make):
            raise wrong_type("make", "a function from an OpenSpiel game to its bot", make)
        self._make = make
        self._game: Any = None
        self._bot: Any = None

    def choose_card(self, view: View) -> Card:
        if not checked_view(view).legal_cards:
            raise ValueError(f"it is not seat {view.seat}'s turn to play")
        return self._step(view, [])

    def choose_pass(self, view: View) -> list[Card]:
        if checked_view(view).seat not in view.passers:
            raise ValueError(f"seat {view.seat} has no pass to make")
        chosen: list[Card] = []
        for _ in range(view.rules.pass_cards):
            chosen.append(self._step(view, chosen))
        return chosen

    def __repr__(self) -> str:
        return f"SpielBot({self._make!r})"

    def _step(self, view: View, chosen: list[Card]) -> Card:
        if self._game is None or (self._game.rules, self._game.number) != (view.rules, view.number):
            self._game = load(view.rules, view.number)
            self._bot = self._make(self._game)
        rng = chance_for(0, view)
        deal = Deal.sample(view, rng)
        picks: list[Any] = list(deal.passes)
        if view.passers:  # There, seats pass in turn.
            earlier = deal.dealt[: view.seat]
            picks = [*(rng.sample(hand, view.rules.pass_cards) for hand in earlier), chosen]
        return card_of(self._bot.step(self._game.state_after(history_of(deal, picks))))


def ismcts(simulations: int = 100, seed: int | None = None) -> SpielBot:
    """OpenSpiel's information set Monte Carlo tree search, with random rollouts."""
    if (simulations := whole_number(simulations, "simulations")) < 2:
        raise ValueError(f"simulations must be 2 or more, not {simulations}")
    rng = np.random.RandomState(None if seed is None else whole_number(seed, "seed") % 2**32)

    def make(game: pyspiel.Game) -> ISMCTSBot:
        evaluator, uct_c = RandomRolloutEvaluator(1, rng), _EXPLORATION * game.rules.moon_points
        bot = ISMCTSBot(game, evaluator, uct_c, simulations, random_state=rng)
        # Its own resampler takes no seed.
        bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.random))
        return bot

    return SpielBot(make)
